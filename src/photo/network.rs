//! A small convolutional network that tells what one cell holds. `scripts/retrain` makes its weights.

use nalgebra::DMatrix;

/// A cell's picture is so many pixels across.
pub const SIDE: usize = 28;

/// The classes: a blank; the digits 1 to 9 printed in Western numerals, printed in Persian or Arabic
/// ones, and handwritten; and print that is not upright.
pub const BLANK: usize = 0;
pub const WESTERN: usize = 1;
pub const EASTERN: usize = 10;
pub const WRITTEN: usize = 19;
pub const TURNED: usize = 28;
pub const CLASSES: usize = 29;

/// Each layer's kernel size, its channels, and whether it halves the picture.
const LAYERS: [(usize, usize, bool); 5] =
    [(5, 16, true), (3, 32, true), (3, 64, false), (3, 96, false), (1, CLASSES, false)];

/// A weight is stored in 16 bits, as so many steps to the unit.
pub const STEPS: f32 = 4096.0;

/// A column for each pixel, in reading order, and a row for each channel.
pub type Pixels = DMatrix<f32>;

pub struct Layer {
    pub kernel: usize,
    pub halves: bool,
    /// A row for each channel. The last column is the bias.
    pub weights: DMatrix<f32>,
}

pub struct Network {
    pub layers: Vec<Layer>,
}

impl Network {
    /// `weight` is asked for each in turn, and told how many inputs its channel has.
    pub fn new(mut weight: impl FnMut(usize) -> f32) -> Self {
        let mut inputs = 1;
        let layer = |(kernel, channels, halves)| {
            let width = kernel * kernel * std::mem::replace(&mut inputs, channels) + 1;
            Layer {
                kernel,
                halves,
                weights: DMatrix::from_fn(channels, width, |_, _| weight(width)),
            }
        };
        Self { layers: LAYERS.map(layer).into() }
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights =
            bytes.as_chunks().0.iter().map(|&it| f32::from(i16::from_le_bytes(it)) / STEPS);
        Self::new(|_| weights.next().unwrap_or(0.0))
    }

    /// The chance of each class.
    pub fn classify(&self, ink: &[f32]) -> Vec<f32> {
        let mut pixels = Pixels::from_row_slice(1, ink.len(), ink);
        for layer in &self.layers {
            pixels = layer.finish(&(&layer.weights * layer.windows(&pixels)));
        }
        softmax(pixels.as_slice())
    }
}

impl Layer {
    /// For each place of the kernel, where each of its rows starts among the pixels' values.
    pub fn rows(&self, pixels: &Pixels) -> impl Iterator<Item = usize> + use<> {
        let (kernel, channels, side) = (self.kernel, pixels.nrows(), pixels.ncols().isqrt());
        let places = side + 1 - kernel;
        let corners = (0..places * places).map(move |at| at / places * side + at % places);
        corners.flat_map(move |corner| (0..kernel).map(move |row| (corner + row * side) * channels))
    }

    /// A column for each place of the kernel: what lies under it, and a 1 for the bias.
    pub fn windows(&self, pixels: &Pixels) -> DMatrix<f32> {
        let (width, length, mut values) =
            (self.weights.ncols(), self.kernel * pixels.nrows(), Vec::new());
        for (index, start) in self.rows(pixels).enumerate() {
            values.extend_from_slice(&pixels.as_slice()[start..start + length]);
            if (index + 1) % self.kernel == 0 {
                values.push(1.0);
            }
        }
        DMatrix::from_vec(width, values.len() / width, values)
    }

    /// Where among the sums each value of the layer's output comes from.
    pub fn sources(&self, sums: &Pixels) -> Vec<usize> {
        let (channels, side, values) = (sums.nrows(), sums.ncols().isqrt(), sums.as_slice());
        if !self.halves {
            return Vec::from_iter(0..values.len());
        }
        let mut sources = Vec::with_capacity(values.len() / 4);
        for at in 0..side * side / 4 {
            let first = (at / (side / 2) * side + at % (side / 2)) * 2 * channels;
            for start in first..first + channels {
                let others =
                    [start + channels, start + side * channels, start + (side + 1) * channels];
                sources.push(
                    others
                        .into_iter()
                        .fold(start, |best, it| if values[it] > values[best] { it } else { best }),
                );
            }
        }
        sources
    }

    pub fn is_last(&self) -> bool {
        self.kernel == 1
    }

    pub fn finish(&self, sums: &Pixels) -> Pixels {
        let floor = if self.is_last() { f32::MIN } else { 0.0 };
        let values =
            Vec::from_iter(self.sources(sums).into_iter().map(|at| sums.as_slice()[at].max(floor)));
        Pixels::from_vec(sums.nrows(), values.len() / sums.nrows(), values)
    }
}

pub fn softmax(scores: &[f32]) -> Vec<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|it| (it - highest).exp()).sum();
    scores.iter().map(|it| (it - highest).exp() / total).collect()
}
