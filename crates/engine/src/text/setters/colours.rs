//! Between a setter's colours and Ninefold's paints, which follow the theme and keep digits legible.

use crate::{Hue, Paint};
use serde_json::Value;

/// Each with the angle up to which a colour is taken for it, and what stands for it elsewhere.
const HUES: [(Hue, f32, &str); 8] = [
    (Hue::Red, 15.0, "#FF8A80"),
    (Hue::Orange, 42.0, "#FFB866"),
    (Hue::Yellow, 70.0, "#F2DC5A"),
    (Hue::Green, 160.0, "#67F067"),
    (Hue::Teal, 188.0, "#33CCBB"),
    (Hue::Blue, 255.0, "#66BBFF"),
    (Hue::Purple, 335.0, "#E07AF0"),
    (Hue::Red, 360.0, "#FF8A80"),
];
const GREY: &str = "#CFCFCF";

/// A colour as it looks on white.
#[derive(Clone, Copy)]
pub struct Colour {
    hue: Hue,
    lightness: f32,
}

impl Colour {
    pub const BLACK: Self = Self { hue: Hue::Grey, lightness: 0.0 };

    /// `None` for what cannot be seen. A colour that is only named is taken for grey.
    pub fn of(value: &Value) -> Option<Self> {
        let name = value.as_str().filter(|name| !["", "none"].contains(name))?;
        let Ok(colour) = csscolorparser::parse(name) else {
            let lightness = [("black", 0.0), ("white", 1.0)].iter().find(|own| own.0 == name).map_or(0.7, |own| own.1);
            return Some(Self { hue: Hue::Grey, lightness });
        };
        let [angle, saturation, lightness, alpha] = colour.to_hsla();
        let chroma = saturation * (1.0 - (2.0 * lightness - 1.0).abs());
        let hue = HUES.iter().find(|own| chroma > 0.06 && angle <= own.1).map_or(Hue::Grey, |own| own.0);
        (alpha > 0.05).then_some(Self { hue, lightness: 1.0 - alpha * (1.0 - lightness) })
    }

    pub fn is_white(self) -> bool {
        self.hue == Hue::Grey && self.lightness > 0.97
    }

    pub fn is_black(self) -> bool {
        self.hue == Hue::Grey && self.lightness < 0.25
    }

    /// For what digits stand on.
    pub fn as_ground(self) -> Paint {
        match self.lightness {
            _ if self.is_white() => Paint::Paper,
            0.87.. => Paint::Pale(self.hue),
            _ => Paint::Soft(self.hue),
        }
    }

    /// For thin lines and for text.
    pub fn as_ink(self) -> Paint {
        match self {
            _ if self.is_white() => Paint::Paper,
            _ if self.is_black() => Paint::Ink,
            _ => Paint::Strong(self.hue),
        }
    }
}

/// A paint as other programs write a colour.
pub fn written(paint: Paint) -> &'static str {
    match paint {
        Paint::Paper | Paint::White => "#FFFFFF",
        Paint::Ink | Paint::Black => "#000000",
        Paint::Strong(Hue::Grey) => "#808080",
        Paint::Pale(hue) | Paint::Soft(hue) | Paint::Strong(hue) => {
            HUES.iter().find(|own| own.0 == hue).map_or(GREY, |own| own.2)
        }
    }
}
