use crate::point::Point;
use glam::Vec2;
use wide::u8x16;

/// One byte for each pixel, row by row.
#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<u8>,
}

impl Plane {
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.values.chunks_exact(self.width)
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    /// Adds to each of `sums` the value at the next of evenly spaced points. Pixels' centres are at the halves,
    /// and beyond the edge the value is the edge's.
    pub fn add_along(&self, start: Vec2, step: Vec2, weight: f32, sums: &mut [f32]) {
        let (mut point, step) = (Point::new(start - 0.5), Point::new(step));
        let weight = weight / 65536.0;
        for sum in sums {
            let (at, across, down) = point.among(self.width, self.height);
            let block = &self.values[at..at + self.width + 2];
            let mix = |first: u32, second: u32, share: u32| first * (256 - share) + second * share;
            let upper = mix(block[0].into(), block[1].into(), across);
            let lower = mix(block[self.width].into(), block[self.width + 1].into(), across);
            *sum += mix(upper, lower, down).cast_signed() as f32 * weight;
            point = point.plus(step);
        }
    }

    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut values = Vec::with_capacity(width * height);
        for rows in self.values.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let sum = |pair: &[u8; 2]| u16::from(pair[0]) + u16::from(pair[1]);
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            values.extend(blocks.map(|(upper, lower)| ((sum(upper) + sum(lower) + 2) / 4) as u8));
        }
        Self { width, height, values }
    }

    pub fn inverted(&self) -> Self {
        let mut values = self.values.clone();
        combine(&mut values, &self.values, |value, _| !value);
        Self { values, ..*self }
    }
}

/// Replaces each value with what it makes with the other at its place, sixteen at a time.
#[inline(always)]
pub fn combine(values: &mut [u8], others: &[u8], with: impl Fn(u8x16, u8x16) -> u8x16) {
    let length = values.len().min(others.len());
    let ((blocks, rest), (other_blocks, other_rest)) = (values[..length].as_chunks_mut(), others[..length].as_chunks());
    for index in 0..blocks.len() {
        blocks[index] = with(blocks[index].into(), other_blocks[index].into()).to_array();
    }
    for index in 0..rest.len() {
        rest[index] = with(u8x16::splat(rest[index]), u8x16::splat(other_rest[index])).to_array()[0];
    }
}
