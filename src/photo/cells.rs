//! Cuts a grid into its cells, along lines that a curved page has bent.

use image::imageops::{grayscale, interpolate_bilinear, invert};
use image::{GrayImage, Pixel, Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};

use super::grid::{ink_of, projection};
use super::network::SIDE;
use super::patch::Patch;
use super::reading::Corners;
use super::tint::{self, Tint};

/// The straightened grid has so many pixels to a cell, and half a cell around it.
pub const CELL: u32 = 40;
/// A line is looked for so many pixels to either side of its place.
const REACH: i32 = 14;
/// What it costs a line to move by a pixel from one cell to the next, and to lie a pixel from its place.
const BEND: f32 = 1.5;
const SHIFT: f32 = 0.15;
/// Heavier ink than this counts no more, or a digit would outweigh a thin line.
const FULL_INK: u8 = 30;

pub struct Cells {
    /// In reading order, dark on light.
    pub patches: Vec<Patch>,
    pub tints: Vec<Tint>,
    /// In the picture, they were light on dark.
    pub were_light: bool,
}

pub fn cut(picture: &RgbImage, corners: Corners, has_light_lines: bool) -> Option<Cells> {
    let mut flat = RgbImage::new(10 * CELL, 10 * CELL);
    let onto = projection(corners)?
        .invert()
        .and_then(Projection::translate(0.5, 0.5))
        .and_then(Projection::scale(CELL as f32, CELL as f32));
    warp_into(picture, onto, Interpolation::Bilinear, Border::Replicate, &mut flat);
    let mut lines = grayscale(&flat);
    if has_light_lines {
        invert(&mut lines);
    }
    let ink = ink_of(&lines, CELL / 6);
    let [columns, rows] = [true, false]
        .map(|is_upright| Vec::from_iter((0..10).map(|line| trace(&ink, line, is_upright))));
    let pixels = |cell: usize| {
        let (row, column) = (cell / 9, cell % 9);
        let between =
            |from: f32, to: f32, at: usize| from + (to - from) * (at as f32 + 0.5) / SIDE as f32;
        let pixel = |at: usize| {
            let x = between(columns[column][row], columns[column + 1][row], at % SIDE);
            let y = between(rows[row][column], rows[row + 1][column], at / SIDE);
            interpolate_bilinear(&flat, x, y).unwrap_or(Rgb([255; 3]))
        };
        Vec::from_iter((0..SIDE * SIDE).map(pixel))
    };
    let (cells, share) = (Vec::from_iter((0..81).map(pixels)), |it: u8| f32::from(it) / 255.0);
    let grey = |cell: &Vec<Rgb<u8>>| Patch(cell.iter().map(|it| share(it.to_luma()[0])).collect());
    let (patches, were_light) = dark_on_light(cells.iter().map(grey).collect());
    let tints = cells.iter().zip(&patches).map(|(cell, patch)| {
        tint::of(&Vec::from_iter(cell.iter().map(|it| it.0.map(share))), patch)
    });
    Some(Cells { tints: tints.collect(), patches, were_light })
}

/// Where the line passes each of nine cells: the way that meets the most ink with the least bending.
fn trace(ink: &GrayImage, line: u32, is_upright: bool) -> Vec<f32> {
    let place = (CELL / 2 + line * CELL) as i32;
    let strength = |cell: u32, shift: i32| {
        let at = |along: u32| {
            let across = (place + shift) as u32;
            let (x, y) = if is_upright { (across, along) } else { (along, across) };
            f32::from(ink.get_pixel(x, y).0[0].min(FULL_INK))
                + f32::from(ink.get_pixel(x, y).0[0]) / 20.0
        };
        let quarter = |part: u32| {
            (0..CELL / 4).map(|it| at(CELL / 2 + cell * CELL + part * CELL / 4 + it)).sum::<f32>()
        };
        (0..4).map(quarter).fold(f32::MAX, f32::min) / (CELL / 4) as f32
    };
    let mut ways = vec![(0.0, Vec::<i32>::new())];
    for cell in 0..9 {
        let longer = |shift: i32| {
            let worth = |(sum, way): &(f32, Vec<i32>)| {
                sum - BEND * way.last().map_or(0, |it| (it - shift).pow(2)) as f32 / 2.0
            };
            let best = ways.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
            Some((
                worth(best) + strength(cell, shift) - SHIFT * shift.abs() as f32,
                [&best.1[..], &[shift]].concat(),
            ))
        };
        ways = (-REACH..=REACH).filter_map(longer).collect();
    }
    let best = ways.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    best.1.into_iter().map(|shift| (place + shift) as f32).collect()
}

/// Also tells whether most were light. A cell that an app has picked out may be the other way round.
fn dark_on_light(cells: Vec<Patch>) -> (Vec<Patch>, bool) {
    let reaches = |cell: &Patch| {
        let middle = |it: [f32; 3]| [it[1] - it[0], it[2] - it[1]];
        [middle(cell.greys()), middle(cell.inverted().greys())]
    };
    // How far its marks lie from the paper, taken as dark on light and as light on dark.
    let depths = Vec::from_iter(
        cells
            .iter()
            .map(reaches)
            .map(|[plain, inverted]| [plain[0] - plain[1], inverted[0] - inverted[1]]),
    );
    let is_light = depths.iter().map(|it| it[1] - it[0]).sum::<f32>() > 0.0;
    let deepest = depths.iter().map(|it| it[usize::from(is_light)]).fold(0.0, f32::max);
    let turned = |(cell, depth): (Patch, [f32; 2])| {
        let is_odd =
            depth[usize::from(is_light)] < 0.0 && depth[usize::from(!is_light)] > deepest / 2.0;
        if is_light != is_odd { cell.inverted() } else { cell }
    };
    (cells.into_iter().zip(depths).map(turned).collect(), is_light)
}
