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
    /// 1 to 9.
    #[default]
    Digits,
    /// A circle, a triangle, a square, a star, a heart and a diamond, for 1 to 6.
    Shapes,
}

impl Symbols {
    /// These, if the layout can use them. Shapes are too few for 9×9, and do not add up.
    #[must_use]
    pub fn in_layout(self, layout: &Layout) -> Self {
        self.in_variant(layout.variant())
    }

    /// These symbols if those rules in that size can use them, and else digits.
    #[must_use]
    pub fn in_variant(self, variant: Variant) -> Self {
        if variant.size > Size::Six || variant.rules.need_digits() { Self::Digits } else { self }
    }

    /// What a message chooses its wording by.
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Digits => "digits",
            Self::Shapes => "shapes",
        }
    }

    /// A digit as it stands in a sentence.
    pub fn of(self, digit: Digit) -> String {
        // The selector keeps the heart from turning into an emoji.
        let shape = ["●", "▲", "■", "★", "♥\u{fe0e}", "◆"].get(digit.index()).filter(|_| self == Self::Shapes);
        shape.map_or_else(|| digit.to_string(), |&shape| shape.to_owned())
    }
}
