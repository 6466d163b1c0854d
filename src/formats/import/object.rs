//! The boards and rules in the fields of an object. They wait until it closes, since its last
//! field may name a rule.

use super::error::{ImportError, ImportResult};
use super::fields::Field;
use super::record::{self, is_full, is_mask};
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
    /// None is without entries.
    fields: Vec<(Field, Entries)>,
    /// The next entries are another field's.
    field_has_ended: bool,
    count: usize,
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
        let solution = solutions.first().and_then(|(_, entries)| first(entries));
        let fault = sift(&mut fields, solution.filter(|board| is_full(board)));
        let mut entries = fields.concat();
        if let Some(fault) = self.rule.or(fault) {
            // The other fields of a record are no puzzles to be counted.
            let count = fields.iter().map(Vec::len).max().unwrap_or(0);
            entries.truncate(if fields.len() > MOST_FIELDS { entries.len() } else { count });
            let lacks_rules =
                |entry: &&mut ImportResult| !entry.as_ref().is_ok_and(Imported::has_rules);
            entries
                .iter_mut()
                .map(|(_, entry)| entry)
                .filter(lacks_rules)
                .for_each(|it| *it = Err(fault));
        }
        entries
    }
}

fn first(entries: &Entries) -> Option<&Board> {
    Some(entries.first()?.1.as_ref().ok()?.clues())
}

fn is_open(board: &Board) -> bool {
    !is_full(board) && !is_mask(board)
}

/// Keeps the fields that hold puzzles, going by the first board of each, or returns the fault.
fn sift(fields: &mut Vec<Entries>, solution: Option<&Board>) -> Option<ImportError> {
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
    let solution = solution.filter(|_| fields.iter().all(|entries| entries.len() == 1))?;
    let fault = record::check_solution(solution, kept.iter().map(|&index| &boards[index])).err();
    fault.map(|kind| kind.at(line))
}
