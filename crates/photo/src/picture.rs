use crate::{PictureError, colours::Colours, plane::Plane};
use glam::Vec2;

/// A grid with fewer pixels each way has cells too small to hold a digit.
pub const SMALLEST_GRID: usize = 81;
/// A smaller picture is enlarged, so that its lines are some pixels apart.
const SMALL_PICTURE: usize = 280;

/// Pixels to be read.
pub struct Picture {
    pub(crate) colours: Colours,
    /// The picture in grey, and then at half the size each time.
    levels: Vec<Level>,
}

pub struct Level {
    pub grey: Plane,
    /// Its pixels to one of the picture's.
    pub scale: f32,
}

impl Picture {
    /// Larger pictures are refused. A camera that is sold as 50 megapixels gives up to 51.2.
    pub const MOST_PIXELS: u64 = 52_000_000;
    /// A picture with more pixels reads no better, so a caller may as well shrink it.
    pub const USEFUL_PIXELS: usize = 2_100_000;

    /// Refuses a picture that is too large, so that a caller need not decode it.
    pub fn check_size(width: u64, height: u64) -> Result<(), PictureError> {
        if width.saturating_mul(height) > Self::MOST_PIXELS { Err(PictureError::TooLarge) } else { Ok(()) }
    }

    /// Takes rows of `width` pixels, each of four bytes: red, green, blue and opacity.
    pub fn from_rgba(width: usize, bytes: &[u8]) -> Result<Self, PictureError> {
        let (pixels, rest) = bytes.as_chunks::<4>();
        if width == 0 || !rest.is_empty() || pixels.len() % width != 0 {
            return Err(PictureError::Damaged);
        }
        let height = pixels.len() / width;
        Self::check_size(width as u64, height as u64)?;
        if width.min(height) < SMALLEST_GRID / 2 {
            return Err(PictureError::NoGrid);
        }
        let mut colours = Colours::new(width, pixels);
        while colours.width.max(colours.height) < SMALL_PICTURE {
            colours = colours.doubled();
        }
        while colours.width * colours.height > 3 * Self::USEFUL_PIXELS && can_halve(colours.width, colours.height) {
            colours = colours.halved();
        }
        let full = Level { grey: colours.grey(), scale: 1.0 };
        let halve = |level: &Level| {
            can_halve(level.grey.width, level.grey.height)
                .then(|| Level { grey: level.grey.halved(), scale: level.scale / 2.0 })
        };
        Ok(Self { colours, levels: std::iter::successors(Some(full), halve).collect() })
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.levels[0].grey.size()
    }

    pub(crate) fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The smallest level at which a `length` in the picture still spans `pixels`, or else the largest.
    pub(crate) fn level_for(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|level| length * level.scale >= pixels).unwrap_or(&self.levels[0])
    }
}

impl Level {
    /// How far beyond the picture's edge a point is.
    pub fn distance_outside(&self, point: Vec2) -> f32 {
        (-point).max(point - self.grey.size() / self.scale).max_element()
    }

    /// [`Plane::add_along`], for points of the whole picture.
    pub fn add_along(&self, start: Vec2, step: Vec2, weight: f32, sums: &mut [f32]) {
        self.grey.add_along(start * self.scale, step * self.scale, weight, sums);
    }
}

fn can_halve(width: usize, height: usize) -> bool {
    width.min(height) >= 2 * SMALLEST_GRID
}
