//! The panel under the tools: hints, the answer to the last action, and the finish.

use leptos::prelude::*;

use super::dealer::Dealer;
use super::input::enter_board;
use super::lessons;
use super::store::Store;
use crate::formats::route::Page;
use crate::play::session::{Intent, Session};
use crate::ui::controls::{Button, Icon, Link, Note, When, copy};
use crate::ui::games::Games;
use crate::ui::settings::{Settings, say, say_with};
use crate::ui::signals::{computed, derive};
use crate::ui::walk::{WalkButtons, WalkLines};
use crate::ui::{browser, icons};
use crate::words::{Text, hints, history, learn, notices, play as words};

#[component]
pub fn Coach(store: Store, dealer: Dealer) -> impl IntoView {
    let games = Games::get();
    let walk = computed(move || {
        store.read(|it| it.walk().cloned())?.filter(|_| store.remark.read().is_none())
    });
    let status = computed(move || {
        let said = store.remark.get().or_else(|| store.read(|it| status(it, games)));
        said.filter(|_| walk.read().is_none())
    });
    // A hint keeps its place on screen, so answers meanwhile are only announced.
    let aside = move || {
        store.read(|it| it.hint().and(it.notice()).map(|said| notices::notice(it.shape(), said)))?
    };
    let warning = computed(move || {
        // Any change to the game may have been saved, or refused.
        store.id();
        games.watch(|games| games.warning())
    });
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
    view! {
        <div class="coach" data-walking=derive(move || walk.read().is_some())>
            <strong id="finish">
                <span class="medal"><Icon path=icons::TICK /></span>
                {say(words::solved())}
            </strong>
            <div id="status" role="status">
                {say_with(move || status.get())}
                <WalkLines walk />
            </div>
            <WalkButtons walk on_walk=Callback::new(move |lines| store.send(Intent::Walk(lines)))>
                <lessons::HintLesson store />
            </WalkButtons>
            <lessons::FirstLesson store />
            <Button id="leave-preview" label=learn::back_to_game() on_press=leave_preview />
            <p id="aside" class="unseen" role="status">{say_with(aside)}</p>
            // Not in the keypad's place, where a double tap on the last digit would press them.
            <div class="actions after-finish">
                <When when=derive(move || store.daily().is_some())>
                    <Button id="copy-result" class="button primary" label=history::copy_result() on_press=copy_result />
                    <Link to=Page::Daily label=history::calendar() />
                </When>
                <Button id="another" class="button primary" label=words::another() on_press=another />
                <Button id="replay" label=words::replay() on_press=replay />
            </div>
            <lessons::Studied store />
            <Note id="notice" text=say_with(move || warning.get().map(words::warning)) />
        </div>
    }
}

fn status(session: &Session, games: Games) -> Text {
    let (game, shape) = (session.game(), session.shape());
    match session.hint().filter(|_| !session.is_paused()) {
        Some(shown) => hints::where_to_look(shape, &shown.hint),
        None => notices::status(
            session,
            game.is_solved().then(|| games.with(|it| it.best(shape, game.level()))).flatten(),
        ),
    }
}
