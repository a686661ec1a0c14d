use ninefold_engine::Symbols;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// An enum that a menu, a flag and a stored form all name by the same word.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident, $help:literal, $($(#[$default:meta])? $variant:ident $word:literal $label:literal,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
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

            /// The name for a menu.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $label,)* }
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
    Paper, "use a4, letter, legal, a5 or 6x9",
    #[default] A4 "a4" "A4",
    Letter "letter" "Letter",
    Legal "legal" "Legal",
    A5 "a5" "A5",
    Trade "6x9" "6 × 9 in",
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

impl Paper {
    /// Width and height in points.
    pub(crate) const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
            Self::Legal => (612.0, 1008.0),
            Self::A5 => (419.53, 595.28),
            Self::Trade => (432.0, 648.0),
        }
    }
}

impl PerPage {
    pub(crate) const fn columns_and_rows(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }
}

/// How a document looks. Start from the default and change fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The size of the page.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Where the solutions go.
    pub answers: Answers,
    /// Which pages to make when the answers are on key pages.
    pub part: Part,
    /// Heads every page, unless it is empty.
    pub title: String,
    /// Larger digits and labels, and heavier lines.
    pub large_print: bool,
    /// Extra room at the inner edge of facing pages.
    pub binding_margin: bool,
    /// Lines for a name and a date on each page of puzzles.
    pub name_lines: bool,
    /// A number over each puzzle. Key pages turn it on.
    pub puzzle_numbers: bool,
    /// The level over each puzzle.
    pub levels: bool,
    /// A number at the foot of each page.
    pub page_numbers: bool,
    /// The app's address. With it, each puzzle gets a QR code that opens it there.
    pub qr_address: Option<String>,
    /// What stands for the digits, in the puzzles that can use it.
    #[serde(default)]
    pub symbols: Symbols,
    /// The rules of its puzzles, on each page of them.
    #[serde(default)]
    pub rules: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            paper: Paper::default(),
            per_page: PerPage::default(),
            answers: Answers::default(),
            part: Part::default(),
            title: String::new(),
            large_print: false,
            binding_margin: false,
            name_lines: false,
            puzzle_numbers: true,
            levels: true,
            page_numbers: true,
            qr_address: None,
            symbols: Symbols::Digits,
            rules: false,
        }
    }
}
