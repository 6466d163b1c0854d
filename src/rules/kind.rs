//! The kinds: named recipes for the puzzles that can be dealt.

use super::{Board, Rule, Shape, Slant, Sudoku, Variant};

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// In flags, routes and JSON.
    pub name: &'static str,
    pub shape: Shape,
    rules: &'static [Rule],
    /// The highest ratings of easy, medium and hard, in tenths.
    pub bands: [u8; 3],
    /// No puzzle of the kind has fewer.
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "only the command counts clues")
    )]
    pub fewest_clues: usize,
    /// One for each level that it reaches, from easy up.
    pub styles: &'static [Style],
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
}

impl Style {
    /// Digs as far as it can, and takes whatever comes of it.
    pub const MINIMAL: Self = free(0, usize::MAX);
}

const fn free(fewest_clues: usize, most_clues: usize) -> Style {
    Style { fewest_clues, most_clues, symmetric: false, ways_in: 0, scattered: false }
}

const fn symmetric(fewest_clues: usize, most_clues: usize) -> Style {
    Style { symmetric: true, ..free(fewest_clues, most_clues) }
}

/// Hidden singles; naked singles; subsets, fish and small wings.
const SQUARE_BANDS: [u8; 3] = [15, 23, 44];

const CLASSIC: Kind = Kind {
    name: "classic",
    shape: Shape::Classic,
    rules: &[],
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
    rules: &[],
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
    rules: &[],
    bands: SQUARE_BANDS,
    fewest_clues: 4,
    // Hidden singles finish even its sparsest puzzles.
    styles: &[symmetric(6, 6)],
};

const SIX_BY_SIX: Kind = Kind {
    name: "6x6",
    shape: Shape::Square6,
    rules: &[],
    bands: SQUARE_BANDS,
    fewest_clues: 8,
    styles: &[symmetric(14, 14), free(8, 14), free(8, 14), free(8, 14)],
};

const DIAGONAL: Kind = Kind {
    name: "diagonal",
    shape: Shape::Classic,
    rules: &[Rule::Diagonal(Slant::Falling), Rule::Diagonal(Slant::Rising)],
    bands: SQUARE_BANDS,
    fewest_clues: 12,
    styles: &[
        symmetric(27, 28),
        symmetric(23, 28),
        symmetric(21, 28),
        symmetric(12, 28),
        symmetric(12, 28),
    ],
};

impl Kind {
    pub const ALL: [Self; 5] = [CLASSIC, HONEYCOMB, FOUR_BY_FOUR, SIX_BY_SIX, DIAGONAL];

    /// Its rules on an empty board.
    #[expect(clippy::expect_used, reason = "the rules are constants, and a test deals each kind")]
    pub fn blank(self) -> Sudoku {
        let variant = Variant::new(self.shape, self.rules.to_vec()).expect("a kind's rules fit");
        Sudoku::new(variant, Board::empty(self.shape))
    }
}

/// The kind that adds no rule to the shape. Where none is declared, it reaches no level.
impl From<Shape> for Kind {
    fn from(shape: Shape) -> Self {
        let bare = Self::ALL.into_iter().find(|kind| kind.shape == shape && kind.rules.is_empty());
        bare.unwrap_or(Self { name: shape.name(), shape, styles: &[], ..CLASSIC })
    }
}

/// The kind whose bands rate the variant: its own, or else that of its bare layout.
impl From<&Variant> for Kind {
    fn from(variant: &Variant) -> Self {
        let is_own = |kind: &Self| (kind.shape, kind.rules) == (variant.shape(), variant.rules());
        Self::ALL.into_iter().find(is_own).unwrap_or_else(|| variant.shape().into())
    }
}
