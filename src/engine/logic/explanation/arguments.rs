//! The setters' arguments, as the points of a short form and the lines that go into detail.

use super::sums::StatedEquation;
use super::{Claim, Line, Pairing, Statement, excludes};
use crate::engine::logic::arguments::{Argument, Bond, Count, Ending, Half, Link, Piece, Share};
use crate::engine::logic::{Candidate, Grid, Step};
use crate::rules::{Cell, CellSet, Digit, DigitSet, Group};

/// One sentence or two of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// The quadruple lists the digit twice, and can hold what it lacks only in these ways.
    Repeats { quadruple: Group, digit: Digit, ways: Vec<CellSet> },
    /// Each of those ways rules out the digits that are crossed out.
    EveryWay,
    /// The quadruple lacks these digits, and has only these cells for them.
    Fills { quadruple: Group, digits: Vec<Digit>, cells: CellSet },
    /// The renban can hold only these runs.
    Runs { renban: Group, runs: Vec<DigitSet> },
    /// Each of those runs has the digit.
    InEveryRun(Claim),
    /// Each digit in the cell would leave the `others` only these, which are too few.
    Crowds { cell: Cell, others: CellSet, cases: Vec<(Digit, DigitSet)> },
    /// The candidate would leave the digits only these places, which are too few.
    Starves { candidate: Candidate, digits: DigitSet, left: CellSet },
    /// Each share holds at least its amount of the digits.
    Counted(Count),
    /// So the target has room for no more than its amount.
    Room(Share),
    /// Why a share holds its amount: its rule lets it hold only these sets of digits. For a target,
    /// they are the sets that it has no room for.
    Holds { rule: ShareRule, share: Share, digits: DigitSet, sets: Vec<DigitSet>, is_target: bool },
    /// The pair's rule gives it one digit of the half and one of its opposite.
    OneOfEach(Pairing, Half),
    /// The half and its opposite take turns along the line.
    TakeTurns { line: CellSet, half: Half },
    /// With the half on this side of the line, the count would need more digits than it has.
    TooMany { side: CellSet, half: Half, count: Count },
    /// The first side has the half, and the second its opposite.
    Sides { sides: [CellSet; 2], half: Half },
    /// All the links from `start` at once. Without a `digit`, they hold for any.
    Follows { start: Cell, digit: Option<Digit>, links: Vec<Link> },
    /// One of those links.
    Link { start: Cell, digit: Option<Digit>, link: Link },
    /// What the links from `start` mean for these digits.
    Ends { start: Cell, digits: DigitSet, ending: Ending },
    /// The bases hold the same digits as the covers, and have this one only inside them.
    SameDigits { bases: Vec<Group>, covers: Vec<Group>, digit: Digit },
}

/// The rule that binds the cells of a share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShareRule {
    Pair(Pairing),
    Renban(CellSet),
    Sum(Box<StatedEquation>),
}

impl Point {
    /// The cells that its words name, in the order in which they do.
    pub fn named(&self) -> Vec<CellSet> {
        let shares = |count: &Count| count.shares.iter().map(|share| share.cells).collect();
        match *self {
            Self::Repeats { ref ways, .. } => ways.clone(),
            Self::Fills { cells, .. }
            | Self::InEveryRun(Claim { cells, .. })
            | Self::Room(Share { cells, .. }) => vec![cells],
            Self::Crowds { cell, others, .. } => vec![CellSet::of(cell), others],
            Self::Starves { candidate, left, .. } => vec![CellSet::of(candidate.cell), left],
            Self::Counted(ref count) => shares(count),
            Self::Holds { ref rule, share, .. } => [rule.named(), vec![share.cells]].concat(),
            Self::OneOfEach(ref pairing, _) => pairing.named(),
            Self::TooMany { side, ref count, .. } => [vec![side], shares(count)].concat(),
            Self::Sides { sides, .. } => sides.to_vec(),
            Self::Follows { start, ref links, .. } => {
                let subjects = links.iter().map(|&link| subject(link));
                [CellSet::of(start)].into_iter().chain(subjects).collect()
            }
            Self::Link { start, link, .. } => match link {
                Link::Mirrors { twin, .. } | Link::Differs { twin, .. } => {
                    vec![CellSet::of(start), CellSet::of(twin), subject(link)]
                }
                Link::Lies { cells, .. } => vec![CellSet::of(start), cells],
            },
            Self::Ends { start, ending, .. } => match ending {
                Ending::Lacks(cells) => vec![cells],
                Ending::Blocks(_) => vec![CellSet::of(start)],
                Ending::Narrows(cell) => vec![CellSet::of(start), CellSet::of(cell)],
            },
            Self::EveryWay
            | Self::Runs { .. }
            | Self::TakeTurns { .. }
            | Self::SameDigits { .. } => Vec::new(),
        }
    }

    /// Whether it rules candidates out without listing them.
    pub fn is_general(&self) -> bool {
        matches!(
            self,
            Self::EveryWay
                | Self::Room(_)
                | Self::Sides { .. }
                | Self::Ends { ending: Ending::Narrows(_), .. }
                | Self::SameDigits { .. }
        )
    }
}

impl ShareRule {
    fn named(&self) -> Vec<CellSet> {
        match self {
            Self::Pair(pairing) => pairing.named(),
            Self::Renban(cells) => vec![*cells],
            Self::Sum(equation) => equation.named(),
        }
    }
}

/// The cells that a link tells of.
fn subject(link: Link) -> CellSet {
    match link {
        Link::Mirrors { cell, .. } | Link::Differs { cell, .. } => CellSet::of(cell),
        Link::Lies { cells, .. } => cells,
    }
}

pub fn summary(step: &Step, grid: &Grid, argument: &Argument) -> Vec<Statement> {
    let point = Statement::Point;
    let digits = step.digits;
    let losers: CellSet = step.eliminate.iter().map(|gone| gone.cell).collect();
    let lost: DigitSet = step.eliminate.iter().map(|gone| gone.digit).collect();
    let not = Statement::Not { cells: losers, digits: lost };
    match argument.clone() {
        Argument::Repeats { quadruple, digit, ways } => {
            let conclusion = step.place.map_or(point(Point::EveryWay), Statement::Is);
            vec![point(Point::Repeats { quadruple, digit, ways }), conclusion]
        }
        Argument::Fills { quadruple } => {
            let digits = missing_digits(grid, quadruple, digits);
            vec![
                point(Point::Fills { quadruple, digits, cells: step.cells }),
                Statement::NothingElse,
            ]
        }
        Argument::Runs { renban, runs, required: None } => {
            vec![point(Point::Runs { renban, runs }), not]
        }
        Argument::Runs { renban, runs, required: Some(digit) } => {
            let cells = step.cells & grid.places(digit);
            let in_every_run = point(Point::InEveryRun(Claim { digit, cells }));
            vec![
                point(Point::Runs { renban, runs }),
                in_every_run,
                Statement::Seeing { cells, digits },
            ]
        }
        Argument::TooFewDigits { cell, others, mut cases } => {
            cases.retain(|&(digit, _)| lost.contains(digit));
            vec![point(Point::Crowds { cell, others, cases }), not]
        }
        Argument::TooFewPlaces { candidate, group, left } => vec![
            Statement::Places { digits, groups: vec![(group, step.cells)] },
            point(Point::Starves { candidate, digits, left }),
            not,
        ],
        Argument::UsesUp { count, target } => {
            let rest = Statement::Rest { groups: vec![count.group], digits };
            let conclusion = target.map_or(rest, |target| point(Point::Room(target)));
            vec![point(Point::Counted(count)), conclusion]
        }
        Argument::Alternates { sides, half, count } => vec![
            point(Point::TakeTurns { line: sides[0] | sides[1], half }),
            point(Point::TooMany { side: sides[0], half, count }),
            point(Point::Sides { sides, half: half.opposite() }),
        ],
        Argument::Follows { start, followed, links, ending } => {
            let digit = followed.only();
            let follows = match links[..] {
                [link] => point(Point::Link { start, digit, link }),
                _ => point(Point::Follows { start, digit, links }),
            };
            match ending {
                Ending::Narrows(_) => vec![follows, point(Point::Ends { start, digits, ending })],
                _ => vec![follows, point(Point::Ends { start, digits: lost, ending }), not],
            }
        }
        Argument::SameDigits { covers } => {
            let Some(digit) = digits.first() else { return Vec::new() };
            vec![point(Point::SameDigits { bases: step.groups.clone(), covers, digit })]
        }
    }
}

fn times_listed(grid: &Grid, quadruple: Group, digit: Digit) -> usize {
    let must = grid.tables().musts().iter().find(|must| must.group == quadruple);
    must.map_or(0, |must| must.count(digit))
}

/// Each of the digits, as often as the quadruple still lacks it.
fn missing_digits(grid: &Grid, quadruple: Group, digits: DigitSet) -> Vec<Digit> {
    let mut missing = Vec::new();
    for digit in digits {
        let held = (grid.board().cells_holding(digit) & quadruple.cells).len();
        for _ in held..times_listed(grid, quadruple, digit) {
            missing.push(digit);
        }
    }
    missing
}

/// What the short form leaves the reader to check, if anything.
pub fn lines(step: &Step, grid: &Grid, argument: &Argument) -> Vec<Line> {
    let mut lines = Vec::new();
    match *argument {
        Argument::TooFewDigits { cell, others, ref cases } => {
            for &(digit, left) in
                cases.iter().filter(|(digit, _)| grid.candidates(cell).contains(*digit))
            {
                let candidate = Candidate { cell, digit };
                let dead_end = Point::Crowds { cell, others, cases: vec![(digit, left)] };
                lines.extend(refute(grid, candidate, others, grid.tables().digits(), dead_end));
            }
        }
        Argument::TooFewPlaces { candidate, left, .. } => {
            let dead_end = Point::Starves { candidate, digits: step.digits, left };
            lines = refute(grid, candidate, step.cells - left, step.digits, dead_end);
        }
        Argument::UsesUp { ref count, target } => {
            lines = of_count(grid, count);
            if let Some(target) = target {
                lines.extend(holds(grid, target, count.digits, true).map(Line::Point));
            }
            lines.push(Line::Result(step.eliminate.clone()));
        }
        Argument::Alternates { sides, half, ref count } => {
            let mut pairs =
                sides[0].iter().flat_map(|from| sides[1].iter().map(move |to| (from, to)));
            if let Some((from, to)) = pairs.find(|&(from, to)| half.splits(grid.tables(), from, to))
            {
                lines.push(Line::Point(Point::OneOfEach(pairing(grid, from, to), half)));
            }
            lines.extend(of_count(grid, count));
        }
        // The short form tells a single link in full.
        Argument::Follows { ref links, .. } if links.len() == 1 => {}
        Argument::Follows { start, followed, ref links, ending } => {
            let digit = followed.only();
            lines.extend(links.iter().map(|&link| Line::Point(Point::Link { start, digit, link })));
            lines.push(Line::Point(Point::Ends { start, digits: step.digits, ending }));
            lines.push(Line::Result(step.eliminate.clone()));
        }
        Argument::Repeats { .. }
        | Argument::Fills { .. }
        | Argument::Runs { .. }
        | Argument::SameDigits { .. } => {}
    }
    lines
}

/// Supposes the candidate, and takes from each of the cells those of the digits that clash with it.
fn refute(
    grid: &Grid,
    candidate: Candidate,
    cells: CellSet,
    digits: DigitSet,
    dead_end: Point,
) -> Vec<Line> {
    let tables = grid.tables();
    let Candidate { cell: from, digit } = candidate;
    let mut lines = vec![Line::Suppose { claim: Claim::of(candidate), holds: true }];
    let repeating = cells & tables.peers(from) & grid.places(digit);
    if digits.contains(digit) && !repeating.is_empty() {
        lines.push(excludes(tables, Claim::of(candidate), repeating));
    }
    for cell in cells.without(from) {
        let mut gone = (grid.candidates(cell) & digits) - tables.partners(candidate, cell);
        if repeating.contains(cell) {
            gone.remove(digit);
        }
        if !gone.is_empty() {
            lines.push(Line::Paired(Pairing::new(grid, from, DigitSet::of(digit), cell, gone)));
        }
    }
    lines.push(Line::Point(dead_end));
    lines.push(Line::Refuted(candidate));
    lines
}

/// A line for each share that is more than one cell.
fn of_count(grid: &Grid, count: &Count) -> Vec<Line> {
    let mut lines = Vec::new();
    for &share in &count.shares {
        if let (Some(half), Bond::Pair(first, second)) = (count.half, share.bond) {
            lines.push(Line::Point(Point::OneOfEach(pairing(grid, first, second), half)));
        } else if let Some(point) = holds(grid, share, count.digits, false) {
            lines.push(Line::Point(point));
        }
    }
    lines
}

fn holds(grid: &Grid, share: Share, digits: DigitSet, is_target: bool) -> Option<Point> {
    let rule = match share.bond {
        Bond::Cell(_) => return None,
        Bond::Pair(first, second) => ShareRule::Pair(pairing(grid, first, second)),
        Bond::Renban(cells) => ShareRule::Renban(cells),
        Bond::Sum(equation) => ShareRule::Sum(Box::new(StatedEquation::new(grid, equation))),
    };
    let mut sets = Piece::new(grid, share.bond).part(share.cells)?.sets;
    if is_target {
        sets.retain(|&set| (set & digits).len() > share.amount);
    }
    Some(Point::Holds { rule, share, digits, sets, is_target })
}

fn pairing(grid: &Grid, from: Cell, cell: Cell) -> Pairing {
    Pairing::new(grid, from, grid.candidates(from), cell, DigitSet::EMPTY)
}
