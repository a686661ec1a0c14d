//! Other kinds and sizes, as Ninefold prints them.

use super::drawing::Drawing;
use super::{picture, read};
use image::{RgbaImage, imageops};
use ninefold_engine::{Level, Puzzle, Recipe, Size, Symbols, Variant};
use ninefold_photo::Reading;
use ninefold_sheet::Fonts;

fn printed(kind: &str, size: Size, symbols: Symbols) -> (Puzzle, RgbaImage) {
    let puzzle =
        Recipe::level(Level::Easy).with_variant(Variant::new(kind.parse().unwrap(), size)).generate(3, 0).unwrap();
    let png = ninefold_sheet::Drawing::puzzle(&puzzle, symbols, &Fonts::bundled().unwrap()).png();
    let mut page = RgbaImage::from_pixel(840, 840, [255; 4].into());
    imageops::replace(
        &mut page,
        &imageops::thumbnail(&image::load_from_memory(&png).unwrap().into_rgba8(), 750, 750),
        45,
        45,
    );
    (puzzle, page)
}

fn assert_shows(reading: &Reading, puzzle: &Puzzle) {
    let variant = puzzle.layout().variant();
    assert_eq!((reading.layout(), &reading.givens()), (puzzle.layout(), puzzle.givens()), "{variant}");
    assert!(!reading.has_unknown_marks(), "{variant}");
}

#[test]
fn cages_regions_and_diagonals_are_read_from_a_screen_and_from_a_photo() {
    for kind in ["killer", "jigsaw", "diagonal", "windoku"] {
        let (puzzle, page) = printed(kind, Size::Nine, Symbols::Digits);
        assert_shows(&picture(&page).read().unwrap(), &puzzle);
        assert_shows(&read(&Drawing(page).photographed(0.06)), &puzzle);
    }
}

#[test]
fn other_sizes_are_read_in_numbers_and_in_letters() {
    for (kind, size, symbols) in [
        ("classic", Size::Four, Symbols::Digits),
        ("killer", Size::Six, Symbols::Digits),
        ("classic", Size::Twelve, Symbols::Digits),
        ("classic", Size::Sixteen, Symbols::Letters),
    ] {
        let (puzzle, page) = printed(kind, size, symbols);
        assert_shows(&picture(&page).read().unwrap(), &puzzle);
    }
}

#[test]
fn lines_and_dots_are_never_passed_over_and_the_digits_are_kept() {
    for kind in ["thermo", "arrow", "kropki", "xv", "whispers", "odd-even"] {
        let (puzzle, page) = printed(kind, Size::Nine, Symbols::Digits);
        let reading = picture(&page).read().unwrap();
        assert!(reading.has_unknown_marks(), "{kind}");
        for (cell, seen) in reading.cells() {
            // An arrow's ring may pass for a digit, but never for a sure one.
            let given = puzzle.givens().get(cell);
            assert!(seen.digit == given || (given.is_none() && seen.is_doubtful()), "{kind}, {cell}");
        }
    }
}
