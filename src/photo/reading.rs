//! What the reader saw. On the page it passes as JSON from the reader's script to the app.

use serde::{Deserialize, Serialize};

/// A grid's corners, clockwise from its top left.
pub type Corners = [(f32, f32); 4];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// As shares of the picture's width and height.
    pub corners: Corners,
    /// 81 of them, in reading order.
    pub cells: Vec<Chances>,
}

/// They add to 1. The digits go from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    pub blank: f32,
    pub printed: [f32; 9],
    pub written: [f32; 9],
}
