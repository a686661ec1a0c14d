//! The options that are one of a few.

use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// An enum that a menu, a flag and a stored form all name by the same word.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident, $help:literal, $($(#[$default:meta])? $variant:ident $word:literal $label:literal,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name {
            $(#[doc = $label] #[serde(rename = $word)] $(#[$default])? $variant,)*
        }

        impl $name {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The word that parses as this choice.
            pub const fn word(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }
        }

        impl FromStr for $name {
            type Err = &'static str;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                Self::ALL.iter().copied().find(|choice| choice.word().eq_ignore_ascii_case(word)).ok_or($help)
            }
        }
    };
}

choice! {
    /// The size of the page.
    Paper, "use a4, letter, legal, a5, 5x8, 5.5x8.5, 6x9 or 8x10",
    #[default] A4 "a4" "A4",
    Letter "letter" "Letter",
    Legal "legal" "Legal",
    A5 "a5" "A5",
    Trade "6x9" "6 × 9 in",
    FiveByEight "5x8" "5 × 8 in",
    EightByTen "8x10" "8 × 10 in",
    Digest "5.5x8.5" "5.5 × 8.5 in",
}

choice! {
    /// How many puzzles share a page.
    PerPage, "use 1, 2, 4 or 6",
    One "1" "1",
    Two "2" "2",
    #[default] Four "4" "4",
    Six "6" "6",
}

choice! {
    /// How many answers share a key page.
    AnswersPerPage, "use auto, 1, 2, 4, 6, 9 or 12",
    #[default] Automatic "auto" "Automatic",
    One "1" "1",
    Two "2" "2",
    Four "4" "4",
    Six "6" "6",
    Nine "9" "9",
    Twelve "12" "12",
}

choice! {
    /// Where the solutions go.
    Answers, "use none, under or end",
    None "none" "Nowhere",
    #[default] Under "under" "Under each puzzle",
    End "end" "On key pages at the end",
}

choice! {
    /// Which pages to make when the answers are on key pages.
    Part, "use all, puzzles or key",
    #[default] All "all" "Puzzles and key",
    Puzzles "puzzles" "Puzzles only",
    Key "key" "Key only",
}

choice! {
    /// The typeface.
    Face, "use sans or serif",
    #[default] Sans "sans" "Inter",
    Serif "serif" "Noto Serif",
}

choice! {
    /// How a cover's front is laid out.
    Design, "use grid, tilted or tiles",
    #[default] Grid "grid" "A puzzle under the title, on a dark ground",
    Tilted "tilted" "A large puzzle that runs off the edge",
    Tiles "tiles" "A solution as a mosaic, behind the title",
}

choice! {
    /// A cover's colours.
    Palette, "use blue, green, red, plum or black",
    #[default] Blue "blue" "Navy and gold",
    Green "green" "Forest green and lime",
    Red "red" "Red and apricot",
    Plum "plum" "Plum and coral",
    Black "black" "Black and turquoise",
}

choice! {
    /// What a book is printed on, which makes its spine thinner or thicker.
    Stock, "use white or cream",
    #[default] White "white" "White paper",
    Cream "cream" "Cream paper",
}

impl Paper {
    /// Width and height in points.
    pub(crate) const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::Legal => (612.0, 1008.0),
            Self::A5 => (419.53, 595.28),
            Self::Trade => (432.0, 648.0),
            Self::FiveByEight => (360.0, 576.0),
            Self::EightByTen => (576.0, 720.0),
            Self::Digest => (396.0, 612.0),
        }
    }
}

/// The grids of a page, in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lattice(pub usize, pub usize);

impl Lattice {
    pub const fn count(self) -> usize {
        self.0 * self.1
    }

    /// The next that has fewer grids.
    pub fn fewer(self) -> Option<Self> {
        [Self(3, 3), Self(2, 3), Self(2, 2), Self(1, 2), Self(1, 1)]
            .into_iter()
            .find(|next| next.count() < self.count())
    }
}

impl PerPage {
    pub(crate) fn fewer(self) -> Option<Self> {
        Self::ALL.iter().copied().rfind(|next| next.lattice().count() < self.lattice().count())
    }

    pub(crate) const fn lattice(self) -> Lattice {
        match self {
            Self::One => Lattice(1, 1),
            Self::Two => Lattice(1, 2),
            Self::Four => Lattice(2, 2),
            Self::Six => Lattice(2, 3),
        }
    }
}

impl AnswersPerPage {
    pub(crate) const fn lattice(self) -> Option<Lattice> {
        Some(match self {
            Self::Automatic => return None,
            Self::One => Lattice(1, 1),
            Self::Two => Lattice(1, 2),
            Self::Four => Lattice(2, 2),
            Self::Six => Lattice(2, 3),
            Self::Nine => Lattice(3, 3),
            Self::Twelve => Lattice(3, 4),
        })
    }
}
