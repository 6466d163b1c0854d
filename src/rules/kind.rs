//! The kinds: named recipes for the puzzles that can be dealt.

use super::{Rule, RuleKind, Shape, Sudoku, Variant};

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// In flags, routes, JSON and storage.
    pub name: &'static str,
    pub shape: Shape,
    /// The rules that all its puzzles share.
    rules: fn() -> Vec<Rule>,
    /// The rules that are drawn anew for each puzzle.
    pub pieces: Option<Pieces>,
    /// The highest ratings of easy, medium and hard, in tenths.
    pub bands: [u8; 3],
    /// No puzzle of the kind has fewer.
    pub fewest_clues: usize,
    /// One for each level that it reaches, from easy up.
    pub styles: &'static [Style],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    Regions,
    Cages,
    Thermometers,
    Arrows,
    Dots,
}

impl Pieces {
    fn rule_kinds(self) -> &'static [RuleKind] {
        match self {
            Self::Regions => &[RuleKind::Region],
            Self::Cages => &[RuleKind::Cage],
            Self::Thermometers => &[RuleKind::Thermometer],
            Self::Arrows => &[RuleKind::Arrow],
            Self::Dots => &[RuleKind::Difference, RuleKind::Ratio],
        }
    }
}

/// How a level's puzzles are dug out of a solved board.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Digging stops here, if it gets this far.
    pub fewest_clues: usize,
    pub most_clues: usize,
    /// The clues look the same after a half turn.
    pub symmetric: bool,
    /// At least this many cells have a single candidate from the start.
    pub ways_in: usize,
    /// Clues that crowd each other go first, which makes rare, hard puzzles several times as common.
    pub scattered: bool,
    /// About how many pieces are drawn.
    pub pieces: usize,
}

impl Style {
    /// Digs as far as it can, and takes whatever comes of it.
    pub const MINIMAL: Self = free(0, usize::MAX);
}

const fn free(fewest_clues: usize, most_clues: usize) -> Style {
    Style { fewest_clues, most_clues, symmetric: false, ways_in: 0, scattered: false, pieces: 0 }
}

const fn symmetric(fewest_clues: usize, most_clues: usize) -> Style {
    Style { symmetric: true, ..free(fewest_clues, most_clues) }
}

const fn drawn(pieces: usize, clues: usize) -> Style {
    Style { pieces, ..free(clues, if clues == 0 { 0 } else { clues + 4 }) }
}

/// Singles and the plainest uses of a rule; its harder uses and locked candidates; the rest up to wings.
const RULE_BANDS: [u8; 3] = [25, 31, 46];

/// Hidden singles; naked singles; subsets, fish and small wings.
const SQUARE_BANDS: [u8; 3] = [15, 23, 44];

const CLASSIC: Kind = Kind {
    name: "classic",
    shape: Shape::Classic,
    rules: Vec::new,
    pieces: None,
    bands: SQUARE_BANDS,
    fewest_clues: 17,
    styles: &[
        symmetric(29, 30),
        symmetric(17, 30),
        symmetric(17, 30),
        symmetric(17, 30),
        Style { scattered: true, ..symmetric(17, 30) },
    ],
};

const HONEYCOMB: Kind = Kind {
    name: "honeycomb",
    shape: Shape::Honeycomb,
    rules: Vec::new,
    pieces: None,
    // Its easiest step, the naked single, is already 2.3.
    bands: [23, 36, 55],
    // With two digits absent, they could swap.
    fewest_clues: 7,
    // Easy has the most clues that leave the board half empty, as a best time needs.
    styles: &[
        Style { ways_in: 3, ..free(15, 15) },
        free(7, 14),
        free(7, 14),
        free(7, 14),
        free(7, 14),
    ],
};

const FOUR_BY_FOUR: Kind = Kind {
    name: "4x4",
    shape: Shape::Square4,
    fewest_clues: 4,
    // Hidden singles finish even its sparsest puzzles.
    styles: &[symmetric(6, 6)],
    ..CLASSIC
};

const SIX_BY_SIX: Kind = Kind {
    name: "6x6",
    shape: Shape::Square6,
    fewest_clues: 8,
    styles: &[symmetric(14, 14), free(8, 14), free(8, 14), free(8, 14)],
    ..CLASSIC
};

const DIAGONAL: Kind = Kind {
    name: "diagonal",
    rules: || vec![Rule::FallingDiagonal, Rule::RisingDiagonal],
    fewest_clues: 12,
    styles: &[symmetric(27, 28), symmetric(23, 28), symmetric(21, 28), symmetric(19, 28)],
    ..CLASSIC
};

const WINDOKU: Kind = Kind {
    name: "windoku",
    rules: || {
        let window = |corner: usize| [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|cell| corner + cell);
        [11, 15, 47, 51].map(|corner| Rule::ExtraRegion { cells: window(corner).into() }).into()
    },
    fewest_clues: 11,
    styles: &[symmetric(27, 28), symmetric(23, 26), symmetric(20, 26), symmetric(18, 26)],
    ..CLASSIC
};

const JIGSAW: Kind = Kind {
    name: "jigsaw",
    pieces: Some(Pieces::Regions),
    fewest_clues: 8,
    styles: &[symmetric(29, 30), symmetric(25, 28), symmetric(23, 28), symmetric(21, 28)],
    ..CLASSIC
};

const KILLER: Kind = Kind {
    name: "killer",
    pieces: Some(Pieces::Cages),
    bands: RULE_BANDS,
    fewest_clues: 0,
    styles: &[drawn(33, 12), drawn(34, 0), drawn(30, 0), drawn(28, 0)],
    ..CLASSIC
};

const THERMO: Kind = Kind {
    name: "thermo",
    pieces: Some(Pieces::Thermometers),
    styles: &[drawn(8, 20), drawn(8, 13), drawn(8, 11), drawn(8, 9)],
    ..KILLER
};

const ARROW: Kind = Kind {
    name: "arrow",
    pieces: Some(Pieces::Arrows),
    styles: &[drawn(8, 23), drawn(8, 18), drawn(8, 16), drawn(8, 14)],
    ..KILLER
};

const KROPKI: Kind = Kind {
    name: "kropki",
    pieces: Some(Pieces::Dots),
    styles: &[drawn(30, 16), drawn(30, 9), drawn(30, 7), drawn(30, 5)],
    ..KILLER
};

const ANTI_KNIGHT: Kind = Kind {
    name: "anti-knight",
    rules: || vec![Rule::AntiKnight],
    fewest_clues: 8,
    styles: &[symmetric(23, 24), symmetric(19, 22), symmetric(16, 22), symmetric(14, 22)],
    ..CLASSIC
};

const KILLER_HONEYCOMB: Kind = Kind {
    name: "killer-honeycomb",
    shape: Shape::Honeycomb,
    styles: &[drawn(13, 5), drawn(14, 0), drawn(13, 0)],
    ..KILLER
};

impl Kind {
    pub const ALL: [Self; 13] = [
        CLASSIC,
        HONEYCOMB,
        FOUR_BY_FOUR,
        SIX_BY_SIX,
        DIAGONAL,
        WINDOKU,
        JIGSAW,
        KILLER,
        THERMO,
        ARROW,
        KROPKI,
        ANTI_KNIGHT,
        KILLER_HONEYCOMB,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name == name)
    }

    /// The kind that has just these rules, if any does.
    pub fn of(variant: &Variant) -> Option<Self> {
        Self::with_rules(variant.shape(), variant.rules())
    }

    /// As [`Self::of`], for rules in the form and order that a [`Variant`] has them.
    pub fn with_rules(shape: Shape, rules: &[Rule]) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.shape == shape && kind.has_rules(rules))
    }

    /// The first kind that is drawn with such pieces, on whatever board.
    pub fn with_pieces_of(variant: &Variant) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.pieces.is_some() && kind.has_rules(variant.rules()))
    }

    fn has_rules(self, rules: &[Rule]) -> bool {
        let Some(pieces) = self.pieces else { return (self.rules)() == rules };
        !rules.is_empty() && rules.iter().all(|rule| pieces.rule_kinds().contains(&rule.kind()))
    }

    /// The rules that all its puzzles share, on an empty board.
    #[expect(clippy::expect_used, reason = "the rules are constants, and a test deals each kind")]
    pub fn blank(self) -> Sudoku {
        Variant::new(self.shape, (self.rules)()).expect("a kind's rules fit").into()
    }

    /// Whether it is classic or honeycomb.
    pub fn is_main(self) -> bool {
        self.is_bare() && Shape::MAIN.contains(&self.shape)
    }

    /// Whether it adds no rule to its layout.
    pub fn is_bare(self) -> bool {
        self.name == self.shape.name()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

/// The kind that adds no rule to the shape. Where none is declared, it reaches no level.
impl From<Shape> for Kind {
    fn from(shape: Shape) -> Self {
        Self::named(shape.name()).unwrap_or(Self {
            name: shape.name(),
            shape,
            styles: &[],
            ..CLASSIC
        })
    }
}

/// The kind whose bands rate the variant: its own, or else the most like it.
impl From<&Variant> for Kind {
    fn from(variant: &Variant) -> Self {
        let has_only_groups = variant.tables().has_only_groups();
        Self::of(variant).unwrap_or(if has_only_groups { variant.shape().into() } else { KILLER })
    }
}
