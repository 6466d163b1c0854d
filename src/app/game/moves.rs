//! Moves as data. Saves replay them, so what one does never changes: a new meaning is a new move.

use crate::engine::logic::Candidate;
use crate::formats::snapshot::{Colour, Snapshot};
use crate::rules::{Cell, CellSet, Digit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Writes the digit. One that it replaces gives back the marks that it took from its peers.
    Place(CellSet, Digit),
    /// Clears digits and marks, or else colours. A digit gives back its peers' marks.
    Erase(CellSet),
    /// Removes a wrong digit, and gives back every mark that it took, its own cell's too.
    TakeBack(Cell),
    /// Adds a mark to the cells, or removes it if they all have it.
    Mark(Layer, CellSet, Digit),
    /// Colours the cells, or clears them if they all have that colour.
    Paint(CellSet, Colour),
    /// Marks every candidate that neither a hint nor the player has ruled out.
    FillMarks,
    Restart,
    /// A hint's eliminations.
    Eliminate(Vec<Candidate>),
    /// Sets up a shared or imported position.
    Load(Snapshot),
    Version1(OldMove),
}

/// Which of a cell's marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Candidates,
    /// The candidates while they are kept filled, so that a cell starts from all of them.
    FilledCandidates,
    Corner,
}

/// Moves that only version 1 saves hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldMove {
    /// Gives no marks back.
    Place(Cell, Digit),
    /// Gives no marks back.
    Erase(Cell),
    /// Also brings back what the player had struck out.
    FillMarks,
}
