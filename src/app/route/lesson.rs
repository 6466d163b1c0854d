//! The addresses under `#/learn`.

use super::Page;
use crate::engine::logic::Technique;
use crate::rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    List,
    /// A kind's rules.
    First(Kind),
    /// A technique's example, or its exercises if `drill` is set.
    Technique {
        technique: Technique,
        board: Option<Kind>,
        drill: bool,
    },
}

impl Lesson {
    pub fn of(technique: Technique) -> Self {
        Self::Technique { technique, board: None, drill: false }
    }

    /// Reads what follows `#/learn/`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('/');
        let name = parts.next()?;
        if let Some(technique) = Technique::from_name(name) {
            let board = parts.clone().find_map(Kind::named);
            let drill = parts.any(|part| part == "drill");
            Some(Self::Technique { technique, board, drill })
        } else if name.is_empty() {
            Some(Self::List)
        } else {
            Kind::named(name).map(Self::First)
        }
    }

    pub fn hash(self) -> String {
        let mut parts = Vec::new();
        match self {
            Self::List => return Page::Learn.hash(),
            Self::First(kind) => parts.push(kind.name()),
            Self::Technique { technique, board, drill } => {
                parts.push(technique.name());
                if let Some(kind) = board {
                    parts.push(kind.name());
                }
                if drill {
                    parts.push("drill");
                }
            }
        }
        format!("{}/{}", Page::Learn.hash(), parts.join("/"))
    }
}

#[test]
fn every_address_leads_back_to_its_lesson() {
    let drill = Lesson::Technique {
        technique: Technique::XyWing,
        board: Kind::named("honeycomb"),
        drill: true,
    };
    for lesson in [Lesson::List, Lesson::First(Kind::ALL[7]), Lesson::of(Technique::XWing), drill] {
        assert_eq!(super::Route::parse(&lesson.hash()).lesson(), Some(lesson));
    }
    assert_eq!(
        (drill.hash().as_str(), Lesson::parse("y_wing")),
        ("#/learn/xy_wing/honeycomb/drill", None)
    );
}
