//! The addresses under `#/learn`.

use super::Page;
use crate::engine::logic::Technique;
use crate::rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    List,
    /// A kind's rules.
    First(Kind),
    /// Its example, or with `drill` its exercises.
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
        let (name, board, drill) =
            (parts.next()?, parts.clone().find_map(Kind::named), parts.any(|it| it == "drill"));
        let technique =
            Technique::from_name(name).map(|technique| Self::Technique { technique, board, drill });
        technique.or(Kind::named(name).map(Self::First)).or(name.is_empty().then_some(Self::List))
    }

    pub fn hash(self) -> String {
        let parts = match self {
            Self::List => [None; 3],
            Self::First(kind) => [Some(kind.name()), None, None],
            Self::Technique { technique, board, drill } => {
                [Some(technique.name()), board.map(|kind| kind.name()), drill.then_some("drill")]
            }
        };
        parts.into_iter().flatten().fold(Page::Learn.hash(), |hash, part| hash + "/" + part)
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
