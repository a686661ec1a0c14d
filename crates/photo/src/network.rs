//! The small convolutional networks that `train` makes. `train/networks.py` gives their file's layout.

use std::sync::LazyLock;

/// Channels are worked on in groups of this many, which fill a few vector registers.
const LANES: usize = 16;
type Group = [f32; LANES];

pub static DIGITS: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../weights/digits.bin")));
pub static MARKS: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../weights/marks.bin")));

pub struct Network(Vec<Layer>);

struct Layer {
    kernel: usize,
    is_pooled: bool,
    biases: Vec<Group>,
    /// By group of outputs, and then by row, column and input.
    weights: Vec<Group>,
}

/// A square of pixels, each with all of its channels.
struct Features {
    side: usize,
    channels: usize,
    values: Vec<f32>,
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
            let group = |first: usize| {
                quantised.chunks_exact(outputs).map(move |row| {
                    std::array::from_fn(|lane| f32::from(row[first + lane].cast_signed()) * scales[first + lane])
                })
            };
            let weights = (0..outputs).step_by(LANES).flat_map(group).collect();
            layers.push(Layer { kernel, is_pooled: is_pooled != 0, biases: biases.as_chunks().0.to_vec(), weights });
            bytes = rest;
        }
        Self(layers)
    }

    /// The outputs for a square of pixels.
    pub fn run(&self, pixels: &[f32]) -> Group {
        let mut features = Features { side: pixels.len().isqrt(), channels: 1, values: pixels.to_vec() };
        for (index, layer) in self.0.iter().enumerate() {
            if index > 0 {
                features.values.iter_mut().for_each(|value| *value = greater(*value, 0.0));
            }
            features = layer.convolve(&if layer.kernel == 3 { features.padded() } else { features });
            if layer.is_pooled {
                features = features.pooled();
            }
        }
        let pixels = features.values.as_chunks::<LANES>().0.iter();
        pixels.fold([f32::MIN; LANES], |most, pixel| std::array::from_fn(|lane| greater(most[lane], pixel[lane])))
    }
}

impl Layer {
    fn convolve(&self, input: &Features) -> Features {
        let (side, span) = (input.side + 1 - self.kernel, self.kernel * input.channels);
        let mut values = Vec::with_capacity(side * side * self.biases.len());
        for y in 0..side {
            for x in 0..side {
                for (&bias, weights) in self.biases.iter().zip(self.weights.chunks_exact(self.kernel * span)) {
                    let mut sums = bias;
                    for (row, weights) in weights.chunks_exact(span).enumerate() {
                        for (&value, weights) in input.starting_at(x, y + row).iter().zip(weights) {
                            for lane in 0..LANES {
                                sums[lane] += value * weights[lane];
                            }
                        }
                    }
                    values.push(sums);
                }
            }
        }
        Features { side, channels: self.biases.len() * LANES, values: values.into_flattened() }
    }
}

impl Features {
    fn starting_at(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.side + x) * self.channels..]
    }

    fn padded(&self) -> Self {
        let (side, length) = (self.side + 2, self.side * self.channels);
        let mut values = vec![0.0; side * side * self.channels];
        for (padded, row) in values.chunks_exact_mut(side * self.channels).skip(1).zip(self.values.chunks_exact(length))
        {
            padded[self.channels..][..length].copy_from_slice(row);
        }
        Self { side, channels: self.channels, values }
    }

    /// The greatest of each four pixels.
    fn pooled(&self) -> Self {
        let (side, channels) = (self.side / 2, self.channels);
        let mut values = Vec::with_capacity(side * side * channels);
        for y in 0..side {
            for x in 0..side {
                let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
                    .map(|(right, down)| &self.starting_at(2 * x + right, 2 * y + down)[..channels]);
                values.extend((0..channels).map(|at| greater(greater(a[at], b[at]), greater(c[at], d[at]))));
            }
        }
        Self { side, channels, values }
    }
}

/// Unlike `f32::max`, which looks out for NaN, this is one vector instruction.
fn greater(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}
