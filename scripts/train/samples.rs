//! Draws a cell as a camera might see it.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::glyphs::{Digits, Glyphs};
use crate::network::{BLANK, EASTERN, SIDE, TURNED, WESTERN, WRITTEN};
use crate::patch::Patch;

/// It is drawn at twice its size.
const SIZE: usize = 2 * SIDE;

/// How a digit lies in its cell. Lengths are shares of the cell.
#[derive(Clone, Copy)]
struct Pose {
    middle: [f32; 2],
    height: f32,
    stretch: f32,
    angle: f32,
    slant: f32,
    /// How far a shaky hand strays.
    wobble: f32,
    /// Ink below this is dropped, which thins the strokes.
    cut: f32,
    depth: f32,
}

struct Cell<'a> {
    ink: Vec<f32>,
    random: &'a mut Pcg32,
}

/// A cell's ink, and its class.
pub fn sample(glyphs: &Glyphs, random: &mut Pcg32) -> (Vec<f32>, usize) {
    let mut cell = Cell { ink: vec![0.0; SIZE * SIZE], random };
    let digit = cell.random.random_range(0..9);
    let class = match cell.random.random_range(0..100) {
        0..14 => BLANK,
        14..44 => WESTERN + digit,
        44..56 => EASTERN + digit,
        56..92 => WRITTEN + digit,
        _ => TURNED,
    };
    match class {
        BLANK => {}
        WESTERN..EASTERN => cell.print(&glyphs.western, digit, 0.0),
        EASTERN..WRITTEN => cell.print(&glyphs.eastern, digit, 0.0),
        WRITTEN..TURNED => cell.write(glyphs, digit),
        _ => {
            // Some digits still look like digits upside down, so those get only quarter turns.
            let (digits, upright) = if cell.chance(0.7) {
                (&glyphs.western, [6, 8, 9])
            } else {
                (&glyphs.eastern, [1, 7, 8])
            };
            let choices = if upright.contains(&(digit + 1)) { 2 } else { 3 };
            let turns = [1.0, 3.0, 2.0][cell.random.random_range(0..choices)];
            cell.print(digits, digit, turns * std::f32::consts::FRAC_PI_2);
        }
    }
    let share_with_marks = match class {
        BLANK => 0.5,
        WRITTEN..TURNED => 0.12,
        _ => 0.0,
    };
    if cell.chance(share_with_marks) {
        cell.pencil_marks(glyphs, class == BLANK);
    }
    if cell.chance(0.2) {
        // Print on the back of the page shows through.
        let middle = [cell.about(0.5, 0.4), cell.about(0.5, 0.4)];
        let depth = cell.about(0.1, 0.08);
        let pose = cell.upright();
        let other = cell.random.random_range(0..9);
        cell.draw(&glyphs.western, other, Pose { middle, stretch: -1.0, depth, ..pose });
    }
    if cell.chance(0.15) {
        cell.blemish();
    }
    cell.lines();
    (cell.photograph(), class)
}

impl Cell<'_> {
    fn chance(&mut self, share: f64) -> bool {
        self.random.random_bool(share)
    }

    /// Most often near the middle of its range.
    fn about(&mut self, middle: f32, reach: f32) -> f32 {
        middle + reach * (self.random.random::<f32>() - self.random.random::<f32>())
    }

    fn upright(&mut self) -> Pose {
        Pose {
            middle: [self.about(0.5, 0.11), self.about(0.5, 0.14)],
            height: self.about(0.57, 0.25),
            stretch: self.about(1.0, 0.25),
            angle: self.about(0.0, 0.07),
            slant: self.about(0.0, 0.06),
            wobble: 0.0,
            cut: 0.0,
            depth: 1.0,
        }
    }

    fn print(&mut self, digits: &Digits, digit: usize, turn: f32) {
        let pose = self.upright();
        self.draw(digits, digit, Pose { angle: pose.angle + turn, ..pose });
    }

    fn write(&mut self, glyphs: &Glyphs, digit: usize) {
        let source = [0, 0, 0, 0, 1, 2, 2][self.random.random_range(0..7)];
        let pose = Pose {
            middle: [self.about(0.5, 0.17), self.about(0.5, 0.17)],
            height: self.about(0.64, 0.32),
            stretch: self.about(0.95, 0.3),
            angle: self.about(0.0, 0.15),
            slant: self.about(if source == 0 { 0.0 } else { 0.12 }, 0.3),
            wobble: if source == 1 { 0.03 } else { 0.008 },
            cut: if source == 0 { self.about(0.1, 0.7).max(0.0) } else { 0.0 },
            depth: self.about(0.95, 0.45),
        };
        self.draw(&glyphs.written[source], digit, pose);
    }

    /// Draws an app's printed marks, or handwritten ones. Beside a digit, they keep to the corners.
    fn pencil_marks(&mut self, glyphs: &Glyphs, is_blank: bool) {
        let is_printed = self.chance(0.4);
        let height = self.about(0.21, 0.08);
        let depth = self.about(0.75, 0.5);
        let (digits, stray) =
            if is_printed { (&glyphs.western, 0.01) } else { (&glyphs.written[0], 0.08) };
        let share = self.random.random_range(0.1..0.6);
        for digit in 0..9 {
            if self.chance(share) && (is_blank || (digit % 2 == 0 && digit != 4)) {
                let middle = [digit % 3, digit / 3]
                    .map(|place| self.about(0.21 + 0.29 * place as f32, stray));
                let pose = self.upright();
                let shown = if is_printed { digit } else { self.random.random_range(0..9) };
                self.draw(digits, shown, Pose { middle, height, depth, ..pose });
            }
        }
    }

    fn draw(&mut self, digits: &Digits, digit: usize, pose: Pose) {
        let Some(glyph) = digits[digit].choose(self.random) else { return };
        let scale = (glyph.height as f32).max(0.9 * glyph.width as f32) / pose.height;
        let (sin, cos) = pose.angle.sin_cos();
        let phase = self.about(0.0, 9.0);
        let waves: Vec<_> =
            (0..SIZE).map(|at| pose.wobble * (phase + at as f32 / 5.0).sin()).collect();
        for (at, ink) in self.ink.iter_mut().enumerate() {
            let x = ((at % SIZE) as f32 + 0.5) / SIZE as f32 - pose.middle[0] + waves[at / SIZE];
            let y = ((at / SIZE) as f32 + 0.5) / SIZE as f32 - pose.middle[1] + waves[at % SIZE];
            let (x, y) = (cos * x - sin * y, sin * x + cos * y);
            let cover = glyph.at((x + pose.slant * y) * scale / pose.stretch, y * scale);
            *ink = ink.max(pose.depth * (cover - pose.cut) / (1.0 - pose.cut));
        }
    }

    /// A crease, a shadow's edge or a stain.
    fn blemish(&mut self) {
        let kind = self.random.random_range(0..3);
        let depth = self.about(0.35, 0.35);
        let reach = self.about(2.5, 2.0);
        let middle = [self.about(28.0, 25.0), self.about(28.0, 25.0)];
        let (sin, cos) = self.about(0.0, 6.3).sin_cos();
        for (at, ink) in self.ink.iter_mut().enumerate() {
            let x = (at % SIZE) as f32 - middle[0];
            let y = (at / SIZE) as f32 - middle[1];
            let from_crease = (x * sin + y * cos).abs();
            let from_shadow = (x * sin + y * cos).max(0.0);
            let from_stain = x.hypot(y) / 4.0;
            let away = [from_crease, from_shadow, from_stain][kind];
            *ink += (1.0 - *ink).max(0.0) * depth / (1.0 + (away / reach).powi(4));
        }
    }

    fn lines(&mut self) {
        for side in 0..4 {
            let place = self.about(0.0, 4.5);
            let slope = self.about(0.0, 0.06);
            let reach = self.random.random_range(0.8..4.0);
            let depth = self.random.random_range(0.0..1.1);
            for (along, across) in
                (0..SIZE).flat_map(|along| (0..11).map(move |across| (along, across)))
            {
                let cover = (reach
                    - (across as f32 - place - slope * (along as f32 - SIDE as f32)).abs())
                .clamp(0.0, 1.0);
                let across = if side < 2 { across } else { SIZE - 1 - across };
                let ink = &mut self.ink
                    [if side % 2 == 0 { along * SIZE + across } else { across * SIZE + along }];
                *ink = ink.max(depth * cover);
            }
        }
    }

    /// Blurred, perhaps sharpened again, unevenly lit and grainy.
    fn photograph(mut self) -> Vec<f32> {
        let block = |at: usize| {
            [0, 1, SIZE, SIZE + 1]
                .map(|offset| self.ink[at / SIDE * 2 * SIZE + at % SIDE * 2 + offset])
        };
        let small: Vec<_> =
            (0..SIDE * SIDE).map(|at| block(at).iter().sum::<f32>() / 4.0).collect();
        let blur = self.about(0.6, 1.3).abs() + 0.1;
        let weight = self.about(0.0, 0.5).exp();
        let spread = [0, 1].map(|_| blur * self.about(1.0, 0.3));
        let soft: Vec<_> =
            blurred(&small, spread).into_iter().map(|ink| ink.max(0.0).powf(weight)).collect();
        let halo = blurred(&soft, [1.5; 2]);
        let sharpening = self.about(0.0, 1.0).max(0.0);
        let noise: Vec<_> = (0..SIDE * SIDE).map(|_| self.about(0.0, 1.0)).collect();
        let noise = blurred(&noise, [self.about(0.6, 0.4); 2]);
        let grain = self.about(0.05, 0.25).abs();
        let light = [self.about(0.0, 0.008), self.about(0.0, 0.008)];
        let contrast = self.about(0.45, 0.25);
        // Blur takes depth from every digit of a grid alike.
        let fading = 1.0 / (1.0 + 0.4 * blur * blur);
        let grey = |at: usize| {
            let shade =
                light[0] * (at % SIDE) as f32 + light[1] * (at / SIDE) as f32 + grain * noise[at];
            0.8 * (1.0
                - contrast * (soft[at] + sharpening * (soft[at] - halo[at]) + fading * shade))
        };
        Patch((0..SIDE * SIDE).map(grey).collect()).ink(contrast * fading * self.about(1.0, 0.35))
    }
}

/// A Gaussian blur, across and then down.
fn blurred(values: &[f32], spread: [f32; 2]) -> Vec<f32> {
    let [across, down] = spread;
    blurred_and_transposed(&blurred_and_transposed(values, across), down)
}

/// Blurs each row, and swaps rows and columns.
fn blurred_and_transposed(values: &[f32], spread: f32) -> Vec<f32> {
    let weights: [f32; 7] = std::array::from_fn(|at| {
        (-(at as f32 - 3.0).powi(2) / (2.0 * spread * spread)).exp().max(1e-9)
    });
    let total: f32 = weights.iter().sum();

    let near = |at: usize, step: usize| {
        values[at % SIDE * SIDE + (at / SIDE + step).saturating_sub(3).min(SIDE - 1)]
    };
    (0..SIDE * SIDE)
        .map(|at| (0..7).map(|step| weights[step] * near(at, step)).sum::<f32>() / total)
        .collect()
}
