use glam::Vec2;

/// A point in 4096ths of a pixel. Millions are sampled, and turning a float into an index is slow in WebAssembly.
#[derive(Clone, Copy)]
pub struct Point(i32, i32);

const FRACTION: u32 = 12;

impl Point {
    pub fn new(point: Vec2) -> Self {
        let scaled = point * (1 << FRACTION) as f32;
        Self(scaled.x as i32, scaled.y as i32)
    }

    #[inline(always)]
    pub fn plus(self, step: Self) -> Self {
        Self(self.0.wrapping_add(step.0), self.1.wrapping_add(step.1))
    }

    /// The index of the first of the four pixels round it, and how far across and down it is, in 256ths.
    #[inline(always)]
    pub fn among(self, width: usize, height: usize) -> (usize, u32, u32) {
        let inside =
            |place: i32, length: usize| (place >> (FRACTION - 8)).min(((length as i32 - 1) << 8) - 1).max(0) as u32;
        let (x, y) = (inside(self.0, width), inside(self.1, height));
        ((y >> 8) as usize * width + (x >> 8) as usize, x & 255, y & 255)
    }
}
