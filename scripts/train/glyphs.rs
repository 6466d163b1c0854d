//! The digits that cells are drawn from: those of open fonts, MNIST's, and pen strokes.

use std::fs;
use std::path::Path;

use ab_glyph::{Font, FontVec};
use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Ways of writing that are common in Europe and rare in MNIST, as strokes through points on a 10 × 10 grid.
const STROKES: [(usize, &str); 14] = [
    (1, "15 60 60 59"),
    (1, "24 60 60 59 | 29 89"),
    (1, "06 50 50 69"),
    (2, "12 40 81 65 19 19 47 99"),
    (3, "11 50 82 44 44 86 69 18"),
    (4, "50 16 16 96 | 63 69"),
    (4, "20 15 15 85 | 70 69"),
    (5, "20 24 24 73 88 49 18 | 20 90"),
    (6, "70 23 18 59 87 65 16"),
    (7, "10 80 80 49 | 25 95"),
    (7, "12 10 10 80 80 59 | 35 85"),
    (8, "71 40 12 86 69 19 16 72 71"),
    (9, "71 40 12 25 73 70 70 78 49 18"),
    (9, "71 30 13 45 71 71 69"),
];

/// Ink from 0 to 1, cut to its bounds.
pub struct Glyph {
    pub width: usize,
    pub height: usize,
    ink: Vec<f32>,
}

/// For each digit from 1 to 9.
pub type Digits = [Vec<Glyph>; 9];

#[derive(Default)]
pub struct Glyphs {
    pub western: Digits,
    pub eastern: Digits,
    /// MNIST, fonts that imitate handwriting, and strokes.
    pub written: [Digits; 3],
}

impl Glyph {
    fn new(width: usize, ink: &[f32]) -> Option<Self> {
        let inked = || (0..ink.len()).filter(|&at| ink[at] > 0.2);
        let (left, right) =
            (inked().map(|at| at % width).min()?, inked().map(|at| at % width).max()?);
        let rows = ink.chunks(width).take(inked().max()? / width + 1).skip(inked().min()? / width);
        let ink = Vec::from_iter(rows.flat_map(|row| &row[left..=right]).copied());
        Some(Self { width: right + 1 - left, height: ink.len() / (right + 1 - left), ink })
    }

    fn of_font(font: &FontVec, numeral: char) -> Option<Self> {
        let id = Some(font.glyph_id(numeral)).filter(|id| id.0 != 0)?;
        let outline = font
            .outline_glyph(id.with_scale(64.0 * font.height_unscaled() / font.units_per_em()?))?;
        let width = outline.px_bounds().width() as usize + 1;
        let mut ink = vec![0.0; width * (outline.px_bounds().height() as usize + 1)];
        outline.draw(|x, y, cover| ink[y as usize * width + x as usize] = cover.min(1.0));
        Self::new(width, &ink)
    }

    fn of_strokes(strokes: &str, random: &mut Pcg32) -> Option<Self> {
        let (mut ink, pen) = (vec![0.0_f32; 56 * 56], random.random_range(1.0..3.5));
        for stroke in strokes.split('|') {
            let mut points: Vec<[f32; 2]> = Vec::new();
            let names = Vec::from_iter(stroke.split_whitespace().map(str::as_bytes));
            for (index, name) in names.iter().enumerate() {
                let moved = [(0, 3.5), (1, 4.4)].map(|(axis, scale)| {
                    8.0 + scale * (f32::from(name[axis] - b'0') + random.random_range(-0.9..0.9))
                });
                // A point that comes twice is a sharp corner.
                points.push(if index > 0 && names[index - 1] == *name {
                    points[index - 1]
                } else {
                    moved
                });
            }
            for _ in 0..6 {
                let cut = |pair: &[[f32; 2]]| {
                    [0.25, 0.75].map(|share| {
                        [0, 1].map(|axis| pair[0][axis] + share * (pair[1][axis] - pair[0][axis]))
                    })
                };
                points = [points[0]]
                    .into_iter()
                    .chain(points.windows(2).flat_map(cut))
                    .chain(points.last().copied())
                    .collect();
            }
            for [x, y] in points {
                for at in (0..49).map(|it| (y as usize + it / 7 - 3) * 56 + x as usize + it % 7 - 3)
                {
                    ink[at] = ink[at]
                        .max((pen - ((at % 56) as f32 - x).hypot((at / 56) as f32 - y)).min(1.0));
                }
            }
        }
        Self::new(56, &ink)
    }

    /// Between pixels too, counted from the middle.
    pub fn at(&self, x: f32, y: f32) -> f32 {
        let (x, y) = (x + self.width as f32 / 2.0 + 0.5, y + self.height as f32 / 2.0 + 0.5);
        if x < 0.0 || y < 0.0 || x >= (self.width + 1) as f32 || y >= (self.height + 1) as f32 {
            return 0.0;
        }
        let (column, row) = (x as usize, y as usize);
        let pixel = |column: usize, row: usize| {
            let is_inside = (1..=self.width).contains(&column) && (1..=self.height).contains(&row);
            if is_inside { self.ink[(row - 1) * self.width + column - 1] } else { 0.0 }
        };
        let (right, down) = (x - column as f32, y - row as f32);
        let along = |row| pixel(column, row) * (1.0 - right) + pixel(column + 1, row) * right;
        along(row) * (1.0 - down) + along(row + 1) * down
    }
}

impl Glyphs {
    pub fn load(data: &Path) -> Result<Self> {
        let mut glyphs = Self::default();
        add_fonts(&data.join("western"), &['1'], &mut glyphs.western)?;
        add_fonts(&data.join("eastern"), &['\u{661}', '\u{6f1}'], &mut glyphs.eastern)?;
        add_fonts(&data.join("written"), &['1'], &mut glyphs.written[1])?;

        let read =
            |name: &str| fs::read(data.join(name)).with_context(|| format!("cannot read {name}"));
        let (images, labels) = (read("train-images-idx3-ubyte")?, read("train-labels-idx1-ubyte")?);
        for (image, &label) in images[16..].chunks(28 * 28).zip(&labels[8..]).filter(|it| *it.1 > 0)
        {
            let ink = Vec::from_iter(image.iter().map(|&it| f32::from(it) / 255.0));
            glyphs.written[0][usize::from(label) - 1].extend(Glyph::new(28, &ink));
        }
        let mut random = Pcg32::seed_from_u64(1);
        for (digit, strokes) in STROKES.into_iter().flat_map(|it| [it; 500]) {
            glyphs.written[2][digit - 1].extend(Glyph::of_strokes(strokes, &mut random));
        }
        Ok(glyphs)
    }
}

/// `ones` are the first numerals of the scripts to take.
fn add_fonts(folder: &Path, ones: &[char], digits: &mut Digits) -> Result<()> {
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    for file in files {
        let font = FontVec::try_from_vec(fs::read(&file)?)?;
        for (numeral, at) in ones.iter().flat_map(|&one| (one..).zip(0..9)) {
            digits[at].extend(Glyph::of_font(&font, numeral));
        }
    }
    Ok(())
}
