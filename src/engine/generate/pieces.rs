//! Draws regions, cages, lines and dots that a solved board obeys.

use crate::engine::random::Random;
use crate::rules::{Board, Cell, CellSet, DigitSet, Pieces, Rule, cell_numbers};

const LARGEST_CAGE: usize = 5;
/// Lines of the first length are drawn while there is room, and then shorter ones.
const THERMOMETER_LENGTHS: [usize; 4] = [6, 5, 4, 3];
/// With the bulb.
const ARROW_LENGTHS: [usize; 2] = [4, 3];
/// Regions trade cells so many times, and must end with so many cells outside their boxes.
const TRADES: usize = 150;
const FEWEST_MOVED: usize = 16;

/// About `count` of them, or `None` if the board has too little room.
pub fn draw(
    pieces: Pieces,
    count: usize,
    solved: &Board,
    random: &mut Random,
) -> Option<Vec<Rule>> {
    let value = |cell: &Cell| solved.get(*cell).map_or(0, |digit| digit.value());
    match pieces {
        Pieces::Regions => regions(solved, random),
        Pieces::Cages => Some(cages(count, solved, random)),
        Pieces::Dots => Some(dots(count, solved, random)),
        Pieces::Thermometers => {
            let rises = |line: &[Cell], _| line.is_sorted_by(|a, b| value(a) < value(b));
            let lines = lines(count, &THERMOMETER_LENGTHS, solved, random, &rises)?;
            Some(
                lines
                    .into_iter()
                    .map(|line| Rule::Thermometer { line: cell_numbers(line) })
                    .collect(),
            )
        }
        Pieces::Arrows => {
            let adds_up = |line: &[Cell], is_whole: bool| {
                let (bulb, sum) = (value(&line[0]), line[1..].iter().map(value).sum());
                if is_whole { bulb == sum } else { bulb > sum }
            };
            let arrow = |line: Vec<Cell>| Rule::Arrow {
                bulb: vec![line[0].number()],
                line: cell_numbers(line),
            };
            Some(
                lines(count, &ARROW_LENGTHS, solved, random, &adds_up)?
                    .into_iter()
                    .map(arrow)
                    .collect(),
            )
        }
    }
}

fn around(solved: &Board, cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |all, cell| all | solved.shape().neighbours(cell)) - cells
}

/// Two regions that trade their cells of one digit still hold every digit.
fn regions(solved: &Board, random: &mut Random) -> Option<Vec<Rule>> {
    let shape = solved.shape();
    let boxes =
        Vec::from_iter(shape.groups().iter().filter(|it| it.kind.is_area()).map(|it| it.cells));
    let moved = |regions: &[CellSet]| {
        regions.iter().zip(&boxes).map(|(&a, &b)| (a - b).len()).collect::<Vec<_>>()
    };
    let pairs = (0..boxes.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let holders = Vec::from_iter(shape.digits().iter().map(|digit| solved.cells_holding(digit)));
    let trades =
        Vec::from_iter(pairs.flat_map(|pair| holders.iter().map(move |&cells| (pair, cells))));
    let (mut regions, mut best) = (boxes.clone(), boxes.clone());
    for _ in 0..TRADES {
        let edges = Vec::from_iter(regions.iter().map(|&it| around(solved, it)));
        let touches = |&((a, b), cells): &((usize, usize), CellSet)| {
            edges[a].meets(regions[b] & cells) && edges[b].meets(regions[a] & cells)
        };
        let traded = random.shuffled(trades.iter().copied().filter(touches)).into_iter().find_map(
            |((a, b), cells)| {
                let after = [(a, b), (b, a)]
                    .map(|(own, other)| (regions[own] - cells) | (regions[other] & cells));
                after
                    .iter()
                    .all(|&it| shape.patches(it, &|_, _| true).len() == 1)
                    .then_some((a, b, after))
            },
        );
        let (a, b, after) = traded?;
        [regions[a], regions[b]] = after;
        if moved(&regions).iter().sum::<usize>() > moved(&best).iter().sum() {
            best.clone_from(&regions);
        }
    }
    let is_irregular =
        moved(&best).iter().sum::<usize>() >= FEWEST_MOVED && !moved(&best).contains(&0);
    is_irregular.then(|| {
        best.into_iter().map(|cells| Rule::Region { cells: cell_numbers(cells) }).collect()
    })
}

/// From single cells, the smallest cage joins a neighbour until they are few enough.
fn cages(count: usize, solved: &Board, random: &mut Random) -> Vec<Rule> {
    let digits =
        |cells: CellSet| -> DigitSet { cells.iter().filter_map(|it| solved.get(it)).collect() };
    let (mut growing, mut done) =
        (random.shuffled(solved.filled().iter().map(CellSet::of)), Vec::new());
    while let Some(index) = (0..growing.len()).min_by_key(|&it| growing[it].len()) {
        let cage = growing.remove(index);
        let is_wanted = cage.len() == 1 || growing.len() + done.len() >= count;
        let edge = around(solved, cage);
        let can_join = |&it: &usize| {
            let both = growing[it] | cage;
            growing[it].meets(edge)
                && both.len() <= LARGEST_CAGE
                && digits(both).len() == both.len()
        };
        let partners = random.shuffled((0..growing.len()).filter(|_| is_wanted).filter(can_join));
        match partners.into_iter().min_by_key(|&it| growing[it].len().max(2)) {
            Some(partner) => growing[partner] |= cage,
            None => done.push(cage),
        }
    }
    done.into_iter()
        .map(|cells| Rule::Cage { cells: cell_numbers(cells), sum: Some(digits(cells).total()) })
        .collect()
}

fn dots(count: usize, solved: &Board, random: &mut Random) -> Vec<Rule> {
    let dot = |pair: [Cell; 2]| {
        let [a, b] = [solved.get(pair[0])?, solved.get(pair[1])?].map(|digit| digit.value());
        match (b == 2 * a, b == a + 1) {
            (true, _) => Some(Rule::Ratio { cells: pair.map(Cell::number), factor: 2 }),
            (_, true) => Some(Rule::Difference { cells: pair.map(Cell::number), difference: 1 }),
            _ => None,
        }
    };
    let pairs = |cell| solved.shape().neighbours(cell).iter().map(move |other| [cell, other]);
    let mut dots = random.shuffled(solved.filled().iter().flat_map(pairs).filter_map(dot));
    dots.truncate(count);
    dots
}

/// `fits` judges the start of a line, and is told whether that is all of it.
type Fits<'a> = &'a dyn Fn(&[Cell], bool) -> bool;

/// Lines that share no cell. No more than half have any one length.
fn lines(
    count: usize,
    lengths: &[usize],
    solved: &Board,
    random: &mut Random,
    fits: Fits,
) -> Option<Vec<Vec<Cell>>> {
    let (mut free, mut lines) = (solved.filled(), Vec::new());
    for &length in lengths {
        let most = count.min(lines.len() + count.div_ceil(2));
        for start in random.shuffled(free) {
            if lines.len() < most
                && free.contains(start)
                && let Some(line) = extended(vec![start], length, free, solved, random, fits)
            {
                free -= line.iter().copied().collect();
                lines.push(line);
            }
        }
    }
    (lines.len() + 1 >= count).then_some(lines)
}

fn extended(
    line: Vec<Cell>,
    length: usize,
    free: CellSet,
    solved: &Board,
    random: &mut Random,
    fits: Fits,
) -> Option<Vec<Cell>> {
    let (last, is_whole) = (*line.last()?, line.len() == length);
    if !fits(&line, is_whole) {
        return None;
    } else if is_whole {
        return Some(line);
    }
    let (free, steps) =
        (free.without(last), random.shuffled(solved.shape().neighbours(last) & free));
    steps.into_iter().find_map(|next| {
        extended([&line[..], &[next]].concat(), length, free, solved, random, fits)
    })
}
