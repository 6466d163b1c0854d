//! The changes to a text that can be undone and redone. Each is stored as one splice.

use std::ops::Range;

use serde::{Deserialize, Serialize};

const MOST_STEPS: usize = 500;
/// Older steps go once the steps hold more text than this. The latest always stays.
const MOST_BYTES: usize = 256 << 10;

/// Which puzzle of a text is on the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PuzzleChoice {
    /// Counts from 0.
    pub puzzle: usize,
    /// The report is about this puzzle, and not about the form of the whole text.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub checked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pin: Option<Pin>,
}

/// Finds the puzzle that is being edited without the importer, which refuses a puzzle for as long
/// as an edit contradicts its stated solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pin {
    /// The byte at which the first cell starts.
    pub at: usize,
    /// What the text spells there, as a line.
    pub cells: String,
}

/// Replaces `remove` with `insert` at a byte of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Splice {
    at: usize,
    remove: String,
    insert: String,
    /// What is selected after the step.
    selection: PuzzleChoice,
}

impl Splice {
    /// Returns whether the step fits the text, which only a damaged save can prevent.
    fn apply(&self, text: &mut String) -> bool {
        let fits = text.get(self.at..).is_some_and(|rest| rest.starts_with(&self.remove));
        if fits {
            text.replace_range(self.at..self.at + self.remove.len(), &self.insert);
        }
        fits
    }
}

/// The part of `before` that differs from `after`, and what `after` has there.
pub fn difference<'a>(before: &str, after: &'a str) -> (Range<usize>, &'a str) {
    let mut start = before.bytes().zip(after.bytes()).take_while(|(old, new)| old == new).count();
    while !before.is_char_boundary(start) {
        start -= 1;
    }
    let ends = before[start..].bytes().rev().zip(after[start..].bytes().rev());
    let mut shared_end = ends.take_while(|(old, new)| old == new).count();
    while !before.is_char_boundary(before.len() - shared_end) {
        shared_end -= 1;
    }
    (start..before.len() - shared_end, &after[start..after.len() - shared_end])
}

/// In both lists, the next step to take is the last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TextHistory {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undo: Vec<Splice>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    redo: Vec<Splice>,
}

impl TextHistory {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Notes a change of the text. `selection` is the one from before it.
    pub fn record(&mut self, before: &str, after: &str, selection: PuzzleChoice) {
        let (changed, inserted) = difference(before, after);
        self.redo.clear();
        self.undo.push(Splice {
            at: changed.start,
            remove: inserted.into(),
            insert: before[changed].into(),
            selection,
        });
        let bytes = |steps: &[Splice]| -> usize {
            steps.iter().map(|step| step.remove.len() + step.insert.len()).sum()
        };
        while self.undo.len() > MOST_STEPS
            || (self.undo.len() > 1 && bytes(&self.undo) > MOST_BYTES)
        {
            self.undo.remove(0);
        }
    }

    pub fn undo(&mut self, text: &mut String, selection: &mut PuzzleChoice) {
        take_step(&mut self.undo, &mut self.redo, text, selection);
    }

    pub fn redo(&mut self, text: &mut String, selection: &mut PuzzleChoice) {
        take_step(&mut self.redo, &mut self.undo, text, selection);
    }

    /// Whether undoing or redoing leads from `text` to `wanted`.
    pub fn leads_to(&self, text: &str, wanted: &str) -> bool {
        for steps in [&self.undo, &self.redo] {
            let mut text = text.to_owned();
            for step in steps.iter().rev() {
                if step.apply(&mut text) && text == wanted {
                    return true;
                }
            }
        }
        false
    }
}

/// Takes the last step of `from`, and adds the step that reverses it to `to`.
fn take_step(
    from: &mut Vec<Splice>,
    to: &mut Vec<Splice>,
    text: &mut String,
    selection: &mut PuzzleChoice,
) {
    let Some(step) = from.pop() else { return };
    if !step.apply(text) {
        from.clear();
        return;
    }
    let mut left = std::mem::replace(selection, step.selection);
    if left.puzzle != selection.puzzle {
        // The user had turned to another puzzle, but the way back must show the one that changes.
        left = PuzzleChoice { puzzle: selection.puzzle, checked: left.checked, pin: None };
    }
    to.push(Splice { at: step.at, remove: step.insert, insert: step.remove, selection: left });
}
