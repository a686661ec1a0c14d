//! The shapes that stand for digits, as outlines in a cell of [`ninefold_engine::Shape::CELL`] units.

use ninefold_engine::Digit;

/// A start, then for each stretch the end of a line, or the two handles and the end of a curve.
pub(crate) type Outline = &'static [&'static [[u8; 2]]];

const CIRCLE: Outline = &[
    &[[50, 23]],
    &[[65, 23], [77, 35], [77, 50]],
    &[[77, 65], [65, 77], [50, 77]],
    &[[35, 77], [23, 65], [23, 50]],
    &[[23, 35], [35, 23], [50, 23]],
];
const TRIANGLE: Outline = &[&[[50, 21]], &[[81, 75]], &[[19, 75]]];
const SQUARE: Outline = &[&[[26, 26]], &[[74, 26]], &[[74, 74]], &[[26, 74]]];
const STAR: Outline = &[
    &[[50, 19]],
    &[[59, 40]],
    &[[82, 42]],
    &[[64, 57]],
    &[[70, 80]],
    &[[50, 68]],
    &[[30, 80]],
    &[[36, 57]],
    &[[18, 42]],
    &[[41, 40]],
];
const HEART: Outline = &[
    &[[50, 78]],
    &[[38, 67], [21, 56], [21, 40]],
    &[[21, 22], [44, 18], [50, 35]],
    &[[56, 18], [79, 22], [79, 40]],
    &[[79, 56], [62, 67], [50, 78]],
];
/// Narrow, so that it is not taken for a square that has been turned.
const DIAMOND: Outline = &[&[[50, 17]], &[[71, 50]], &[[50, 83]], &[[29, 50]]];

/// In the order of [`ninefold_engine::Symbols::Shapes`].
pub(crate) fn outline(digit: Digit) -> Outline {
    [CIRCLE, TRIANGLE, SQUARE, STAR, HEART, DIAMOND].get(digit.index()).copied().unwrap_or_default()
}

/// The shape for a digit from 1 to 6, as an SVG path in a cell of [`ninefold_engine::Shape::CELL`] units.
///
/// ```
/// let triangle = ninefold_engine::Digit::new(2).unwrap();
/// assert_eq!(ninefold_sheet::symbol_path(triangle), "M50 21 L81 75 L19 75 Z");
/// ```
pub fn symbol_path(digit: Digit) -> String {
    let mut path = String::new();
    for points in outline(digit) {
        path.push(match points.len() {
            _ if path.is_empty() => 'M',
            1 => 'L',
            _ => 'C',
        });
        path.extend(points.iter().map(|[x, y]| format!("{x} {y} ")));
    }
    if path.is_empty() { path } else { path + "Z" }
}
