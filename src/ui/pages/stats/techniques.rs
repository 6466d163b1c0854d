//! The record of techniques: what is weak, what has improved, and the counts.

use leptos::prelude::*;

use super::{cell, head, row};
use crate::app::route::Page;
use crate::app::route::lesson::Lesson;
use crate::app::training::{Learner, Standing};
use crate::ui::components::controls::{Link, span};
use crate::ui::settings::say;
use crate::words::{Text, common, techniques, training as words};

pub fn record(learner: &Learner) -> AnyView {
    let standings = learner.record.standings();
    if standings.is_empty() {
        return span("quiet", words::no_record());
    }
    let mut improved = standings.clone();
    improved.retain(Standing::has_improved);
    view! {
        {list("weak", words::weak(), &learner.weaknesses())}
        {list("improved", words::improved(), &improved)}
        {counts(&standings)}
        <Link to=Page::Train label=words::title() />
    }
    .into_any()
}

fn list(id: &'static str, title: Text, standings: &[Standing]) -> Option<AnyView> {
    if standings.is_empty() {
        return None;
    }
    let line = |standing: &Standing| {
        let technique = standing.technique;
        let lesson = Lesson::Technique { technique, board: standing.last_kind, drill: false };
        view! {
            <li>
                <a href=lesson.hash()>{say(techniques::name(technique))}</a>
                {span("quiet", words::trend(standing))}
            </li>
        }
    };
    let lines = standings.iter().map(line).collect_view();
    Some(
        view! { <div id=id><h3>{say(title)}</h3><ul class="standings">{lines}</ul></div> }
            .into_any(),
    )
}

fn counts(standings: &[Standing]) -> AnyView {
    let heads = [words::technique(), words::found(), words::missed(), words::hinted()];
    let mut rows = vec![row(heads.map(head).into())];
    for standing in standings {
        let total = standing.total();
        let mut cells = vec![head(techniques::name(standing.technique))];
        for count in [total.found, total.missed, total.hinted] {
            cells.push(cell(common::number(usize::from(count))));
        }
        rows.push(row(cells));
    }
    view! { <table>{rows}</table> }.into_any()
}
