//! The small convolutional networks that `train` makes. `train/networks.py` gives their file's layout.

use std::sync::LazyLock;
use wide::bytemuck::{cast, cast_slice};
use wide::f32x4;

/// Channels are worked on in groups of this many, which fill four vector registers.
const LANES: usize = 16;
type Group = [f32x4; 4];

pub static DIGITS: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../weights/digits.bin")));
pub static MARKS: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../weights/marks.bin")));
pub static CLUES: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../weights/clues.bin")));
pub static SUMS: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../weights/sums.bin")));

pub struct Network(Vec<Layer>);

struct Layer {
    kernel: usize,
    is_pooled: bool,
    biases: Vec<Group>,
    /// By group of outputs, and then by row, column and input.
    weights: Vec<Group>,
}

impl Network {
    fn load(mut bytes: &[u8]) -> Self {
        let mut layers = Vec::new();
        while let Some((shape, rest)) = bytes.split_first_chunk::<4>() {
            let [kernel, inputs, outputs, is_pooled] = shape.map(usize::from);
            let (floats, rest) = rest.split_at(2 * 4 * outputs);
            let floats: Vec<f32> = floats.as_chunks().0.iter().map(|&float| f32::from_le_bytes(float)).collect();
            let (scales, biases) = floats.split_at(outputs);
            let (quantised, rest) = rest.split_at(kernel * kernel * inputs * outputs);
            let mut weights = Vec::new();
            for first in (0..outputs).step_by(LANES) {
                for row in quantised.chunks_exact(outputs) {
                    let mut group = [0.0; LANES];
                    (0..LANES).for_each(|lane| {
                        group[lane] = f32::from(row[first + lane].cast_signed()) * scales[first + lane]
                    });
                    weights.push(cast(group));
                }
            }
            let biases = biases.as_chunks::<LANES>().0.iter().map(|&group| cast(group)).collect();
            layers.push(Layer { kernel, is_pooled: is_pooled != 0, biases, weights });
            bytes = rest;
        }
        Self(layers)
    }

    /// The outputs for a square of pixels.
    pub fn run(&self, pixels: &[f32]) -> Vec<f32> {
        let (mut side, mut features) = (pixels.len().isqrt(), Vec::new());
        for (index, layer) in self.0.iter().enumerate() {
            let input = if index == 0 { pixels } else { cast_slice(&features) };
            let floor = if index + 1 == self.0.len() { f32::MIN } else { 0.0 };
            (side, features) = layer.convolve(side, input, f32x4::splat(floor));
            if layer.is_pooled {
                (side, features) = (side / 2, pooled(side, &features));
            }
        }
        let groups = features.len() / (side * side);
        let most = |group| features[group..].iter().copied().step_by(groups).reduce(greater).unwrap_or_default();
        (0..groups).flat_map(|group| cast::<_, [f32; LANES]>(most(group))).collect()
    }
}

/// The chance of each of some outputs, of which one is right.
pub fn chances(outputs: &[f32]) -> Vec<f32> {
    let most = outputs.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = outputs.iter().map(|output| (output - most).exp()).sum();
    outputs.iter().map(|output| (output - most).exp() / total).collect()
}

/// From log odds.
pub fn chance(output: f32) -> f32 {
    1.0 / (1.0 + (-output).exp())
}

impl Layer {
    /// Takes a square of pixels, each with all of its channels, and gives the side and the pixels of the next.
    fn convolve(&self, side: usize, input: &[f32], floor: f32x4) -> (usize, Vec<Group>) {
        let (channels, border) = (input.len() / (side * side), usize::from(self.kernel == 3));
        let (stride, span) = ((side + 2 * border) * channels, self.kernel * channels);
        // Pixels are made in pairs, which share their weights, so an odd row reads one pixel too far.
        let mut padded = vec![0.0; stride * (side + 2 * border) + channels];
        for (y, row) in input.chunks_exact(side * channels).enumerate() {
            padded[(y + border) * stride + border * channels..][..row.len()].copy_from_slice(row);
        }
        let (side, groups) = (side + 2 * border + 1 - self.kernel, self.biases.len());
        let mut output = vec![Group::default(); side * side * groups];
        for (y, x) in (0..side).flat_map(|y| (0..side).step_by(2).map(move |x| (y, x))) {
            for (group, weights) in self.weights.chunks_exact(self.kernel * span).enumerate() {
                let (mut left, mut right) = (self.biases[group], self.biases[group]);
                for row in 0..self.kernel {
                    let (values, weights) =
                        (&padded[(y + row) * stride + x * channels..], &weights[row * span..][..span]);
                    let (lefts, rights) = (&values[..span], &values[channels..][..span]);
                    for at in 0..span {
                        left = plus_product(left, lefts[at], &weights[at]);
                        right = plus_product(right, rights[at], &weights[at]);
                    }
                }
                output[(y * side + x) * groups + group] = greater(left, [floor; 4]);
                if x + 1 < side {
                    output[(y * side + x + 1) * groups + group] = greater(right, [floor; 4]);
                }
            }
        }
        (side, output)
    }
}

/// The greatest of each four pixels.
fn pooled(side: usize, pixels: &[Group]) -> Vec<Group> {
    let groups = pixels.len() / (side * side);
    let mut output = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * side * groups) {
        let (upper, lower) = rows.split_at(side * groups);
        for left in (0..upper.len()).step_by(2 * groups) {
            for at in left..left + groups {
                output.push(greater(greater(upper[at], upper[at + groups]), greater(lower[at], lower[at + groups])));
            }
        }
    }
    output
}

#[inline(always)]
fn plus_product([a, b, c, d]: Group, value: f32, weights: &Group) -> Group {
    let value = f32x4::splat(value);
    [a + value * weights[0], b + value * weights[1], c + value * weights[2], d + value * weights[3]]
}

#[inline(always)]
fn greater(a: Group, b: Group) -> Group {
    [a[0].fast_max(b[0]), a[1].fast_max(b[1]), a[2].fast_max(b[2]), a[3].fast_max(b[3])]
}
