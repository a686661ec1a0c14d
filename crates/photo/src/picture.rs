use crate::{PictureError, plane::Plane};
use glam::{Vec2, Vec3};

/// A grid with fewer pixels each way has cells too small to hold a digit.
pub const SMALLEST_GRID: usize = 81;
/// What shows through transparent pixels. Both black and white ink stand out from it.
const BACKDROP: u16 = 200;

/// Pixels to be read.
pub struct Picture {
    colours: [Plane; 3],
    /// The picture in grey, and then at half the size each time.
    levels: Vec<Level>,
}

pub struct Level {
    pub grey: Plane,
    /// Its pixels to one of the picture's.
    pub scale: f32,
}

impl Picture {
    /// Larger pictures are refused.
    pub const MOST_PIXELS: u64 = 50_000_000;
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
        if width.min(height) < SMALLEST_GRID {
            return Err(PictureError::NoGrid);
        }
        let mut colours = [0, 8, 16].map(|shift| {
            let values = pixels.iter().map(|&pixel| over_backdrop(u32::from_le_bytes(pixel), shift)).collect();
            Plane { width, height, values }
        });
        while colours[0].values.len() > 3 * Self::USEFUL_PIXELS && can_halve(&colours[0]) {
            colours = colours.each_ref().map(Plane::halved);
        }
        let full = Level { grey: grey(&colours), scale: 1.0 };
        let halve = |level: &Level| {
            can_halve(&level.grey).then(|| Level { grey: level.grey.halved(), scale: level.scale / 2.0 })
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

    pub(crate) fn colour_at(&self, point: Vec2) -> Vec3 {
        Vec3::from(self.colours.each_ref().map(|plane| plane.at(point)))
    }
}

impl Level {
    /// How far beyond the picture's edge a point is.
    pub fn distance_outside(&self, point: Vec2) -> f32 {
        (-point).max(point - self.grey.size() / self.scale).max_element()
    }

    /// The grey at a point of the whole picture.
    #[inline]
    pub fn at(&self, point: Vec2) -> f32 {
        self.grey.at(point * self.scale)
    }
}

fn can_halve(plane: &Plane) -> bool {
    plane.width.min(plane.height) >= 2 * SMALLEST_GRID
}

fn over_backdrop(pixel: u32, shift: u32) -> u8 {
    let (value, opacity) = (u16::from((pixel >> shift) as u8), (pixel >> 24) as u16);
    ((value * opacity + BACKDROP * (255 - opacity) + 255) >> 8) as u8
}

fn grey([red, green, blue]: &[Plane; 3]) -> Plane {
    let mix = |((&red, &green), &blue): ((&u8, &u8), &u8)| {
        ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
    };
    Plane { values: red.values.iter().zip(&green.values).zip(&blue.values).map(mix).collect(), ..*red }
}
