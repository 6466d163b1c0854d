//! Backpropagation, with Adam.

use nalgebra::DMatrix;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use crate::glyphs::Glyphs;
use crate::network::{CLASSES, Network, Pixels, softmax};
use crate::samples::sample;

const SEED: u64 = 31;
const STEPS: u64 = 60_000;
/// A step's samples come in parts with their own seeds, so the number of cores changes nothing.
const PARTS: u64 = 2;
const PART_SIZE: usize = 24;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.02;
/// The share of each answer that is spread over all classes, so that the network is never quite sure.
const SMOOTHING: f32 = 0.002;

type Gradient = Vec<DMatrix<f32>>;

fn zeros(network: &Network) -> Gradient {
    network.layers.iter().map(|layer| &layer.weights * 0.0).collect()
}

pub fn train(glyphs: &Glyphs) -> Network {
    let mut random = Pcg32::seed_from_u64(SEED);
    let mut network =
        Network::new(|inputs| random.random_range(-1.0..1.0) * (5.0 / inputs as f32).sqrt());
    let mut means = zeros(&network);
    let mut squares = zeros(&network);
    let mut right = 0;
    for step in 1..=STEPS {
        let parts: Vec<Part> = (0..PARTS)
            .into_par_iter()
            .map(|part| learn_part(&network, glyphs, SEED + step * PARTS + part))
            .collect();
        let rate = RATE * (step as f32 / 200.0).min(1.0 - step as f32 / STEPS as f32);
        for (index, layer) in network.layers.iter_mut().enumerate() {
            let gradient: DMatrix<f32> = parts.iter().map(|part| &part.gradient[index]).sum();
            let moments = means[index].iter_mut().zip(squares[index].iter_mut());
            for ((weight, slope), (mean, square)) in
                layer.weights.iter_mut().zip(&gradient).zip(moments)
            {
                // The last terms keep a dead channel's moments from becoming slow, subnormal numbers.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.99 * *square + 0.01 * slope * slope + 1e-12;
                *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
            }
        }
        right += parts.iter().map(|part| part.right).sum::<usize>();
        if step % 1000 == 0 {
            let samples = 1000 * PARTS as usize * PART_SIZE;
            let share = 100.0 * right as f32 / samples as f32;
            right = 0;
            eprintln!("step {step} of {STEPS}: {share:.1}% right");
        }
    }
    network
}

/// What some samples teach, and how many of them the network had right.
struct Part {
    gradient: Gradient,
    right: usize,
}

fn learn_part(network: &Network, glyphs: &Glyphs, seed: u64) -> Part {
    let mut random = Pcg32::seed_from_u64(seed);
    let mut part = Part { gradient: zeros(network), right: 0 };
    for _ in 0..PART_SIZE {
        let (ink, class) = sample(glyphs, &mut random);
        if add_gradient(network, &ink, class, &mut part.gradient) {
            part.right += 1;
        }
    }
    part
}

/// Returns whether the network had the class right.
fn add_gradient(network: &Network, ink: &[f32], class: usize, gradient: &mut Gradient) -> bool {
    let mut pixels = Pixels::from_row_slice(1, ink.len(), ink);
    let mut passed = Vec::new();
    for layer in &network.layers {
        let windows = layer.windows(&pixels);
        let sums = &layer.weights * &windows;
        let output = layer.finish(&sums);
        passed.push((std::mem::replace(&mut pixels, output), windows, sums));
    }
    let mut slopes = softmax(pixels.as_slice());
    let is_right = slopes.iter().all(|&chance| chance <= slopes[class]);
    for slope in &mut slopes {
        *slope -= SMOOTHING / CLASSES as f32;
    }
    slopes[class] -= 1.0 - SMOOTHING;

    for (index, (input, windows, sums)) in passed.into_iter().enumerate().rev() {
        let layer = &network.layers[index];
        let mut of_sums = &sums * 0.0;
        for (source, slope) in layer.sources(&sums).into_iter().zip(&slopes) {
            of_sums[source] = if layer.is_last() || sums[source] > 0.0 { *slope } else { 0.0 };
        }
        gradient[index].gemm(1.0, &of_sums, &windows.transpose(), 1.0);
        if index == 0 {
            break;
        }
        let of_windows = (of_sums.transpose() * &layer.weights).transpose();
        let rows = of_windows
            .as_slice()
            .chunks(windows.nrows())
            .flat_map(|window| window.chunks_exact(layer.kernel * input.nrows()));
        slopes = vec![0.0; input.len()];
        for (start, row) in layer.rows(&input).zip(rows) {
            for (sum, slope) in slopes[start..].iter_mut().zip(row) {
                *sum += slope;
            }
        }
    }
    is_right
}
