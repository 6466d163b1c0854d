//! The panel by the board: hints, the answer to the last action, and the finish.

use leptos::prelude::*;

use super::dealer::Dealer;
use super::input::enter_board;
use super::lessons;
use super::store::Store;
use crate::app::route::Page;
use crate::app::session::{Intent, Session};
use crate::ui::components::controls::{Button, Icon, Link, When, copy};
use crate::ui::components::explanation::{ExplanationButtons, ExplanationLines};
use crate::ui::components::{icons, rules_card};
use crate::ui::platform::browser;
use crate::ui::saves::Saves;
use crate::ui::settings::{Settings, Switch, say, say_with};
use crate::words::{Text, hints, history, learn, notices, play as words};

#[component]
pub fn Coach(store: Store, dealer: Dealer, rules: Switch) -> impl IntoView {
    let saves = Saves::get();
    let explanation = Memo::new(move |_| {
        store.read(|it| it.explanation().cloned())?.filter(|_| store.remark.read().is_none())
    });
    let status = Memo::new(move |_| {
        let said = store.remark.get().or_else(|| store.read(|it| status(it, saves)));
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
    view! {
        <div class="coach" data-walking=Signal::derive(move || explanation.read().is_some())>
            <strong id="finish">
                <span class="medal"><Icon path=icons::TICK /></span>
                {say(words::solved())}
            </strong>
            <When when=Signal::derive(move || rules.get() && store.is(is_untouched))>
                <p class="first-rule">{say(rules_card::in_short(store.shape))}</p>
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

fn is_untouched(session: &Session) -> bool {
    !session.game().can_undo() && session.hint().is_none() && session.previewed().is_none()
}

fn status(session: &Session, saves: Saves) -> Text {
    let (game, shape) = (session.game(), session.shape());
    match session.hint().filter(|_| !session.is_paused()) {
        Some(shown) => hints::where_to_look(shape, &shown.hint),
        None => notices::status(
            session,
            game.is_solved().then(|| saves.with(|it| it.best(shape, game.level()))).flatten(),
        ),
    }
}
