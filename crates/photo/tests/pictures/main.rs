mod drawing;
mod kinds;

use drawing::{CELL, Drawing, MARGIN, PRINT, Pen, SIDE};
use image::{RgbaImage, imageops};
use ninefold_engine::{Digit, DigitSet, Grid, Layout, Level, Puzzle, Recipe, Size};
use ninefold_photo::{Picture, PictureError, Reading};

const BLUE: Pen = Pen { colour: [30, 90, 210], ..PRINT };

fn puzzle(seed: u64) -> Puzzle {
    Recipe::level(Level::Medium).generate(seed, 0).unwrap()
}

/// Every fifth empty cell's answer.
fn entries(puzzle: &Puzzle) -> Grid {
    let mut entries = Grid::EMPTY;
    (Size::Nine.cells() - puzzle.givens().filled())
        .iter()
        .step_by(5)
        .for_each(|cell| entries.set(cell, puzzle.solution().get(cell)));
    entries
}

fn both(givens: &Grid, entries: &Grid) -> Grid {
    let mut both = *givens;
    entries.filled().iter().for_each(|cell| both.set(cell, entries.get(cell)));
    both
}

fn picture(image: &RgbaImage) -> Picture {
    Picture::from_rgba(image.width() as usize, image).unwrap()
}

fn read(drawing: &Drawing) -> Reading {
    picture(&drawing.0).read().unwrap()
}

#[test]
fn a_photo_is_read_however_it_is_turned() {
    for (seed, lean) in (0..).zip([0.0, 0.2, -0.5, 1.5, 3.3, 4.6]) {
        let clues = *puzzle(seed).givens();
        let reading = read(&Drawing::page(&clues).photographed(lean));
        assert_eq!((reading.digits(), reading.givens()), (clues, clues), "leaning {lean}");
    }
}

#[test]
fn screens_are_read_in_every_style() {
    let clues = *puzzle(1).givens();
    let light = Pen { colour: [230; 3], ..PRINT };
    let chosen = clues.filled().first().unwrap();
    let mut white = Grid::EMPTY;
    white.set(chosen, clues.get(chosen));
    let screens = [
        ("dark", Drawing::blank([18; 3]).ruled(0..=9, [70; 3]).with_digits(&clues, light)),
        ("no border", Drawing::blank([255; 3]).ruled(1..=8, [215; 3]).with_digits(&clues, PRINT)),
        (
            "tiles",
            Drawing::blank([10, 20, 40]).shaded(Size::Nine.cells().iter(), [40, 55, 85]).with_digits(&clues, light),
        ),
        ("tiny digits", Drawing::page(&Grid::EMPTY).with_digits(&clues, Pen { size: 0.4, ..PRINT })),
        ("white on a highlight", Drawing::page(&clues).shaded([chosen], [50, 80, 200]).with_digits(&white, light)),
    ];
    for (style, screen) in screens {
        let reading = read(&screen);
        assert_eq!((reading.digits(), reading.givens()), (clues, clues), "{style}");
    }
}

#[test]
fn entries_are_told_from_givens_by_colour_weight_or_shade() {
    let (clues, entries) = (*puzzle(2).givens(), entries(&puzzle(2)));
    let empty = || Drawing::page(&Grid::EMPTY);
    let screens = [
        ("colour", Drawing::page(&clues).with_digits(&entries, BLUE)),
        ("colour in a photo", Drawing::page(&clues).with_digits(&entries, BLUE).photographed(0.1)),
        ("weight", empty().with_digits(&clues, Pen { is_bold: true, ..PRINT }).with_digits(&entries, PRINT)),
        ("shade", empty().shaded(clues.filled(), [215; 3]).with_digits(&both(&clues, &entries), PRINT)),
    ];
    for (style, screen) in screens {
        let reading = read(&screen);
        assert_eq!((reading.givens(), reading.digits()), (clues, both(&clues, &entries)), "{style}");
    }
}

#[test]
fn handwriting_is_an_entry_and_is_kept_when_it_is_wrong() {
    let puzzle = puzzle(3);
    let (seven, one) = (Digit::new(7), Digit::new(1));
    let mut empty = (Size::Nine.cells() - puzzle.givens().filled()).iter();
    let mut wrong_for = |digit| empty.find(|&cell| puzzle.solution().get(cell) != digit).unwrap();
    let (first, second) = (wrong_for(seven), wrong_for(one));
    let page = Drawing::page(puzzle.givens())
        .with_stroke(first, &[(-0.5, -0.6), (0.0, -0.62), (0.45, -0.75), (0.15, 0.0), (0.0, 0.75)])
        .with_stroke(first, &[(-0.25, 0.1), (0.55, -0.05)])
        .with_stroke(second, &[(-0.45, -0.1), (0.2, -0.75), (0.05, 0.7)])
        .with_stroke(second, &[(-0.45, 0.75), (0.55, 0.62)]);
    let reading = read(&page.photographed(0.05));
    assert_eq!(
        (reading.givens(), reading.digits().get(first), reading.digits().get(second)),
        (*puzzle.givens(), seven, one)
    );
}

#[test]
fn a_hand_as_neat_as_print_is_told_by_its_shape() {
    let puzzle = puzzle(3);
    let mut empty = (Size::Nine.cells() - puzzle.givens().filled()).iter();
    let cell = empty.find(|&cell| puzzle.solution().get(cell) == Digit::new(2)).unwrap();
    let two = [(-0.5, -0.3), (-0.3, -0.5), (0.3, -0.5), (0.5, -0.3), (0.35, -0.05), (-0.55, 0.45), (0.55, 0.45)];
    let reading = read(&Drawing::page(puzzle.givens()).with_stroke(cell, &two).photographed(0.05));
    assert_eq!((reading.givens(), reading.digits().get(cell)), (*puzzle.givens(), Digit::new(2)));
}

#[test]
fn a_speck_does_not_make_print_tall_enough_to_be_handwriting() {
    let puzzle = puzzle(3);
    let clues = both(puzzle.givens(), &entries(&puzzle));
    let cell = entries(&puzzle).filled().first().unwrap();
    let speck = [(0.4, -0.78), (0.45, -0.78), (0.45, -0.7), (0.4, -0.7)];
    let reading = read(&Drawing::page(&clues).with_stroke(cell, &speck).photographed(0.05));
    assert_eq!(reading.givens(), clues);
}

#[test]
fn a_plain_mistake_is_not_repaired_even_in_the_ink_of_the_givens() {
    for seed in 0..6 {
        let (puzzle, mut entries) = (puzzle(seed), entries(&puzzle(seed)));
        let cell = entries.filled().first().unwrap();
        entries.set(
            cell,
            Size::Nine.digits().iter().cycle().nth(puzzle.solution().get(cell).unwrap().index() + 1 + seed as usize),
        );
        let shown = both(puzzle.givens(), &entries);
        assert_eq!(read(&Drawing::page(&shown).photographed(0.0)).digits(), shown);
    }
}

#[test]
fn a_keypad_that_touches_the_grid_is_left_out() {
    let clues = *puzzle(9).givens();
    let grid =
        imageops::crop_imm(&Drawing::page(&clues).0, MARGIN as u32, MARGIN as u32, 9 * CELL as u32, 9 * CELL as u32)
            .to_image();
    let keys = imageops::crop_imm(
        &Drawing::page(puzzle(9).solution()).0,
        MARGIN as u32,
        MARGIN as u32,
        6 * CELL as u32,
        2 * CELL as u32,
    )
    .to_image();
    let mut screen = RgbaImage::from_pixel(grid.width(), grid.height() + 4 * CELL as u32, [70, 70, 70, 255].into());
    imageops::replace(&mut screen, &grid, 0, CELL as i64);
    imageops::replace(
        &mut screen,
        &imageops::resize(&keys, grid.width(), 3 * CELL as u32, imageops::Triangle),
        0,
        10 * CELL as i64,
    );
    assert_eq!(picture(&screen).read().unwrap().digits(), clues);
}

#[test]
fn a_tiny_grid_and_ink_as_light_as_its_cell_are_read() {
    let (clues, entries) = (*puzzle(10).givens(), entries(&puzzle(10)));
    let tiny = imageops::resize(&Drawing::page(&clues).0, 150, 150, imageops::Lanczos3);
    assert_eq!(picture(&tiny).read().unwrap().digits(), clues);
    let grey = Pen { colour: [160; 3], ..PRINT };
    let screen = Drawing::page(&clues).shaded(entries.filled(), [90, 210, 90]).with_digits(&entries, grey);
    assert_eq!(read(&screen).digits(), both(&clues, &entries));
}

#[test]
fn a_scribble_is_no_sure_blank() {
    let clues = *puzzle(11).givens();
    let cell = (Size::Nine.cells() - clues.filled()).first().unwrap();
    let scribble: Vec<_> =
        (0..7_u8).map(|turn| (f32::from(turn) * 0.17 - 0.5, if turn % 2 == 0 { -0.5 } else { 0.5 })).collect();
    let reading = read(&Drawing::page(&clues).with_stroke(cell, &scribble).photographed(0.0));
    assert_eq!(Vec::from_iter(reading.cells().filter(|(_, seen)| seen.is_doubtful()).map(|(cell, _)| cell)), [cell]);
}

#[test]
fn pencil_marks_are_read_as_marks() {
    let clues = *puzzle(4).givens();
    let marks =
        |cell| if clues.get(cell).is_none() { Layout::CLASSIC.candidates(&clues, cell) } else { DigitSet::EMPTY };
    let reading = read(&Drawing::page(&clues).with_marks(marks, [130; 3]));
    assert_eq!(reading.digits(), clues);
    assert_eq!(
        Vec::from_iter(reading.cells().map(|(_, seen)| seen.marks)),
        Vec::from_iter(Size::Nine.cells().iter().map(marks))
    );
}

#[test]
fn the_puzzle_is_preferred_to_an_answer_beside_it() {
    let mut spread = RgbaImage::new(2 * SIDE as u32, SIDE as u32);
    imageops::replace(&mut spread, &Drawing::page(puzzle(5).solution()).0, 0, 0);
    imageops::replace(&mut spread, &Drawing::page(puzzle(6).givens()).0, SIDE as i64, 0);
    assert_eq!(picture(&spread).read().unwrap().digits(), *puzzle(6).givens());
}

#[test]
fn corners_that_a_person_gives_read_a_grid_with_no_lines() {
    let clues = *puzzle(7).givens();
    let picture = picture(&Drawing::blank([250; 3]).with_digits(&clues, PRINT).0);
    let (near, far) = ((MARGIN - 4.0) / SIDE, (MARGIN + 9.0 * CELL + 5.0) / SIDE);
    assert_eq!(picture.read_within([[far, far], [far, near], [near, near], [near, far]]).unwrap().digits(), clues);
    for corners in [[[near, near], [far, far], [far, near], [near, far]], [[0.5; 2]; 4], [[f32::NAN; 2]; 4]] {
        assert_eq!(picture.read_within(corners).err(), Some(PictureError::NoGrid));
    }
}

#[test]
fn the_straightened_grid_reads_the_same() {
    let clues = *puzzle(8).givens();
    let photo = picture(&Drawing::page(&clues).photographed(1.8).0);
    let straight = Picture::from_rgba(450, &photo.straighten(&photo.read().unwrap(), 450)).unwrap().read().unwrap();
    assert_eq!(straight.digits(), clues);
    assert!(straight.corners()[0].iter().all(|share| share.abs() < 0.02), "{:?}", straight.corners());
}

#[test]
fn what_is_no_sudoku_is_refused() {
    let mut table = Grid::EMPTY;
    Size::Nine
        .cells()
        .iter()
        .for_each(|cell| table.set(cell, Digit::new((Size::Nine.place(cell) * Size::Nine.place(cell) % 7 + 1) as u8)));
    let crossword = Drawing::page(&Grid::EMPTY).shaded(Size::Nine.cells().iter().step_by(4), [0; 3]);
    for drawing in
        [Drawing::blank([0; 3]), Drawing::blank([200; 3]).photographed(0.3), Drawing::page(&table), crossword]
    {
        assert_eq!(picture(&drawing.0).read().err(), Some(PictureError::NoGrid));
    }
}

#[test]
fn pixels_of_any_shape_give_an_answer() {
    let error = |width, length| Picture::from_rgba(width, &vec![7; length]).and_then(|picture| picture.read()).err();
    assert_eq!([error(0, 0), error(100, 402), error(100, 404)], [Some(PictureError::Damaged); 3]);
    assert_eq!(
        [error(1, 0), error(1, 4), error(81, 4 * 81 * 9000), error(9000, 4 * 81 * 9000)],
        [Some(PictureError::NoGrid); 4]
    );
    assert_eq!(Picture::check_size(10_000, 5201), Err(PictureError::TooLarge));
    assert_eq!(Picture::check_size(10_000, 5200), Ok(()));
}

#[test]
fn what_a_camera_of_50_megapixels_gives_is_taken() {
    assert_eq!([(8192, 6144), (8256, 6192)].map(|(width, height)| Picture::check_size(width, height)), [Ok(()); 2]);
}
