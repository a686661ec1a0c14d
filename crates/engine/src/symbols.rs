use crate::{Digit, Layout, Size, Variant};
use serde::{Deserialize, Serialize};

/// What stands for the digits. Shapes suit children who do not read digits yet.
///
/// ```
/// use ninefold_engine::{Digit, Layout, Size, Symbols};
///
/// let symbols = Symbols::Shapes.in_layout(&Layout::new(Size::Four));
/// assert_eq!(symbols.of(Digit::new(2).unwrap()), "▲");
/// assert_eq!(Symbols::Shapes.in_layout(&Layout::CLASSIC), Symbols::Digits);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Symbols {
    /// 1 to 9, or to 16.
    #[default]
    Digits,
    /// A circle, a triangle, a square, a star, a heart and a diamond, for 1 to 6.
    Shapes,
    /// 1 to 9, and then A to G.
    Letters,
}

impl Symbols {
    /// These, if the layout can use them. Shapes are too few for 9×9, only a large grid needs letters, and neither add up.
    #[must_use]
    pub fn in_layout(self, layout: &Layout) -> Self {
        self.in_variant(layout.variant())
    }

    /// These symbols if those rules in that size can use them, and else digits.
    #[must_use]
    pub fn in_variant(self, variant: Variant) -> Self {
        let suits_size = if self == Self::Letters { variant.size.is_large() } else { variant.size <= Size::Six };
        if suits_size && !variant.rules.need_digits() { self } else { Self::Digits }
    }

    /// What a message chooses its wording by.
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Digits | Self::Letters => "digits",
            Self::Shapes => "shapes",
        }
    }

    /// A digit as it stands in a sentence.
    pub fn of(self, digit: Digit) -> String {
        // The selector keeps the heart from turning into an emoji.
        const SHAPES: [&str; 6] = ["●", "▲", "■", "★", "♥\u{fe0e}", "◆"];
        match self {
            Self::Shapes if digit.index() < SHAPES.len() => SHAPES[digit.index()].to_owned(),
            Self::Letters => digit.character().into(),
            _ => digit.to_string(),
        }
    }
}
