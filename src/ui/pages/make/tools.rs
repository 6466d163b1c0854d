//! The editor's buttons: those that edit the draft, and those that add clues to it.

use leptos::prelude::*;

use super::drawing::RuleDrawer;
use super::store::EditorStore;
use crate::app::editor::Draft;
use crate::engine::logic::Level;
use crate::rules::Board;
use crate::ui::components::controls::{Button, Select};
use crate::ui::components::icons;
use crate::ui::settings::say;
use crate::words::{editor as words, play, sheet};

/// The player can ask for this many of the levels, counted from the easiest.
const OFFERED_LEVELS: usize = 4;

#[component]
pub fn EditTools(
    store: EditorStore,
    drawing: RuleDrawer,
    solutions: Memo<&'static str>,
    shows_solution: RwSignal<bool>,
    erase: Callback<()>,
) -> impl IntoView {
    let symmetry = store.symmetry;
    let nothing_to_undo =
        Signal::derive(move || !store.draft.read().can_undo() && !drawing.is_started());
    let nothing_to_redo = Signal::derive(move || !store.draft.read().can_redo());
    let clear = move || {
        drawing.finish();
        store.edit(&|draft| draft.replace(Board::empty(store.shape)));
    };
    let toggle_solution = move || {
        let show = untrack(|| !shows_solution.get() && solutions.get() == "one");
        shows_solution.set(show);
    };
    view! {
        <div class="tools">
            <Button id="undo" class="tool" icon=icons::UNDO label=play::undo() idle=nothing_to_undo on_press=move || drawing.undo() />
            <Button id="redo" class="tool" icon=icons::REDO label=play::redo() idle=nothing_to_redo on_press=move || store.edit(&Draft::redo) />
            <Button id="erase" class="tool" icon=icons::ERASE label=play::erase() on_press=move || erase.run(()) />
            <Button id="clear" class="tool" icon=icons::of_board(store.shape) label=words::clear_all() on_press=clear />
            <Button id="symmetry" class="tool" icon=icons::TURN label=words::symmetry() pressed=Signal::derive(move || symmetry.get()) on_press=move || symmetry.toggle() />
            <Button
                id="solution"
                class="tool"
                icon=icons::BULB
                label=words::solution()
                pressed=Signal::derive(move || shows_solution.get())
                idle=Signal::derive(move || solutions.get() != "one")
                on_press=toggle_solution
            />
        </div>
    }
}

#[component]
pub fn ClueTools(
    store: EditorStore,
    drawing: RuleDrawer,
    solutions: Memo<&'static str>,
) -> impl IntoView {
    let level = RwSignal::new(None::<Level>);
    let mut levels = vec![("any", say(words::any_level()))];
    for &level in &Level::ALL[..OFFERED_LEVELS] {
        levels.push((level.name(), say(play::level_name(level))));
    }
    let needs_clue = move || solutions.get() == "multiple" && !store.sudoku().is_blank();
    let add_clue = move || {
        if untrack(needs_clue) {
            store.add_clue();
        }
    };
    let nothing_to_add = move || match solutions.get() {
        "none" => true,
        "one" => level.get().is_none() && store.draft.read().unpaired().is_empty(),
        _ => false,
    };
    let add_clues = move || {
        drawing.finish();
        store.add_clues(level.get_untracked());
    };
    view! {
        <div class="actions">
            <Button id="add-clue" label=words::add_clue() idle=Signal::derive(move || !needs_clue()) on_press=add_clue />
            <Button id="make-unique" label=words::make_unique() idle=Signal::derive(nothing_to_add) on_press=add_clues />
            <Select
                id="level"
                label=sheet::level()
                options=levels
                value=Memo::new(move |_| level.get().map_or("any", Level::name))
                on_choose=Callback::new(move |name: String| level.set(Level::from_name(&name)))
            />
        </div>
    }
}
