//! A module for each page: its view, and signals over its state from `app`.

pub mod blank;
pub mod daily;
pub mod kinds;
pub mod learn;
pub mod make;
pub mod play;
pub mod print;
pub mod stats;
pub mod stuck;
pub mod validator;
mod welcome;
