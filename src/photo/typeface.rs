//! Tells print from handwriting by the whole grid: its printed digits are alike in size, place, depth,
//! shape and colour, and written ones differ from them.

use super::network::SIDE;
use super::reading::Chances;
use super::tint::Tint;

/// A cell this likely to be print shows what the grid's print is like.
const SURE: f32 = 0.9;
/// For each trait, the least spread that print has.
const LEAST_SPREADS: [f32; 6] = [0.45, 0.6, 0.09, 0.25, 0.06, 0.06];
/// The traits from this one on are colours.
const COLOURS: usize = 4;
/// No one trait makes print more than so many times likelier, or less likely. Blur and creases
/// change a digit's shape more than its colour.
const MOST_ODDS: [f32; 2] = [12.0, 50.0];
/// Where too little handwriting shows, it is taken to spread so many times as widely.
const WIDER: f32 = 3.5;
/// Ink is measured this far from a cell's edges, clear of the lines.
const EDGE: usize = 3;

/// A digit's ink without the lines beside it, and its middle.
struct Mark {
    ink: Vec<f32>,
    middle: [f32; 2],
}

impl Mark {
    fn of(ink: &[f32]) -> Self {
        let is_inner =
            |at: usize| [at % SIDE, at / SIDE].iter().all(|it| (EDGE..SIDE - EDGE).contains(it));
        let ink = Vec::from_iter(
            (0..ink.len())
                .map(|at| if is_inner(at) { (ink[at] - 0.3).clamp(0.0, 0.6) } else { 0.0 }),
        );
        let mean = |place: fn(usize) -> usize| {
            (0..ink.len()).map(|at| ink[at] * place(at) as f32).sum::<f32>()
                / (ink.iter().sum::<f32>() + 1e-3)
        };
        Self { middle: [mean(|at| at % SIDE), mean(|at| at / SIDE)], ink }
    }

    /// How many rows have ink, and the middle one of those.
    fn height(&self) -> [f32; 2] {
        let rows = Vec::from_iter(
            self.ink.chunks(SIDE).map(|row| row.iter().copied().fold(0.0, f32::max).min(0.3) / 0.3),
        );
        let height: f32 = rows.iter().sum();
        [
            height,
            (0..).zip(rows).map(|(at, share)| at as f32 * share).sum::<f32>() / (height + 1e-3),
        ]
    }

    /// From 0 for the same shape, to 1.
    fn unlikeness(&self, other: &Self) -> f32 {
        let length = |it: &Self| it.ink.iter().map(|it| it * it).sum::<f32>().sqrt() + 1e-3;
        let [across, down] =
            [0, 1].map(|axis| (other.middle[axis] - self.middle[axis]).floor() as isize);
        let overlap = |step: isize| {
            let moved = |at: usize| {
                other.ink.get(at.checked_add_signed(down * SIDE as isize + across + step)?)
            };
            (0..self.ink.len()).map(|at| self.ink[at] * moved(at).unwrap_or(&0.0)).sum::<f32>()
        };
        1.0 - [0, 1, SIDE as isize, SIDE as isize + 1].map(overlap).into_iter().fold(0.0, f32::max)
            / (length(self) * length(other))
    }
}

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().filter(|_| values.len() >= 5)
}

/// How one trait is spread over some digits.
#[derive(Clone, Copy)]
struct Spread {
    middle: f32,
    width: f32,
}

impl Spread {
    fn of(values: &[f32], least: f32) -> Option<Self> {
        let middle = median(values.iter().copied())?;
        Some(Self {
            middle,
            width: median(values.iter().map(|it| 1.5 * (it - middle).abs()))?.max(least),
        })
    }

    /// With long tails, since a crease or a stain can put any digit far out.
    fn density(self, value: f32) -> f32 {
        (1.0 + ((value - self.middle) / self.width).powi(2) / 4.0).powf(-2.5) / self.width
    }
}

/// Shifts each cell's chances between print and handwriting.
pub fn weigh(cells: &mut [Chances], inks: &[Vec<f32>], depths: &[f32], tints: &[Tint]) {
    let marks = Vec::from_iter(inks.iter().map(|ink| Mark::of(ink)));
    let digit = |at: usize| {
        (0..9).max_by(|&a, &b| cells[at].printed[a].total_cmp(&cells[at].printed[b])).unwrap_or(0)
    };
    let sure = Vec::from_iter((0..cells.len()).filter(|&at| cells[at].printed[digit(at)] > SURE));
    let traits = |at: usize| {
        let twins = sure.iter().filter(|&&it| it != at && digit(it) == digit(at));
        let unlikeness = twins.map(|&it| marks[at].unlikeness(&marks[it])).min_by(f32::total_cmp);
        let [height, middle] = marks[at].height();
        [
            Some(height),
            Some(middle),
            Some((depths[at] + 0.01).ln()),
            unlikeness.map(|it| (it + 0.02).ln()),
            Some(tints[at][0]),
            Some(tints[at][1]),
        ]
    };
    let traits = Vec::from_iter((0..cells.len()).map(traits));

    // Where nothing is plainly handwritten, a doubtful digit is hardly so either.
    let is_written = |at: &usize| cells[*at].written.iter().sum::<f32>() > 0.99;
    let written = Vec::from_iter((0..cells.len()).filter(is_written));
    let prior = ((sure.len() + 1) as f32 / (written.len() as f32 + 0.3)).clamp(0.5, 60.0);
    let mut odds = vec![prior; cells.len()];
    for (index, least) in LEAST_SPREADS.into_iter().enumerate() {
        let among = |cells: &[usize]| {
            Spread::of(&Vec::from_iter(cells.iter().filter_map(|&at| traits[at][index])), least)
        };
        let Some(print) = among(&sure) else { continue };
        let hand = match among(&written) {
            Some(hand) => Spread { width: hand.width.max(print.width), ..hand },
            None if index >= COLOURS => continue,
            None => Spread { width: WIDER * print.width, ..print },
        };
        for (odds, value) in
            odds.iter_mut().zip(&traits).filter_map(|(odds, it)| Some((odds, it[index]?)))
        {
            // No digit is too like its twin.
            let value = if index == 3 { value.max(print.middle) } else { value };
            let most = MOST_ODDS[usize::from(index >= COLOURS)];
            *odds *= (print.density(value) / hand.density(value)).clamp(1.0 / most, most);
        }
    }
    for (cell, odds) in cells.iter_mut().zip(odds) {
        let (printed, written) =
            (cell.printed.iter().sum::<f32>(), cell.written.iter().sum::<f32>());
        let scale = (printed + written) / (odds * printed + written);
        (cell.printed, cell.written) =
            (cell.printed.map(|it| it * odds * scale), cell.written.map(|it| it * scale));
    }
}
