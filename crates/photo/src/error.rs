use crate::Picture;
use ninefold_text::Text;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Why a picture gave no grid. It displays as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureError {
    /// The file or its pixels are incomplete.
    Damaged,
    /// It has more than [`Picture::MOST_PIXELS`].
    TooLarge,
    /// It shows no Sudoku grid.
    NoGrid,
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => Text::PictureDamaged.fmt(f),
            Self::TooLarge => Text::PictureTooLarge { most: &(Picture::MOST_PIXELS / 1_000_000) }.fmt(f),
            Self::NoGrid => Text::PictureNoGrid.fmt(f),
        }
    }
}

impl std::error::Error for PictureError {}
