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
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [data, weights] = &paths[..] else {
        bail!("give the folder of fonts and digits, and the file for the weights");
    };
    let network = learning::train(&glyphs::Glyphs::load(data)?);
    let values = network.layers.iter().flat_map(|layer| layer.weights.iter());
    let bytes: Vec<_> = values
        .flat_map(|weight| ((weight * network::STEPS).round() as i16).to_le_bytes())
        .collect();
    Ok(std::fs::write(weights, bytes)?)
}
