//! Lengths as people type them.

use crate::SheetError;
use crate::lettering::one_line;
use ninefold_text::{SheetText, t};
use serde::{Deserialize, Serialize};
use std::{ops::RangeInclusive, str::FromStr};

/// In millimetres.
pub(crate) const PAGE_SIDES: RangeInclusive<u32> = 100..=450;
pub(crate) const MARGINS: RangeInclusive<u32> = 5..=50;
pub(crate) const COLUMN_WIDTHS: RangeInclusive<u32> = 40..=200;
pub(crate) const INCH: f32 = 72.0;
pub(crate) const MILLIMETRE: f32 = 72.0 / 25.4;

/// A width and a height, each of 100 to 450 mm.
///
/// ```
/// use ninefold_sheet::PageSize;
///
/// assert_eq!("17 × 24 cm".parse::<PageSize>()?, "170x240mm".parse()?);
/// assert!("7 x 10".parse::<PageSize>().is_err());
/// # Ok::<(), ninefold_sheet::SheetError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageSize(Micrometres, Micrometres);

/// The room on each side of a page's print, of 5 to 50 mm. It parses from text such as `15 mm` or `0.5in`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Margin(Micrometres);

/// The width of a newsletter's column, of 40 to 200 mm. It parses as a [`Margin`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnWidth(Micrometres);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Micrometres(u32);

impl Micrometres {
    fn points(self) -> f32 {
        (f64::from(self.0) * 72.0 / 25_400.0) as f32
    }
}

impl PageSize {
    pub(crate) fn points(self) -> (f32, f32) {
        (self.0.points(), self.1.points())
    }
}

impl Margin {
    pub(crate) fn points(self) -> f32 {
        self.0.points()
    }
}

impl ColumnWidth {
    pub(crate) fn points(self) -> f32 {
        self.0.points()
    }
}

impl Default for ColumnWidth {
    /// One of two columns on A4 or Letter.
    fn default() -> Self {
        Self(Micrometres(85_000))
    }
}

impl FromStr for ColumnWidth {
    type Err = SheetError;

    fn from_str(text: &str) -> Result<Self, SheetError> {
        lengths(text, COLUMN_WIDTHS, SheetError::ColumnWidth).map(|[width]| Self(width))
    }
}

impl FromStr for PageSize {
    type Err = SheetError;

    fn from_str(text: &str) -> Result<Self, SheetError> {
        lengths(text, PAGE_SIDES, SheetError::PageSize).map(|[width, height]| Self(width, height))
    }
}

impl FromStr for Margin {
    type Err = SheetError;

    fn from_str(text: &str) -> Result<Self, SheetError> {
        lengths(text, MARGINS, SheetError::Margin).map(|[margin]| Self(margin))
    }
}

/// Lengths with a times sign between them. The last one's unit serves any that has none.
fn lengths<const COUNT: usize>(
    text: &str,
    millimetres: RangeInclusive<u32>,
    fault: SheetError,
) -> Result<[Micrometres; COUNT], SheetError> {
    let text = one_line(text).chars().map(narrow).collect::<String>().to_lowercase().replace("by", "x");
    let measures: Option<Vec<_>> = text.split(['x', '×', '*']).map(measure).collect();
    let measures: [_; COUNT] = measures.and_then(|measures| measures.try_into().ok()).ok_or(fault.clone())?;
    let last_unit = measures[COUNT - 1].1.ok_or(SheetError::NoUnit)?;
    let lengths = measures.map(|(number, unit)| Micrometres((number * unit.unwrap_or(last_unit)).round() as u32));
    let allowed = millimetres.start() * 1000..=millimetres.end() * 1000;
    if lengths.iter().all(|length| allowed.contains(&length.0)) { Ok(lengths) } else { Err(fault) }
}

/// A number, and the micrometres of its unit if it has one.
fn measure(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.replace('¼', " 1/4").replace('½', " 1/2").replace('¾', " 3/4");
    let unit = text.trim_start_matches(|character: char| character.is_ascii_digit() || ".,/ ".contains(character));
    let number = number(text[..text.len() - unit.len()].trim())?;
    let unit = match unit.trim_end().trim_end_matches('.') {
        "" => None,
        "mm" => Some(1000.0),
        "cm" => Some(10_000.0),
        "in" | "\"" | "”" | "“" | "″" => Some(25_400.0),
        "pt" => Some(25_400.0 / 72.0),
        word if t(SheetText::InchWords).split(", ").any(|inch| inch == word) => Some(25_400.0),
        _ => return None,
    };
    Some((number, unit))
}

/// `8.5`, `8,5`, `1/2` or `8 1/2`.
fn number(text: &str) -> Option<f64> {
    let Some((start, denominator)) = text.split_once('/') else { return text.replace(',', ".").parse().ok() };
    let (whole, numerator) = start.rsplit_once(' ').unwrap_or(("0", start));
    let [whole, numerator, denominator] =
        [whole, numerator, denominator].map(|part| part.trim().parse::<u8>().map(f64::from).ok());
    Some(whole? + numerator? / denominator?)
}

/// East Asian keyboards type ASCII's characters at full width.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_however_it_is_typed() {
        for text in [
            "8.5x11in",
            "8 1/2 x 11 in",
            "8½ x 11in",
            " 8,5 × 11 in. ",
            "8.5” X 11”",
            "21.59 by 27.94 cm",
            "８．５＊１１ｉｎ",
            "612pt\u{a0}x 279.4\u{200b}mm",
        ] {
            assert_eq!(text.parse().map(PageSize::points), Ok((612.0, 792.0)), "{text}");
        }
        assert_eq!(".5 inch".parse().map(Margin::points), Ok(36.0));
    }

    #[test]
    fn what_is_no_size_is_refused_with_the_cause() {
        for text in [
            "",
            "A3",
            "170 mm",
            "1x2x3 in",
            "99 x 200 mm",
            "7 x 18 in",
            "-7 x 10 in",
            "7 x 10 ft",
            "1e2x1e2mm",
            "1/0 x 0/0 in",
        ] {
            assert_eq!(text.parse::<PageSize>(), Err(SheetError::PageSize), "{text}");
        }
        assert_eq!("17 x 24".parse::<PageSize>(), Err(SheetError::NoUnit));
        assert_eq!(["12", "4 mm"].map(str::parse::<Margin>), [Err(SheetError::NoUnit), Err(SheetError::Margin)]);
    }
}
