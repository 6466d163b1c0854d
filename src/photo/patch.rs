//! One cell's picture, and its ink as the network takes it, whatever the light and the paper.

use super::network::SIDE;

/// The grid's lines keep within so many pixels of a cell's edge.
const EDGE: usize = 5;

/// Greys from 0 to 1, in reading order.
#[derive(Clone)]
pub struct Patch(pub Vec<f32>);

/// Whether the pixel with this index lies at least `edge` pixels inside its cell.
pub fn is_inner(at: usize, edge: usize) -> bool {
    let inner = edge..SIDE - edge;
    inner.contains(&(at % SIDE)) && inner.contains(&(at / SIDE))
}

impl Patch {
    /// Away from the edges: nearly the darkest grey, that of the paper, and nearly the lightest.
    pub fn greys(&self) -> [f32; 3] {
        let rows = self.0.chunks(SIDE).take(SIDE - EDGE).skip(EDGE);
        let mut inner: Vec<_> = rows.flat_map(|row| &row[EDGE..SIDE - EDGE]).copied().collect();
        inner.sort_unstable_by(f32::total_cmp);
        [2, 65, 98].map(|percent| inner[inner.len() * percent / 100])
    }

    /// How much of the paper's light its darkest marks take away.
    pub fn depth(&self) -> f32 {
        let [dark, paper, _] = self.greys();
        (paper - dark) / (paper + 0.05)
    }

    pub fn inverted(&self) -> Self {
        Self(self.0.iter().map(|grey| 1.0 - grey).collect())
    }

    /// A quarter turn anticlockwise.
    pub fn turned(&self) -> Self {
        Self((0..SIDE * SIDE).map(|at| self.0[at % SIDE * SIDE + SIDE - 1 - at / SIDE]).collect())
    }

    /// 0 is paper and 1 the cell's own ink. Marks far fainter than the grid's `usual` depth, such as
    /// print that shows through, stay faint.
    pub fn ink(&self, usual: f32) -> Vec<f32> {
        let paper = self.greys()[1];
        let scale = self.depth().max(0.6 * usual).max(0.02) * (paper + 0.05);
        self.0.iter().map(|grey| ((paper - grey) / scale).clamp(-0.4, 1.3)).collect()
    }
}
