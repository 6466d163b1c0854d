//! Pixels in, and each cell's chances out.

use image::imageops::{grayscale, invert, thumbnail};
use image::{GrayImage, RgbImage};

use super::cells::{self, CELL, Cells};
use super::grid::{self, Found, ink_of};
use super::network::{BLANK, EASTERN, Network, TURNED, WESTERN, WRITTEN};
use super::patch::Patch;
use super::reading::{Chances, Corners, Reading};
use super::{tint, typeface};

const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// The grid is looked for in a picture of at most this size.
const SEARCH_SIZE: f32 = 640.0;
/// The share of its lines that a grid must show, and the share that ends the search.
const LEAST_SCORE: f32 = 0.4;
const GOOD_SCORE: f32 = 0.7;
/// What it is worth that lines and digits are both dark, or both light.
const SAME_SHADE: f32 = 0.35;
/// No puzzle has fewer clues, so at least this many cells have ink.
const FEWEST_CLUES: usize = 17;

/// `None` if the picture shows no 9×9 grid. `corners` tell where it is, as shares of the picture.
pub fn read(picture: &RgbImage, corners: Option<Corners>) -> Option<Reading> {
    if picture.width().min(picture.height()) < 64 {
        return None;
    }
    let (mut corners, Cells { patches: mut cells, mut tints, .. }) = locate(picture, corners)?;
    let (network, mut deepest) = (Network::from_bytes(WEIGHTS), cells.clone());
    deepest.sort_by_cached_key(|it| (-1000.0 * it.depth()) as i32);
    let usual = deepest[FEWEST_CLUES * 2 / 3].depth();
    for _ in 0..quarter_turns(&network, &deepest[..FEWEST_CLUES], usual) {
        let before = |at: usize| at % 9 * 9 + 8 - at / 9;
        (cells, tints) = (0..81).map(|at| (cells[before(at)].turned(), tints[before(at)])).unzip();
        corners.rotate_left(1);
    }
    let inks = Vec::from_iter(cells.iter().map(|cell| cell.ink(usual)));
    let mut chances = chances(&Vec::from_iter(inks.iter().map(|ink| network.classify(ink))));
    typeface::weigh(&mut chances, &inks, &Vec::from_iter(cells.iter().map(Patch::depth)), &tints);
    tint::find_typed_entries(&mut chances, &tints);
    Some(Reading { corners, cells: chances })
}

fn shrunk(picture: &RgbImage, scale: f32) -> RgbImage {
    let scaled = |length: u32| ((length as f32 * scale) as u32).max(1);
    if scale < 1.0 {
        thumbnail(picture, scaled(picture.width()), scaled(picture.height()))
    } else {
        picture.clone()
    }
}

fn in_pixels(corners: Corners, (width, height): (u32, u32)) -> Corners {
    corners.map(|(x, y)| (x * width as f32 - 0.5, y * height as f32 - 0.5))
}

/// The grid's corners, and its cells.
fn locate(picture: &RgbImage, given: Option<Corners>) -> Option<(Corners, Cells)> {
    let mut small =
        grayscale(&shrunk(picture, SEARCH_SIZE / picture.width().max(picture.height()) as f32));
    let (width, height) = (small.width() as f32, small.height() as f32);
    let look = |small: &GrayImage, has_light_lines: bool| {
        let ink = ink_of(small, 6);
        let Found { corners, score } = match given.map(|it| in_pixels(it, small.dimensions())) {
            Some(corners) => grid::is_gridlike(corners)
                .then(|| Found { corners, score: grid::score(&ink, corners) }),
            None => grid::find(&ink).filter(|it| it.score >= LEAST_SCORE),
        }?;
        let corners = corners.map(|(x, y)| ((x + 0.5) / width, (y + 0.5) / height));
        // Straightening would skip over thin strokes that are much larger than it needs.
        let [first, _, opposite, _] = in_pixels(corners, picture.dimensions());
        let diagonal = (first.0 - opposite.0).hypot(first.1 - opposite.1);
        let fitted = shrunk(picture, 14.0 * CELL as f32 / diagonal);
        let cells = cells::cut(&fitted, in_pixels(corners, fitted.dimensions()), has_light_lines)?;
        // The paper beside a line passes for a line of the other shade. The digits tell which is meant.
        let bonus = if cells.were_light == has_light_lines { SAME_SHADE } else { 0.0 };
        Some((score + bonus, (corners, cells)))
    };
    let dark = look(&small, false);
    let light = dark.as_ref().is_none_or(|it| it.0 < GOOD_SCORE + SAME_SHADE).then(|| {
        invert(&mut small);
        look(&small, true)
    });
    Some(dark.into_iter().chain(light.flatten()).max_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

/// How often the picture must be turned anticlockwise for these cells to stand upright.
fn quarter_turns(network: &Network, cells: &[Patch], usual: f32) -> usize {
    let (mut cells, mut best) = (cells.to_vec(), (f32::MIN, 0));
    for turns in 0..4 {
        let upright = |cell: &Patch| {
            let classes = network.classify(&cell.ink(usual));
            (classes[WESTERN..TURNED].iter().copied().fold(0.01, f32::max)).ln()
        };
        let sum: f32 = cells.iter().map(upright).sum();
        if sum > best.0 {
            best = (sum, turns);
        }
        cells = cells.iter().map(Patch::turned).collect();
    }
    best.1
}

/// A grid is printed in one kind of numerals, so the other kind's chances hardly count.
fn chances(cells: &[Vec<f32>]) -> Vec<Chances> {
    let total = |first: usize| cells.iter().flat_map(|it| &it[first..first + 9]).sum::<f32>();
    let is_eastern = total(EASTERN) > total(WESTERN);
    let of_cell = |classes: &Vec<f32>| {
        let digits = |first: usize| -> [f32; 9] { std::array::from_fn(|at| classes[first + at]) };
        let (printed, mut written) =
            (digits(if is_eastern { EASTERN } else { WESTERN }), digits(WRITTEN));
        let known = classes[BLANK] + printed.iter().chain(&written).sum::<f32>();
        // What is neither may be anything. The network has also seen little Persian or Arabic handwriting.
        let unknown = (1.0 - known).max(0.0).powi(4) * 0.02 + 1e-5;
        if is_eastern {
            let even = written.iter().sum::<f32>() / 9.0;
            written = written.map(|it| 0.6 * it + 0.4 * even);
        }
        let share = |chance: f32| (chance + unknown) / (known + 19.0 * unknown);
        Chances {
            blank: share(classes[BLANK]),
            printed: printed.map(share),
            written: written.map(share),
        }
    };
    cells.iter().map(of_cell).collect()
}
