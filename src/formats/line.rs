//! Our line: one canonical text for each puzzle, which is its identity.
//!
//! ```text
//! 1..4..1..2..4..3_antiknight_diagonal.falling_extra.06071011
//! ```
//!
//! The cells come first, and their number tells the shape. Each rule follows as `_`, its name in
//! letters, and `.` before each of its details. Cells in a detail are numbers of two digits, from
//! 01. The rules are sorted as text, so that a new rule changes no line that exists.
//!
//! Lines are stored, so what this file writes must never change.

use std::fmt;

use crate::rules::{Rule, RuleKind, Setup, SetupError, Shape, Slant, Sudoku};

/// The cells of the smallest board.
const FEWEST_CELLS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    UnknownRule(RuleName),
    /// What follows the rule's name is not what it takes.
    Details(RuleKind),
    Setup(SetupError),
}

/// The start of a name, held in place so that errors stay `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleName([u8; 20]);

impl RuleName {
    fn of(name: &str) -> Self {
        let mut bytes = name.bytes().filter(u8::is_ascii_graphic);
        Self(std::array::from_fn(|_| bytes.next().unwrap_or(b' ')))
    }
}

impl fmt::Display for RuleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(String::from_utf8_lossy(&self.0).trim_end())
    }
}

/// Also takes `0` for a blank, and the rules in any order. `None` if the text is not meant as our
/// line: it names no rule, and is no bare board.
pub fn read(text: &str) -> Option<Result<Sudoku, LineError>> {
    let count = text.bytes().take_while(|&byte| byte == b'.' || byte.is_ascii_digit()).count();
    let (cells, rest) = text.split_at(count);
    if count < FEWEST_CELLS || !(rest.is_empty() || starts_with_rule(rest)) {
        return None;
    }
    let sudoku = setup(cells, rest).and_then(|setup| setup.check().map_err(LineError::Setup));
    (sudoku.is_ok() || !rest.is_empty()).then_some(sudoku)
}

/// Others write blanks as `_` or `x`.
fn starts_with_rule(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('_') else { return false };
    rest.bytes().take_while(u8::is_ascii_lowercase).any(|letter| letter != b'x')
}

fn setup(cells: &str, rules: &str) -> Result<Setup, LineError> {
    let shape = Shape::LAYOUTS.into_iter().find(|shape| shape.cell_count() == cells.len());
    Ok(Setup {
        shape: shape.ok_or(LineError::Setup(SetupError::CellCount(cells.len())))?,
        rules: rules.split('_').skip(1).map(read_rule).collect::<Result<_, _>>()?,
        clues: cells.bytes().map(|byte| byte.saturating_sub(b'0')).collect(),
    })
}

fn read_rule(text: &str) -> Result<Rule, LineError> {
    let mut parts = text.split('.');
    let (name, details) = (parts.next().unwrap_or_default(), Vec::from_iter(parts));
    let kind = RuleKind::ALL.into_iter().find(|&kind| name_of(kind) == name);
    let kind = kind.ok_or_else(|| LineError::UnknownRule(RuleName::of(name)))?;
    let rule = match (kind, &details[..]) {
        (RuleKind::Diagonal, ["falling"]) => Some(Rule::Diagonal(Slant::Falling)),
        (RuleKind::Diagonal, ["rising"]) => Some(Rule::Diagonal(Slant::Rising)),
        (RuleKind::ExtraRegion, [cells]) => read_cells(cells).map(Rule::ExtraRegion),
        (RuleKind::AntiKnight, []) => Some(Rule::AntiKnight),
        _ => None,
    };
    rule.ok_or(LineError::Details(kind))
}

fn write_rule(rule: &Rule) -> String {
    let details = match rule {
        Rule::Diagonal(Slant::Falling) => ".falling".into(),
        Rule::Diagonal(Slant::Rising) => ".rising".into(),
        Rule::ExtraRegion(cells) => write_cells(cells),
        Rule::AntiKnight => String::new(),
    };
    format!("_{}{details}", name_of(rule.kind()))
}

fn name_of(kind: RuleKind) -> &'static str {
    match kind {
        RuleKind::Diagonal => "diagonal",
        RuleKind::ExtraRegion => "extra",
        RuleKind::AntiKnight => "antiknight",
    }
}

fn read_cells(text: &str) -> Option<Vec<usize>> {
    let cell = |pair: &[u8]| match *pair {
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
            Some(usize::from((tens - b'0') * 10 + ones - b'0'))
        }
        _ => None,
    };
    text.as_bytes().chunks(2).map(cell).collect()
}

fn write_cells(cells: &[usize]) -> String {
    cells.iter().fold(".".into(), |text, cell| format!("{text}{cell:02}"))
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rules = Vec::from_iter(self.variant().rules().iter().map(write_rule));
        rules.sort_unstable();
        write!(f, "{}{}", self.board(), rules.concat())
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{MAX_RULES, RuleFault};
    use crate::testing::{any_variant_puzzle, seeded};

    const CELLS: &str = "1..4..1..2..4..3";

    #[test]
    fn descriptions_of_one_puzzle_give_one_line_for_good() {
        let canonical = format!(
            "{CELLS}_antiknight_diagonal.falling_diagonal.rising_extra.0106_extra.06071011"
        );
        let loose = "1004001002004003_extra.11100706_diagonal.rising_antiknight_extra.0601\
            _diagonal.falling_extra.06071011_antiknight";
        assert_eq!(read(loose).unwrap().unwrap().to_string(), canonical);
        assert_eq!(read(loose), read(&canonical));
    }

    #[test]
    fn a_bare_line_tells_its_shape_by_its_length() {
        use Shape::*;
        let shape = |count| Some(read(&".".repeat(count))?.unwrap().board().shape());
        let found = Vec::from_iter((0..100).filter_map(shape));
        assert_eq!(found, [Square4, Square5, Honeycomb, Square6, Square7, Square8, Classic]);
    }

    #[test]
    fn what_names_no_rule_and_is_no_board_is_left_to_others() {
        for text in ["", "5...............", "12_extra", "1..4..1..2..4..3_x", "1..4..1..2..4..3_2"]
        {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_fault_is_named() {
        let extra = |fault| LineError::Setup(SetupError::Rule(RuleKind::ExtraRegion, fault));
        for (rest, error) in [
            ("_sandwich.3", LineError::UnknownRule(RuleName::of("sandwich"))),
            ("_diagonal", LineError::Details(RuleKind::Diagonal)),
            ("_antiknight.2", LineError::Details(RuleKind::AntiKnight)),
            ("_extra.010", LineError::Details(RuleKind::ExtraRegion)),
            ("_extra.0117", extra(RuleFault::OffBoard { cell: 17 })),
            ("_extra.0001", extra(RuleFault::OffBoard { cell: 0 })),
            ("_extra.010201", extra(RuleFault::CellTwice { cell: 1 })),
            ("_extra.0102030405", extra(RuleFault::GroupSize { size: 5, most: 4 })),
            ("._antiknight", LineError::Setup(SetupError::CellCount(17))),
            (&"_antiknight".repeat(MAX_RULES + 1), LineError::Setup(SetupError::TooManyRules)),
        ] {
            assert_eq!(read(&format!("{CELLS}{rest}")), Some(Err(error)), "{rest}");
        }
        let fault = |text: &str| read(text).unwrap().unwrap_err();
        let high = SetupError::HighClue { cell: 2, highest: 4 };
        assert_eq!(fault(".5.............._antiknight"), LineError::Setup(high));
        let round = SetupError::Rule(RuleKind::AntiKnight, RuleFault::NeedsSquare);
        assert_eq!(fault(&format!("{:.<31}_antiknight", "")), LineError::Setup(round));
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_line_is_safe_in_an_address_and_leads_back(puzzle in any_variant_puzzle()) {
            let line = puzzle.sudoku().to_string();
            prop_assert!(line.bytes().all(|it| it.is_ascii_alphanumeric() || b"._".contains(&it)));
            prop_assert_eq!(read(&line), Some(Ok(puzzle.sudoku().clone())));
        }

        #[test]
        fn any_rules_are_read_or_refused(rules in "(_(extra|diagonal|antiknight|é)(\\.[0-9é]{0,8}|\\.rising){0,2}){1,3}") {
            if let Some(Ok(sudoku)) = read(&format!("{CELLS}{rules}")) {
                prop_assert!(!sudoku.variant().rules().is_empty());
                prop_assert_eq!(read(&sudoku.to_string()), Some(Ok(sudoku)));
            }
        }
    }
}
