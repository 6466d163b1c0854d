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
        let mut layers = Vec::new();
        for (kernel, channels, halves) in LAYERS {
            let width = kernel * kernel * inputs + 1;
            let weights = DMatrix::from_fn(channels, width, |_, _| weight(width));
            layers.push(Layer { kernel, halves, weights });
            inputs = channels;
        }
        Self { layers }
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (pairs, _) = bytes.as_chunks();
        let mut weights = pairs.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / STEPS);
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
        let kernel = self.kernel;
        let channels = pixels.nrows();
        let side = pixels.ncols().isqrt();
        let places = side + 1 - kernel;
        let corners = (0..places * places).map(move |at| at / places * side + at % places);
        corners.flat_map(move |corner| (0..kernel).map(move |row| (corner + row * side) * channels))
    }

    /// A column for each place of the kernel: what lies under it, and a 1 for the bias.
    pub fn windows(&self, pixels: &Pixels) -> DMatrix<f32> {
        let width = self.weights.ncols();
        let length = self.kernel * pixels.nrows();
        let mut values = Vec::new();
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
        let channels = sums.nrows();
        let side = sums.ncols().isqrt();
        let values = sums.as_slice();
        if !self.halves {
            return (0..values.len()).collect::<Vec<_>>();
        }
        let mut sources = Vec::with_capacity(values.len() / 4);
        for at in 0..side * side / 4 {
            let first = (at / (side / 2) * side + at % (side / 2)) * 2 * channels;
            for start in first..first + channels {
                let others =
                    [start + channels, start + side * channels, start + (side + 1) * channels];
                // The highest of four neighbouring pixels is kept.
                let mut best = start;
                for other in others {
                    if values[other] > values[best] {
                        best = other;
                    }
                }
                sources.push(best);
            }
        }
        sources
    }

    pub fn is_last(&self) -> bool {
        self.kernel == 1
    }

    /// The layer's output: halved if it halves, and with no value below zero unless it is the last.
    pub fn finish(&self, sums: &Pixels) -> Pixels {
        let floor = if self.is_last() { f32::MIN } else { 0.0 };
        let values: Vec<_> =
            self.sources(sums).into_iter().map(|at| sums.as_slice()[at].max(floor)).collect();
        Pixels::from_vec(sums.nrows(), values.len() / sums.nrows(), values)
    }
}

pub fn softmax(scores: &[f32]) -> Vec<f32> {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - highest).exp()).sum();
    scores.iter().map(|score| (score - highest).exp() / total).collect()
}
