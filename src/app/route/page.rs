//! The pages, and the address of each.

use crate::rules::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Blank,
    Validator,
    Daily,
    Stats,
    Kinds,
    Stuck,
    Learn,
    Train,
    Print,
    Play(Shape),
    Make(Shape),
}

impl Page {
    pub fn hash(self) -> String {
        let name = match self {
            Self::Blank => "",
            Self::Validator => "validate",
            Self::Daily => "daily",
            Self::Stats => "stats",
            Self::Kinds => "kinds",
            Self::Stuck => "stuck",
            Self::Learn => "learn",
            Self::Train => "train",
            Self::Print => "print",
            Self::Play(shape) => shape.name(),
            Self::Make(shape) => return ["#/make/", shape.name()].concat(),
        };
        ["#/", name].concat()
    }
}
