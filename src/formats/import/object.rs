//! The boards and rules in the fields of an object. They wait until it closes, since its last
//! field may name a rule.

use super::error::{ImportError, ImportErrorKind, ImportResult, Name};
use super::fields::Field;
use super::record::{self, is_full, is_mask};
use super::solution;
use crate::formats::imported::Imported;
use crate::rules::Board;

/// An object with more boards than this is handed over in parts, so that memory stays bounded.
pub const MAX_WAITING_BOARDS: usize = 50_000;
/// An object with boards in more fields than this is a collection, and no record of one puzzle.
const MOST_FIELDS: usize = 16;

/// Entries with their lines.
pub type Entries = Vec<(usize, ImportResult)>;

#[derive(Default)]
pub struct Object {
    pub rule: Option<ImportError>,
    /// The width that a field gives for the boxes.
    pub box_width: Option<usize>,
    /// None is without entries.
    fields: Vec<(Field, Entries)>,
    /// The next entries are another field's.
    field_has_ended: bool,
    count: usize,
    /// Some boards have been handed over, so puzzles and solutions no longer line up.
    is_in_parts: bool,
}

impl Object {
    pub fn end_field(&mut self) {
        self.field_has_ended = true;
    }

    pub fn add(&mut self, field: Field, entries: Entries) {
        if entries.is_empty() {
            return;
        }
        self.count += entries.len();
        let goes_on = !std::mem::take(&mut self.field_has_ended);
        match self.fields.last_mut().filter(|(last, _)| goes_on && *last == field) {
            Some((_, earlier)) => earlier.extend(entries),
            None => self.fields.push((field, entries)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn is_overfull(&self) -> bool {
        self.count > MAX_WAITING_BOARDS
    }

    /// Takes the puzzles so far, without the fields that only go with them.
    pub fn take_puzzles(&mut self) -> Entries {
        self.is_in_parts |= self.is_overfull();
        self.count = 0;
        let (solutions, mut fields): (Vec<_>, Vec<_>) =
            self.fields.drain(..).partition(|(field, _)| *field == Field::Solution);
        fields.retain(|(field, _)| *field != Field::Notes);
        let holds_puzzle = |entries: &Entries| first(entries).is_none_or(is_open);
        if fields.iter().any(|(field, entries)| *field != Field::Progress && holds_puzzle(entries))
        {
            fields.retain(|(field, _)| *field != Field::Progress);
        }
        let mut fields = Vec::from_iter(fields.into_iter().map(|(_, entries)| entries));
        let mut solutions = Vec::from_iter(solutions.into_iter().map(|(_, entries)| entries));
        if fields.iter().filter_map(first).any(is_open) {
            let is_solution =
                |entries: &&Entries| first(entries).is_some_and(solution::is_candidate);
            solutions.extend(fields.iter().filter(is_solution).cloned());
            fields.retain(|entries| !is_link_to_source(entries));
        }
        let fault = sift(&mut fields);
        if let [puzzles] = &mut fields[..]
            && !self.is_in_parts
        {
            for stated in &solutions {
                refuse_disagreeing(puzzles, stated);
            }
        }
        let mut entries = fields.concat();
        if let Some(fault) = self.rule.or(fault).or(self.other_boxes(&entries)) {
            // The other fields of a record are no puzzles to be counted.
            let count = fields.iter().map(Vec::len).max().unwrap_or(0);
            entries.truncate(if fields.len() > MOST_FIELDS { entries.len() } else { count });
            for (_, entry) in &mut entries {
                // The name of a site says more than a rule that stands beside its link.
                let says_enough = match entry {
                    Ok(puzzle) => puzzle.has_rules(),
                    Err(error) => matches!(
                        error.kind,
                        ImportErrorKind::OtherSite(_) | ImportErrorKind::SudokuPadForm
                    ),
                };
                if !says_enough {
                    *entry = Err(fault);
                }
            }
        }
        entries
    }

    fn other_boxes(&self, entries: &Entries) -> Option<ImportError> {
        let stated_width = self.box_width?;
        let (_, usual_width) = first(entries)?.shape().box_size()?;
        let error = ImportErrorKind::Rule(Name::new("box width")).at(entries[0].0);
        (stated_width != usual_width).then_some(error)
    }
}

/// Compares a field of puzzles with a field of solutions. One puzzle may have a list of several.
fn refuse_disagreeing(puzzles: &mut Entries, stated: &Entries) {
    let share = match puzzles.len() {
        1 => stated.len(),
        count if count == stated.len() => 1,
        _ => return,
    };
    for ((line, entry), stated) in puzzles.iter_mut().zip(stated.chunks(share)) {
        let Ok(puzzle) = entry else { continue };
        let boards =
            stated.iter().filter_map(|(_, entry)| entry.as_ref().ok()).map(Imported::clues);
        let mut full_boards = boards.filter(|board| is_full(board));
        if let Err(kind) = full_boards.try_for_each(|board| solution::check(&puzzle.sudoku, board))
        {
            *entry = Err(kind.at(*line));
        }
    }
}

fn is_link_to_source(entries: &Entries) -> bool {
    matches!(entries[..], [(_, Err(ImportError { kind: ImportErrorKind::OtherSite(_), .. }))])
}

fn first(entries: &Entries) -> Option<&Board> {
    Some(entries.first()?.1.as_ref().ok()?.clues())
}

fn is_open(board: &Board) -> bool {
    !is_full(board) && !is_mask(board)
}

/// Keeps the fields that hold puzzles, going by the first board of each, or returns the fault.
fn sift(fields: &mut Vec<Entries>) -> Option<ImportError> {
    let line = fields.first()?.first()?.0;
    let has_rules = |entries: &Entries| entries[0].1.as_ref().is_ok_and(Imported::has_rules);
    if fields.len() > MOST_FIELDS {
        return None;
    } else if fields.iter().any(has_rules) {
        fields.retain(|entries| has_rules(entries) || first(entries).is_none_or(is_open));
        return None;
    }
    let Some(boards) = fields.iter().map(|it| first(it).copied()).collect::<Option<Vec<_>>>()
    else {
        let is_lone = |entries: &&Entries| entries.len() == 1 && fields.len() > 1;
        let mut errors = fields.iter().filter(is_lone).filter_map(|it| it[0].1.as_ref().err());
        let rule = errors.find(|error| error.kind.is_rule()).copied();
        // A bad puzzle's solution or mask must not take its place.
        fields.retain(|entries| first(entries).is_none_or(is_open));
        return rule;
    };
    let kept = match record::puzzles(&boards) {
        Ok(kept) => kept,
        Err(kind) => return Some(kind.at(line)),
    };
    *fields = kept.iter().map(|&index| std::mem::take(&mut fields[index])).collect();
    None
}
