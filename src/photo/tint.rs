//! The colour of a cell's ink. A pen is seldom as black as print, and apps colour a player's digits.

use super::patch::{Patch, is_inner};
use super::reading::Chances;

/// How much redder than blue the ink is, and how much greener than both. Grey is `[0, 0]`.
pub type Tint = [f32; 2];

/// Ink is measured this far from a cell's edges, clear of the lines.
const EDGE: usize = 5;
/// Print this far from the clues' colour has another colour, and print this near has theirs.
const OTHER: f32 = 0.4;
const SAME: f32 = 0.15;
/// The share of such print that is a clue all the same.
const COLOURED_CLUES: f32 = 0.005;
/// No puzzle has fewer.
const FEWEST_CLUES: usize = 17;

fn distance(a: Tint, b: Tint) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// The mean of the chosen pixels, less those near the cell's edges.
fn mean_colour(colours: &[[f32; 3]], is_chosen: impl Fn(usize) -> bool) -> [f32; 3] {
    let chosen: Vec<usize> =
        (0..colours.len()).filter(|&at| is_inner(at, EDGE) && is_chosen(at)).collect();
    let count = chosen.len().max(1) as f32;
    [0, 1, 2].map(|part| chosen.iter().map(|&at| colours[at][part]).sum::<f32>() / count)
}

/// `colours` are the patch's pixels in red, green and blue, from 0 to 1.
pub fn of(colours: &[[f32; 3]], patch: &Patch) -> Tint {
    let ink = patch.ink(0.0);
    let mut paper = mean_colour(colours, |at| ink[at] < 0.15);
    let mut mark = mean_colour(colours, |at| ink[at] > 0.6);
    if mark.iter().sum::<f32>() > paper.iter().sum() {
        paper = paper.map(|part| 1.0 - part);
        mark = mark.map(|part| 1.0 - part);
    }
    let tint = |[red, green, blue]: [f32; 3]| {
        let all = (red + green + blue) / 3.0 + 0.01;
        [(blue - red) / all, ((red + blue) / 2.0 - green) / all]
    };
    // Black takes an equal share of each colour from coloured paper, or in a JPEG an equal amount.
    let share = tint([0, 1, 2].map(|part| (paper[part] - mark[part]) / (paper[part] + 0.05)));
    let amount = tint([0, 1, 2].map(|part| paper[part] - mark[part]));
    if distance(share, [0.0; 2]) < distance(amount, [0.0; 2]) { share } else { amount }
}

/// Where enough print is of one plain colour, print of another is the player's, as in a screenshot.
pub fn find_typed_entries(cells: &mut [Chances], tints: &[Tint]) {
    let is_print = |at: &usize| cells[*at].printed.iter().sum::<f32>() > 0.5;
    let mut print: Vec<_> = (0..cells.len()).filter(is_print).collect();
    print.sort_by(|&a, &b| distance(tints[a], [0.0; 2]).total_cmp(&distance(tints[b], [0.0; 2])));
    let Some(&plain) = print.get(FEWEST_CLUES / 2) else { return };
    let away = |at: usize| distance(tints[at], tints[plain]);
    let same = print.iter().filter(|&&at| away(at) < SAME).count();
    let between = print.iter().filter(|&&at| (SAME..OTHER).contains(&away(at))).count();
    // Print between the two colours shows that they are only a camera's uneven colours.
    if same < FEWEST_CLUES || between > 2 {
        return;
    }
    for at in print.into_iter().filter(|&at| away(at) >= OTHER) {
        let Chances { printed, written, .. } = &mut cells[at];
        for (printed, written) in printed.iter_mut().zip(written) {
            *written += *printed * (1.0 - COLOURED_CLUES);
            *printed *= COLOURED_CLUES;
        }
    }
}
