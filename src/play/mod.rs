//! What a player works on, and how it is kept. No signals and no I/O.

pub mod collection;
pub mod daily;
pub mod editor;
pub mod game;
pub mod learn;
pub mod save;
pub mod session;
pub mod sheet;
pub mod walk;
pub mod way;
