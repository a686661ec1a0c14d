use crate::{plane::Plane, point::Point};
use glam::Vec2;

/// What shows through transparent pixels. Both black and white ink stand out from it.
const BACKDROP: u32 = u32::from_le_bytes([200, 200, 200, 255]);

/// A picture's pixels, row by row, each with red in its lowest byte, then green, blue and opacity.
pub struct Colours {
    pub width: usize,
    pub height: usize,
    pixels: Vec<u32>,
}

impl Colours {
    pub fn new(width: usize, rgba: &[[u8; 4]]) -> Self {
        let opaque = |&pixel: &[u8; 4]| match pixel[3] {
            u8::MAX => u32::from_le_bytes(pixel),
            opacity => mix(BACKDROP, u32::from_le_bytes(pixel), opacity.into()) | 0xff << 24,
        };
        Self { width, height: rgba.len() / width, pixels: rgba.iter().map(opaque).collect() }
    }

    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let pixel = |index: usize| self.between(2 * (index / width * self.width + index % width), 128, 128);
        Self { width, height, pixels: (0..width * height).map(pixel).collect() }
    }

    pub fn doubled(&self) -> Self {
        let (width, height) = (self.width * 2, self.height * 2);
        let point = |index: usize| (Vec2::new((index % width) as f32, (index / width) as f32) + 0.5) / 2.0;
        Self {
            width,
            height,
            pixels: (0..width * height).map(|index| u32::from_le_bytes(self.at(point(index)))).collect(),
        }
    }

    pub fn grey(&self) -> Plane {
        let grey =
            |&pixel: &u32| ((77 * (pixel & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel >> 16 & 255)) >> 8) as u8;
        Plane { width: self.width, height: self.height, values: self.pixels.iter().map(grey).collect() }
    }

    pub fn at(&self, point: Vec2) -> [u8; 4] {
        let (first, across, down) = Point::new(point - 0.5).among(self.width, self.height);
        self.between(first, across, down).to_le_bytes()
    }

    /// Adds the pixels at evenly spaced points to `rgba`, each the mean of two places on its diagonal.
    pub fn append_along(&self, start: Vec2, step: Vec2, count: usize, rgba: &mut Vec<[u8; 4]>) {
        let aside = (step + step.perp()) / 4.0;
        let (mut points, step) =
            ([start - aside, start + aside].map(|point| Point::new(point - 0.5)), Point::new(step));
        for _ in 0..count {
            let (first, second) = (points[0].among(self.width, self.height), points[1].among(self.width, self.height));
            rgba.push(
                mix(self.between(first.0, first.1, first.2), self.between(second.0, second.1, second.2), 128)
                    .to_le_bytes(),
            );
            points = [points[0].plus(step), points[1].plus(step)];
        }
    }

    #[inline(always)]
    fn between(&self, first: usize, across: u32, down: u32) -> u32 {
        let block = &self.pixels[first..first + self.width + 2];
        mix(mix(block[0], block[1], across), mix(block[self.width], block[self.width + 1], across), down)
    }
}

/// So many 256ths of the way from one colour to another, two channels at a time.
#[inline(always)]
fn mix(from: u32, to: u32, share: u32) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    let pair = |from: u32, to: u32| ((from & EVEN) * (256 - share) + (to & EVEN) * share + 0x0080_0080) >> 8 & EVEN;
    pair(from, to) | pair(from >> 8, to >> 8) << 8
}
