//! What a page is made of. Lengths are points, from the top left corner.

use crate::font::Weight;
use crate::tones::Tones;
use ninefold_engine::Digit;

/// The line of a shape that is not solid, in hundredths of its cell.
pub(crate) const SYMBOL_LINE: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn take_top(&mut self, height: f32) {
        self.y += height;
        self.height -= height;
    }

    /// A stretch of it, between two shares of its height.
    pub fn band(self, from: f32, to: f32) -> Self {
        Self { y: self.y + self.height * from, height: self.height * (to - from), ..self }
    }

    pub fn inset(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How much of a text's width lies before its anchor.
    pub fn share_before(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub size: f32,
    pub weight: Weight,
    pub grey: f32,
}

impl Style {
    pub fn new(size: f32, weight: Weight) -> Self {
        Self { size, weight, grey: 0.0 }
    }

    pub fn regular(size: f32) -> Self {
        Self::new(size, Weight::Regular)
    }

    pub fn bold(size: f32) -> Self {
        Self::new(size, Weight::Bold)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub width: f32,
    /// The length of a dash, and of a gap.
    pub dash: Option<f32>,
    /// Whether its ends are round, and not square.
    pub is_round: bool,
}

impl Pen {
    pub fn plain(width: f32) -> Self {
        Self { width, dash: None, is_round: false }
    }
}

/// Grey 0 is black, and 1 white.
#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// Strokes, each from one point to another.
    Lines {
        pen: Pen,
        grey: f32,
        segments: Vec<[f32; 4]>,
    },
    Disc {
        centre: [f32; 2],
        radius: f32,
        grey: f32,
    },
    Polygon {
        corners: Vec<[f32; 2]>,
        grey: f32,
    },
    /// Filled runs of squares on a lattice: column, row and length.
    Squares {
        x: f32,
        y: f32,
        side: f32,
        grey: f32,
        runs: Vec<[u8; 3]>,
    },
    /// One line of text; `y` is its baseline.
    Text {
        x: f32,
        y: f32,
        anchor: Anchor,
        style: Style,
        text: String,
    },
    /// Single characters, each centred on its x and standing on its y.
    Digits {
        style: Style,
        digits: Vec<(char, f32, f32)>,
    },
    /// Shapes for digits, each in a square with its top left corner at x and y.
    Symbols {
        side: f32,
        /// In hundredths of the side. Without one they are solid.
        line: Option<f32>,
        symbols: Vec<(Digit, f32, f32)>,
    },
    /// Marks in colour, turned clockwise about their own origin, which is then moved to this one.
    Group {
        origin: [f32; 2],
        degrees: f32,
        tones: Tones,
        marks: Vec<Mark>,
    },
}

impl Mark {
    /// A thin black line across the page.
    pub fn rule(left: f32, right: f32, y: f32) -> Self {
        Self::Lines { pen: Pen::plain(0.5), grey: 0.0, segments: vec![[left, y, right, y]] }
    }

    pub fn rectangle(area: Area, grey: f32) -> Self {
        let (right, bottom) = (area.right(), area.bottom());
        Self::Polygon { corners: vec![[area.x, area.y], [right, area.y], [right, bottom], [area.x, bottom]], grey }
    }

    /// The size of its type, if it has any.
    pub fn type_size(&self) -> Option<f32> {
        match self {
            Self::Text { style, .. } => Some(style.size),
            Self::Digits { style, digits } if !digits.is_empty() => Some(style.size),
            _ => None,
        }
    }

    /// Takes a clue's mark half way to white.
    pub fn lighten(&mut self) {
        match self {
            Self::Lines { grey, .. }
            | Self::Disc { grey, .. }
            | Self::Polygon { grey, .. }
            | Self::Text { style: Style { grey, .. }, .. } => {
                *grey = grey.midpoint(1.0);
            }
            Self::Squares { .. } | Self::Digits { .. } | Self::Symbols { .. } | Self::Group { .. } => {}
        }
    }
}

pub(crate) type Page = Vec<Mark>;

/// Two decimals are finer than any printer, and keep the output small.
pub(crate) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

/// The stretches of dark squares in each row of a square lattice.
pub(crate) fn runs(side: u8, is_dark: impl Fn(u8, u8) -> bool) -> Vec<[u8; 3]> {
    let mut runs: Vec<[u8; 3]> = Vec::new();
    for (column, row) in (0..side).flat_map(|row| (0..side).map(move |column| (column, row))) {
        match runs.last_mut() {
            _ if !is_dark(column, row) => {}
            Some([start, last_row, length]) if (*start + *length, *last_row) == (column, row) => *length += 1,
            _ => runs.push([column, row, 1]),
        }
    }
    runs
}
