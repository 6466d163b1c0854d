//! The editor, for any board and rules.

mod drawing;
mod outlets;
mod store;
mod waiting;

use leptos::prelude::*;

use crate::app::editor::{Advice, Draft, Pen};
use crate::app::route::{Page, Route, draft_hash};
use crate::engine::logic::Level;
use crate::rules::{Board, Shape, Sudoku};
use crate::scene::Scene;
use crate::ui::components::board::{BoardHandle, BoardView, Mode};
use crate::ui::components::controls::{Button, Drawer, Note, Select};
use crate::ui::components::icons;
use crate::ui::components::keypad::{Input, Keypad, inputs};
use crate::ui::components::own_puzzle::OwnPuzzle;
use crate::ui::components::paste::on_paste;
use crate::ui::platform::browser;
use crate::ui::platform::render::{dynamic, effect};
use crate::ui::platform::routing::on_route;
use crate::ui::settings::{say, say_with};
use crate::words::{common, editor as words, import, kinds, play};
use drawing::{Drawing, RuleTools};
use store::Store;

#[component]
pub fn MakePage(shape: Shape, route: RwSignal<Route>) -> impl IntoView {
    let (store, handle, solution) =
        (Store::new(shape), BoardHandle::new(shape), RwSignal::new(false));
    let symmetry = store.symmetry;

    let drawing = Drawing::new(store, handle);
    take_puzzles(store, drawing, route);

    let on_input = Callback::new(move |input| match input {
        Input::Digit(_, Some(digit)) if drawing.is_on() => drawing.type_digit(digit.value()),
        Input::Digit(_, None) if drawing.is_on() => drawing.erase(untrack(|| handle.tab_stop())),
        Input::Digit(Some(cell), digit) => store.edit(&|draft| draft.set(cell, digit)),
        _ => {}
    });
    // A sum may have digits that the board lacks.
    let is_typing_sum = move || drawing.pen.read().as_ref().is_some_and(Pen::takes_number);
    let keys = Memo::new(move |_| if is_typing_sum() { Shape::Classic } else { shape });
    let typing = inputs(handle, on_input);
    let on_gesture = Callback::new(move |(cell, gesture)| match drawing.is_on() {
        true => drawing.follow(cell, gesture),
        false => typing.run((cell, gesture)),
    });
    let scene = move || match &*drawing.pen.read() {
        Some(pen) => Scene::of_drawing(&store.advice.read(), pen),
        None => {
            let mut scene = Scene::of_draft(&store.advice.read(), solution.get());
            scene.frame_each(store.draft.read().unpaired());
            scene.choose(handle.cursor.get());
            scene
        }
    };
    let solutions = Memo::new(move |_| store.advice.read().solutions());
    let answer = Memo::new(move |_| store.advice.read().puzzle().map(|it| *it.solution()));
    effect(move || {
        answer.track();
        solution.set(false);
    });
    let level = RwSignal::new(None::<Level>);
    let levels = [("any", say(words::any_level()))]
        .into_iter()
        .chain(Level::ALL[..4].iter().map(|&it| (it.name(), say(play::level_name(it)))));
    let levels = Vec::from_iter(levels);
    let is_open = move || solutions.get() == "multiple" && !store.sudoku().is_blank();
    // While a rule is drawn only the blame is shaded, so the words must not speak of other cells.
    let status = move |advice: &Advice| {
        if drawing.pen.read().is_some() && advice.solutions() != "none" {
            words::verdict(advice)
        } else {
            Some(words::advice(advice))
        }
    };
    let clear = move || {
        drawing.finish();
        store.edit(&|draft| draft.replace(Board::empty(shape)));
    };
    let add_clues = move || {
        drawing.finish();
        store.add_clues(level.get_untracked());
    };
    let tab = move |to: Shape| {
        view! { <a href=Page::Make(to).hash() aria-current=Signal::derive(move || (to == shape).then_some("page"))>{say(kinds::of_shape(to))}</a> }
    };
    let nothing_to_undo =
        Signal::derive(move || !store.draft.read().can_undo() && !drawing.is_started());
    let nothing_to_redo = Signal::derive(move || !store.draft.read().can_redo());
    view! {
        <main
            class="page study make"
            data-solutions=Signal::derive(move || Some(solutions.get()))
            data-gathering=Signal::derive(move || drawing.pen.read().is_some())
            data-advised=Signal::derive(move || store.advice.read().findings().is_some())
        >
            <div class="bar">
                <h1 tabindex="-1">{say(words::heading())}</h1>
                <div class="tabs">{[Shape::Classic, Shape::Honeycomb, Shape::Square6, Shape::Square4].map(tab).into_iter().collect_view()}</div>
            </div>
            <BoardView handle mode=Mode::Grid scene=Memo::new(move |_| scene()) on_gesture />
            <div class="side">
                {dynamic(move || view! { <Keypad shape=keys.get() handle on_input /> })}
                <RuleTools drawing />
                <div class="tools">
                    <Button id="undo" class="tool" icon=icons::UNDO label=play::undo() idle=nothing_to_undo on_press=move || drawing.undo() />
                    <Button id="redo" class="tool" icon=icons::REDO label=play::redo() idle=nothing_to_redo on_press=move || store.edit(&Draft::redo) />
                    <Button
                        id="erase"
                        class="tool"
                        icon=icons::ERASE
                        label=play::erase()
                        on_press=move || on_input.run(Input::Digit(untrack(|| handle.cursor.get()), None))
                    />
                    <Button id="clear" class="tool" icon=icons::of_board(shape) label=words::clear_all() on_press=clear />
                    <Button id="symmetry" class="tool" icon=icons::TURN label=words::symmetry() pressed=Signal::derive(move || symmetry.get()) on_press=move || symmetry.toggle() />
                    <Button
                        id="solution"
                        class="tool"
                        icon=icons::BULB
                        label=words::solution()
                        pressed=Signal::derive(move || solution.get())
                        idle=Signal::derive(move || solutions.get() != "one")
                        on_press=move || solution.set(untrack(|| !solution.get() && solutions.get() == "one"))
                    />
                </div>
                <div class="coach">
                    <Note id="status" text=say_with(move || status(&store.advice.read())) />
                    <Note id="note" text=say_with(move || store.note.get().or_else(|| drawing.pen.read().as_ref().map(words::how_to_draw))) />
                    <waiting::SearchButtons store />
                </div>
                <div class="actions">
                    <Button id="add-clue" label=words::add_clue() idle=Signal::derive(move || !is_open()) on_press=move || if untrack(is_open) { store.add_clue() } />
                    <Button
                        id="make-unique"
                        label=words::make_unique()
                        idle=Signal::derive(move || solutions.get() == "none" || (solutions.get() == "one" && level.get().is_none() && store.draft.read().unpaired().is_empty()))
                        on_press=add_clues
                    />
                    <Select
                        id="level"
                        label=crate::words::sheet::level()
                        options=levels
                        value=Memo::new(move |_| level.get().map_or("any", Level::name))
                        on_choose=Callback::new(move |name: String| level.set(Level::from_name(&name)))
                    />
                </div>
                <outlets::Outlets store drawing />
                <div class="drawers">
                    <Drawer id="own" title=words::bring_in()><OwnPuzzle shape playable=false /></Drawer>
                </div>
            </div>
        </main>
    }
}

/// A puzzle comes in by the address, or is pasted. One for the other board leads there.
fn take_puzzles(store: Store, drawing: Drawing, route: RwSignal<Route>) {
    let take = move |sudoku: &Sudoku| {
        drawing.finish();
        let before = untrack(|| store.sudoku());
        store.edit(&|draft| draft.replace(sudoku));
        if !before.is_blank() && before != *sudoku {
            store.note.set(Some(words::draft_replaced()));
        }
    };
    let follow = move |route: &Route| {
        if route.has_rest() {
            match route.draft(store.shape) {
                Ok(clues) => take(&clues),
                Err(error) => store.note.set(Some(play::bad_link(store.shape, error))),
            }
            // Otherwise a reload would bring that puzzle back over the edits to it.
            browser::replace_url(&route.page.hash());
        }
    };
    on_route(route, Page::Make(store.shape), Box::new(follow));
    on_paste(move |pasted| {
        match pasted {
            Ok(puzzle) if puzzle.sudoku.shape() == store.shape => {
                store.note.set(None);
                take(&puzzle.sudoku);
                if puzzle.has_drawings() {
                    let notes = [store.note.get_untracked(), Some(import::drawings_not_shown())];
                    store.note.set(common::paragraph(notes));
                }
            }
            Ok(puzzle) => browser::go_to(&draft_hash(&puzzle.sudoku)),
            Err(error) => store.note.set(Some(import::error(error))),
        }
        true
    });
}
