use glam::Vec2;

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

    /// The value between pixels, whose centres are at the halves. Beyond the edge it is the edge's.
    #[inline]
    pub fn at(&self, point: Vec2) -> f32 {
        let point = point - 0.5;
        // Casts to and from `usize` are several times as slow.
        let (left, top) = (point.x as i32, point.y as i32);
        let (left, top) = (left.min(self.width as i32 - 2).max(0), top.min(self.height as i32 - 2).max(0));
        let (across, down) = ((point.x - left as f32).clamp(0.0, 1.0), (point.y - top as f32).clamp(0.0, 1.0));
        let (left, top) = (left as usize, top as usize);
        let in_row = |row: usize| {
            let pair = &self.values[row * self.width + left..][..2];
            f32::from(pair[0]) + (f32::from(pair[1]) - f32::from(pair[0])) * across
        };
        let upper = in_row(top);
        upper + (in_row(top + 1) - upper) * down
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
        Self { values: self.values.iter().map(|value| !value).collect(), ..*self }
    }
}
