//! The panel by the board: hints, the answer to the last action, and the finish.

use leptos::prelude::*;

use super::dealer::Dealer;
use super::input::enter_board;
use super::lessons;
use super::solve_path::{PathStore, StepBar};
use super::store::Store;
use crate::app::route::Page;
use crate::app::session::{Intent, Session};
use crate::ui::components::controls::{Button, Icon, Link, When, copy};
use crate::ui::components::explanation::{ExplanationButtons, ExplanationLines};
use crate::ui::components::{icons, rules_card};
use crate::ui::platform::browser;
use crate::ui::saves::Saves;
use crate::ui::settings::{Settings, say, say_with};
use crate::words::{Text, hints, history, learn, notices, play as words, rules, storage};

#[component]
pub fn Coach(store: Store, dealer: Dealer, path: PathStore) -> impl IntoView {
    let saves = Saves::get();
    let explanation = Memo::new(move |_| {
        store.read(|it| it.explanation().cloned())?.filter(|_| store.remark.read().is_none())
    });
    let status = Memo::new(move |_| {
        let is_deleted = store.is_deleted() && store.is(|it| it.hint().is_none());
        let remark = store.remark.get().or_else(|| is_deleted.then(storage::deleted_elsewhere));
        let said = remark.or_else(|| store.read(|it| status(it, saves)));
        said.filter(|_| explanation.read().is_none())
    });
    // A hint keeps its place on screen, so answers meanwhile are only announced.
    let aside = move || {
        store.read(|it| match (it.hint()?, it.notice()) {
            (_, Some(said)) => Some(notices::notice(it.shape(), said)),
            (shown, None) => hints::spoken_place(it.shape(), shown),
        })?
    };
    // These buttons are about to go, and would take the focus with them.
    let another = move || {
        dealer.deal_chosen();
        enter_board(store);
    };
    let replay = move || {
        store.replay();
        enter_board(store);
    };
    let leave_preview = move || {
        store.send(Intent::Dismiss);
        browser::focus("h1");
    };
    let settings = Settings::get();
    let copy_result = move || {
        if let Some(line) = store.read(|it| history::result_line(it.game())).flatten() {
            copy(line.plain(settings.locale().language), store.remark);
        }
    };
    let combinations = Memo::new(move |_| {
        let is_quiet =
            |it: &Session| it.is_running() && it.hint().is_none() && it.previewed().is_none();
        let (sum, sets) = store.read(|it| is_quiet(it).then(|| it.combinations()))???;
        Some(rules::combinations(sum, &sets))
    });
    let (usual_rules, variant) =
        (rules_card::rules_shown(store.shape), Memo::new(move |_| store.variant()));
    let is_rule_due = move || {
        (usual_rules.get() || !variant.read().is_bare())
            && store.is(Session::is_untouched)
            && combinations.read().is_none()
    };
    let cancel = move || {
        dealer.cancel();
        browser::focus("h1");
    };
    view! {
        <div class="coach" data-walking=Signal::derive(move || explanation.read().is_some())>
            <strong id="finish">
                <span class="medal"><Icon path=icons::TICK /></span>
                {say(words::solved())}
            </strong>
            <When when=Signal::derive(is_rule_due)>
                <p class="first-rule" tabindex="0">{say_with(move || Some(rules::in_short(&variant.read())))}</p>
            </When>
            <When when=Signal::derive(move || combinations.read().is_some())>
                <p id="combinations" role="status" tabindex="0">{say_with(move || combinations.get())}</p>
            </When>
            // On a phone a long text scrolls, which the keyboard must be able to do.
            <div id="status" role="status" tabindex="0">
                {say_with(move || status.get())}
                <ExplanationLines explanation />
            </div>
            <ExplanationButtons explanation on_move=Callback::new(move |lines| store.send(Intent::StepLines(lines)))>
                <lessons::HintLesson store />
            </ExplanationButtons>
            <lessons::FirstLesson store />
            <When when=Signal::derive(move || dealer.is_slow())>
                <Button id="cancel" label=words::cancel() on_press=cancel />
            </When>
            <StepBar path />
            <Button id="leave-preview" label=learn::back_to_game() on_press=leave_preview />
            <p id="aside" class="unseen" role="status">{say_with(aside)}</p>
            // Not in the keypad's place, where a double tap on the last digit would press them.
            <div class="actions after-finish">
                <When when=Signal::derive(move || store.daily().is_some())>
                    <Button id="copy-result" class="button primary" label=history::copy_result() on_press=copy_result />
                    <Link to=Page::Daily label=history::calendar() />
                </When>
                <Button id="another" class="button primary" label=words::another() on_press=another />
                <Button id="replay" label=words::replay() on_press=replay />
            </div>
            <lessons::Studied store />
        </div>
    }
}

fn status(session: &Session, saves: Saves) -> Text {
    let (game, shape) = (session.game(), session.shape());
    match session.hint().filter(|_| !session.is_paused()) {
        Some(shown) => hints::where_to_look(shape, &shown.hint),
        None if session.is_thinking() => hints::thinking(),
        None => notices::status(
            session,
            game.is_solved().then(|| saves.with(|it| it.best(game.kind(), game.level()))).flatten(),
        ),
    }
}
