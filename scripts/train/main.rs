//! Trains the photo reader's network on drawn cells. `scripts/retrain` fetches the data and runs this.

mod glyphs;
mod learning;
#[expect(dead_code, reason = "the reader uses the rest")]
#[path = "../../src/photo/network.rs"]
mod network;
#[expect(dead_code, reason = "the reader uses the rest")]
#[path = "../../src/photo/patch.rs"]
mod patch;
mod samples;

use std::path::PathBuf;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let [data, weights] = &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..]
    else {
        bail!("give the folder of fonts and digits, and the file for the weights");
    };
    let network = learning::train(&glyphs::Glyphs::load(data)?);
    let values = network.layers.iter().flat_map(|layer| layer.weights.iter());
    let bytes =
        Vec::from_iter(values.flat_map(|it| ((it * network::STEPS).round() as i16).to_le_bytes()));
    Ok(std::fs::write(weights, bytes)?)
}
