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
    network.layers.iter().map(|it| &it.weights * 0.0).collect()
}

pub fn train(glyphs: &Glyphs) -> Network {
    let mut random = Pcg32::seed_from_u64(SEED);
    let mut network =
        Network::new(|inputs| random.random_range(-1.0..1.0) * (5.0 / inputs as f32).sqrt());
    let (mut means, mut squares, mut right) = (zeros(&network), zeros(&network), 0);
    for step in 1..=STEPS {
        let part = |part| {
            let (mut random, mut gradient) =
                (Pcg32::seed_from_u64(SEED + step * PARTS + part), zeros(&network));
            let learn = |_: &usize| {
                let (ink, class) = sample(glyphs, &mut random);
                add_gradient(&network, &ink, class, &mut gradient)
            };
            ((0..PART_SIZE).filter(learn).count(), gradient)
        };
        let parts: Vec<(usize, Gradient)> = (0..PARTS).into_par_iter().map(part).collect();
        let rate = RATE * (step as f32 / 200.0).min(1.0 - step as f32 / STEPS as f32);
        for (index, layer) in network.layers.iter_mut().enumerate() {
            let gradient: DMatrix<f32> = parts.iter().map(|it| &it.1[index]).sum();
            let moments = means[index].iter_mut().zip(squares[index].iter_mut());
            for ((weight, slope), (mean, square)) in
                layer.weights.iter_mut().zip(&gradient).zip(moments)
            {
                // The last terms keep a dead channel's moments from becoming slow, subnormal numbers.
                (*mean, *square) = (
                    0.9 * *mean + 0.1 * slope + 1e-20,
                    0.99 * *square + 0.01 * slope * slope + 1e-12,
                );
                *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
            }
        }
        right += parts.iter().map(|it| it.0).sum::<usize>();
        if step % 1000 == 0 {
            let share =
                std::mem::take(&mut right) as f32 / (10 * PARTS as usize * PART_SIZE) as f32;
            eprintln!("step {step} of {STEPS}: {share:.1}% right");
        }
    }
    network
}

/// Returns whether the network had the class right.
fn add_gradient(network: &Network, ink: &[f32], class: usize, gradient: &mut Gradient) -> bool {
    let (mut pixels, mut passed) = (Pixels::from_row_slice(1, ink.len(), ink), Vec::new());
    for layer in &network.layers {
        let windows = layer.windows(&pixels);
        let sums = &layer.weights * &windows;
        let output = layer.finish(&sums);
        passed.push((std::mem::replace(&mut pixels, output), windows, sums));
    }
    let mut slopes = softmax(pixels.as_slice());
    let is_right = slopes.iter().all(|&it| it <= slopes[class]);
    slopes.iter_mut().for_each(|it| *it -= SMOOTHING / CLASSES as f32);
    slopes[class] -= 1.0 - SMOOTHING;

    for (index, (input, windows, sums)) in passed.into_iter().enumerate().rev() {
        let (layer, mut of_sums) = (&network.layers[index], &sums * 0.0);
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
            .flat_map(|it| it.chunks_exact(layer.kernel * input.nrows()));
        slopes = vec![0.0; input.len()];
        for (start, row) in layer.rows(&input).zip(rows) {
            slopes[start..].iter_mut().zip(row).for_each(|(sum, slope)| *sum += slope);
        }
    }
    is_right
}
