//! A small picture of each technique's pattern, for the list of lessons.

use super::{Drawing, Geometry};
use crate::engine::logic::Technique;
use crate::formats::line;
use crate::rules::{CellSet, Shape};

/// The cells that are shaded, those of the pattern, those that it changes, and the rules to draw.
/// Cells go by row and column, with 0 for every row or column.
#[rustfmt::skip]
fn sketch(technique: Technique) -> [&'static str; 4] {
    use Technique::*;
    match technique {
        LastCell => ["50", "51 52 53 54 56 57 58 59", "55", ""],
        HiddenSingle => ["40 60 04 06", "42 68 14 86", "55", ""],
        NakedSingle => ["50 05", "51 53 58 15 25 85 44 66", "55", ""],
        Pointing => ["41 42 43 51 52 53 61 62 63", "51 53", "55 57 58", ""],
        Claiming => ["50", "54 56", "44 45 66", ""],
        NakedPair => ["50", "52 57", "54 55 59", ""],
        NakedTriple => ["50", "52 55 57", "53 59", ""],
        NakedQuad => ["50", "51 53 55 57", "54 59", ""],
        HiddenPair => ["05", "", "25 75", ""],
        HiddenTriple => ["05", "", "25 55 75", ""],
        HiddenQuad => ["05", "", "15 35 55 85", ""],
        XWing => ["20 70", "23 27 73 77", "43 57 93", ""],
        Swordfish => ["20 50 80", "22 25 55 58 82 88", "32 65 48", ""],
        Jellyfish => ["10 40 60 90", "11 14 44 46 66 69 91 99", "31 74 26", ""],
        Skyscraper | GroupedSkyscraper => ["03 07", "83 87 23 37", "28 32", ""],
        TwoStringKite | GroupedTwoStringKite => ["20 02", "23 27 32 72", "77", ""],
        TurbotFish | GroupedTurbotFish => ["11 12 13 21 22 23 31 32 33 70", "11 33 73 77", "17", ""],
        XyWing => ["20 02", "22 27 72", "77", ""],
        XyzWing => ["20", "22 27 33", "21 23", ""],
        WxyzWing => ["20", "22 25 28 33", "21 23", ""],
        VwxyzWing => ["20", "22 24 26 28 33", "21 23", ""],
        WWing => ["80", "22 57 82 87", "27 52", ""],
        UniqueRectangle => ["", "22 32 27", "37", ""],
        UniqueLoop => ["", "11 14 24 27 37", "31", ""],
        Bug => ["", "22 27 42 44 64 67 82 87", "55", ""],
        XChain => ["10 50 90", "11 15 55 59 99 92", "22 81", ""],
        XyChain => ["", "22 25 55 58 88", "82", ""],
        AlternatingChain => ["20 06", "22 26 66 69 89", "82", ""],
        AlsXz => ["20 70", "22 24 25 72 77 78", "27", ""],
        ForcingChain => ["", "26 56 53 83", "22", ""],
        ForcingNet => ["", "26 52 56 44 83 87", "22", ""],
        NestedForcingNet => ["", "26 52 56 44 83 87 38 68 75", "22", ""],
        SumRemainder => ["44 45 46 55", "44 45 46", "55", "_cage.31323341"],
        RuleOf45 => ["11 12 13 21 22 23 31 32 33", "", "33", "_cage.010203_cage.1019_cage.111220_cage.212230"],
        Combinations => ["53 54 55 56", "", "53 54 55 56", "_cage.39404142"],
        RequiredDigit => ["50", "52 53", "56 58", "_cage.3839"],
        ThermometerRange => ["", "", "62 32 35", "_thermo.47382920212223"],
        NoPartner => ["", "54", "55", "_ratio.4041.2"],
        LawOfLeftovers => ["10 20 30", "35 36", "42 48", ""],
    }
}

fn cells(names: &str) -> CellSet {
    let named = |name: &str| {
        let place: usize = name.parse().unwrap_or(0);
        Shape::Classic.cells().filter(|cell| {
            let (row, column) = Shape::Classic.row_and_column(cell);
            [0, row].contains(&(place / 10)) && [0, column].contains(&(place % 10))
        })
    };
    names.split_whitespace().flat_map(named).collect()
}

impl Drawing {
    pub fn of_technique(technique: Technique) -> Self {
        let [shaded, pattern, changed, rules] = sketch(technique);
        let sudoku = line::parse(&format!("{:.<81}{rules}", ""));
        let variant = sudoku.map_or(Shape::Classic.into(), |it| it.variant().clone());
        let ([under, _], mut drawing) = (Self::of_rules(&variant), Self::tiles(Shape::Classic));
        let tiles = |names| Geometry::of(Shape::Classic).tiles(cells(names));
        drawing.add("shaded", tiles(shaded));
        drawing.add("pattern", tiles(pattern));
        drawing.add("changed", tiles(changed));
        drawing.and(under).and(Self::frame(&variant))
    }
}
