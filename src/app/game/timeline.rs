//! All that happened in a game, in order and with its time: also the moves that undo has discarded.

use serde::{Deserialize, Serialize};

use super::Move;
use crate::engine::logic::Technique;
use crate::rules::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// The time played until then, in tenths of a second. Older saves do not have it.
    pub tenths: Option<u64>,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// A move that the game still has. The first of these is its first move, and so on.
    Kept,
    /// A move that was undone, and then replaced by another.
    Discarded(Move),
    Undo,
    Redo,
    Hint(TakenHint),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakenHint {
    /// The move that it led to. A look at the list of all steps has none.
    pub leads_to: Option<Move>,
    /// The techniques of the steps that were shown.
    pub techniques: Vec<Technique>,
}

impl TakenHint {
    /// The cell whose digit it led to, or whose mistake it put right.
    pub fn cell(&self) -> Option<Cell> {
        match self.leads_to {
            Some(Move::Place(cells, _) | Move::Erase(cells) | Move::Mark(_, cells, _)) => {
                cells.only()
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeline {
    events: Vec<Event>,
}

impl Timeline {
    /// All that is known of a game that has only its moves, of which the first `done` stand.
    pub fn untimed(move_count: usize, done: usize) -> Self {
        let mut events = vec![Event { tenths: None, action: Action::Kept }; move_count];
        for _ in done..move_count {
            events.push(Event { tenths: None, action: Action::Undo });
        }
        Self { events }
    }

    /// `None` unless the events leave that many moves, of which the first `done` stand.
    pub fn checked(events: Vec<Event>, move_count: usize, done: usize) -> Option<Self> {
        // For each move that can be undone or redone, this says whether it is a kept one.
        let mut are_kept = Vec::new();
        let mut standing = 0;
        for event in &events {
            match event.action {
                Action::Kept | Action::Discarded(_) => {
                    if are_kept[standing..].contains(&true) {
                        return None;
                    }
                    are_kept.truncate(standing);
                    are_kept.push(event.action == Action::Kept);
                    standing += 1;
                }
                Action::Undo => standing = standing.checked_sub(1)?,
                Action::Redo if standing < are_kept.len() => standing += 1,
                Action::Redo => return None,
                Action::Hint(_) => {}
            }
        }
        let fits = standing == done && are_kept.len() == move_count && !are_kept.contains(&false);
        if fits { Some(Self { events }) } else { None }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many of the events have a time.
    pub fn timed_count(&self) -> usize {
        self.events.iter().filter(|event| event.tenths.is_some()).count()
    }

    /// Times never fall, though a daily's clock goes back to its first result.
    pub(super) fn record(&mut self, action: Action, milliseconds: u64) {
        let last = self.events.last().and_then(|event| event.tenths).unwrap_or(0);
        self.events.push(Event { tenths: Some(last.max(milliseconds / 100)), action });
    }

    /// Takes over the game's last moves, which it is dropping.
    pub(super) fn discard(&mut self, mut dropped: Vec<Move>) {
        for event in self.events.iter_mut().rev() {
            if event.action == Action::Kept {
                let Some(action) = dropped.pop() else { return };
                event.action = Action::Discarded(action);
            }
        }
    }

    /// Notes that the latest hint has shown a step of this technique.
    pub(super) fn add_to_hint(&mut self, technique: Technique) {
        for event in self.events.iter_mut().rev() {
            if let Action::Hint(hint) = &mut event.action {
                if !hint.techniques.contains(&technique) {
                    hint.techniques.push(technique);
                }
                return;
            }
        }
    }
}
