mod books;
mod columns;
mod languages;
mod publishing;

use super::*;
use crate::font::CAP_HEIGHT;
use crate::marks::Mark;
use crate::{Answers, Book, Paper, Part, PerPage};
use ninefold_engine::{About, Clue, Grid, Place, Recipe, Rule, Rules, Setup, Size, Solutions, Symbols, Variant};

fn pages(document: &Document) -> Vec<Page> {
    document.part.clone().map(|index| document.page(index)).collect()
}

fn book() -> Options {
    Options { book: Some(Book::default()), answers: Answers::End, title: "Winter".into(), ..Options::default() }
}

fn words(page: &Page) -> Vec<&str> {
    page.iter().filter_map(|mark| if let Mark::Text { text, .. } = mark { Some(&**text) } else { None }).collect()
}

fn of_levels(levels: impl IntoIterator<Item = Level>) -> Vec<(Puzzle, Level)> {
    let puzzle = Puzzle::easy(1);
    levels.into_iter().map(|level| (puzzle.clone(), level)).collect()
}

fn assert_is_tidy(document: &Document, margin: f32) {
    let (options, (width, height)) = (&document.options, document.options.page_size());
    for boxes in pages(document).iter().map(|page| boxes(page, document.fonts)) {
        for (index, a) in boxes.iter().enumerate() {
            let foot = if options.margin.is_some() { margin } else { margin - 8.0 };
            assert!(
                a[0] > margin && a[1] > margin && a[2] < width - margin && a[3] < height - foot,
                "{a:?} {options:?}"
            );
            let is_apart = |b: &[f32; 4]| a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1];
            assert!(a[0] < a[2] && boxes[..index].iter().all(is_apart), "{a:?} {options:?}");
        }
    }
}

#[test]
fn every_rule_shows_on_a_page_and_in_a_picture() {
    let (fonts, options) = (Fonts::bundled().unwrap(), Options { levels: false, ..Options::default() });
    let inked = |layout: Layout, full: Grid, as_png: bool| {
        let puzzle = Setup::new(layout, full).prove().ok()?;
        let drawing = crate::Drawing::puzzle(&puzzle, Symbols::Digits, &fonts);
        let picture = if as_png { drawing.png() } else { drawing.svg().into_bytes() };
        let document = Document::new(&[(puzzle, Level::Easy)], &options, &fonts).unwrap();
        Some([picture, document.svg_pages().concat().into_bytes(), document.pdf().unwrap()])
    };
    for &rule in Rule::ALL {
        // A rule of the whole grid may leave 4×4 no solution.
        let example = match rule.place() {
            Place::Grid => Layout::CLASSIC.switched(rule, true),
            _ => Rules::of(rule).example(),
        };
        let size = example.size();
        let Some(Solutions::One(full) | Solutions::Several(full, _)) =
            Setup::new(example.clone(), Grid::EMPTY).solve_within(99_999)
        else {
            panic!("the example of {rule} has no solution")
        };
        // Pixels are slow, and these have every sort of figure between them.
        let as_png = [Rule::CAGES, Rule::ARROW, Rule::EVEN, Rule::XV].contains(&rule);
        // A jigsaw's digits need not suit boxes.
        let (own, plain) =
            (inked(example, full, as_png).unwrap(), inked(Layout::new(size), full, as_png).unwrap_or_default());
        assert!(own.iter().zip(&plain).all(|(own, plain)| own != plain), "{rule}");
    }
}

/// Left, top, right and bottom of each thing that must stand clear of the others.
fn boxes(page: &Page, fonts: &Fonts) -> Vec<[f32; 4]> {
    let outline = |mark: &Mark| match mark {
        // A grid's heavy lines are its eight longest; its digits and shading lie inside them.
        Mark::Lines { segments, .. } if segments.len() == 8 => {
            Some([segments[0][0], segments[0][1], segments[7][2], segments[7][3]])
        }
        Mark::Squares { x, y, side, grey: 0.0, runs } => {
            let extent = side * f32::from(runs.last()?[1] + 1);
            Some([*x, *y, x + extent, y + extent])
        }
        Mark::Text { x, y, anchor, style, text } => {
            let width = fonts.get(style.weight).width(text) * style.size;
            let left = x - width * anchor.share_before();
            Some([left, y - style.size * CAP_HEIGHT, left + width, *y])
        }
        _ => None,
    };
    page.iter().filter_map(outline).collect()
}

#[test]
fn in_every_layout_the_pages_add_up_and_nothing_overlaps_or_leaves_the_margins() {
    let fonts = Fonts::bundled().unwrap();
    let puzzles = vec![(Puzzle::easy(1), Level::Extreme); 7];
    let shapes = Paper::ALL.iter().flat_map(|&paper| PerPage::ALL.iter().map(move |&per_page| (paper, per_page)));
    for ((paper, per_page), &answers) in
        shapes.flat_map(|shape| Answers::ALL.iter().map(move |answers| (shape, answers)))
    {
        for (has_qr, is_crowded) in [(false, false), (true, false), (true, true)] {
            let options = Options {
                paper,
                per_page,
                answers,
                title: if is_crowded { "Wide words ".repeat(18) } else { "Sudoku".into() },
                large_print: is_crowded,
                binding_margin: is_crowded,
                name_lines: is_crowded,
                qr_address: has_qr.then(String::new),
                ..Options::default()
            };
            let document = Document::new(&puzzles, &options, &fonts).unwrap();
            let drawn = pages(&document).concat();
            let count = |name: &str| {
                drawn.iter().filter(|mark| matches!(mark, Mark::Text { text, .. } if text == name)).count()
            };
            let key_pages = count("Answers");
            assert_eq!((key_pages > 0, count("Puzzle 7")), (answers == Answers::End, 1 + key_pages.min(1)));
            assert_eq!(document.page_count(), 7_usize.div_ceil(per_page.word().parse().unwrap()) + key_pages);
            assert_is_tidy(&document, 35.0);
        }
    }
}

#[test]
fn a_large_print_key_has_digits_of_18_points_on_any_paper() {
    let fonts = Fonts::bundled().unwrap();
    for &paper in Paper::ALL {
        let (title, answers, part) = ("Sudoku".into(), Answers::End, Part::Key);
        let options =
            Options { paper, title, answers, part, large_print: true, binding_margin: true, ..Options::default() };
        let page = &pages(&Document::new(&vec![(Puzzle::easy(1), Level::Easy); 6], &options, &fonts).unwrap())[0];
        let sizes =
            page.iter().filter_map(|mark| if let Mark::Digits { style, .. } = mark { Some(style.size) } else { None });
        assert!(sizes.reduce(f32::min).unwrap() >= 18.0, "{paper:?}");
    }
}

#[test]
fn answers_that_are_hard_to_read_are_reported_and_grids_with_no_room_refused() {
    let (fonts, puzzles) = (Fonts::bundled().unwrap(), [(Puzzle::easy(1), Level::Easy)]);
    let small = |options| Document::new(&puzzles, &options, &fonts).map(|document| document.small_answers());
    let six = Options { per_page: PerPage::Six, ..Options::default() };
    assert_eq!(
        [small(Options::default()), small(Options { answers: Answers::End, ..six.clone() })],
        [Ok(None), Ok(None)]
    );
    assert_eq!(small(Options { paper: Paper::A5, ..six.clone() }), Ok(Some(17)));
    let (custom_size, margin) = ("10 x 10 cm".parse().ok(), "45 mm".parse().ok());
    assert_eq!(small(Options { custom_size, margin, ..six }), Err(SheetError::NoRoom));
}

#[test]
fn sums_that_are_hard_to_read_are_reported() {
    let killer = Variant::new(ninefold_engine::Rules::KILLER, ninefold_engine::Size::Nine);
    let (fonts, killer) =
        (Fonts::bundled().unwrap(), Recipe::level(Level::Easy).with_variant(killer).generate(1, 0).unwrap());
    let is_small = |(puzzle, per_page)| {
        let options = Options { per_page, answers: Answers::End, paper: Paper::Trade, ..Options::default() };
        Document::new(&[(puzzle, Level::Easy)], &options, &fonts).unwrap().cautions().concat().contains("Sums")
    };
    assert_eq!(
        [(killer.clone(), PerPage::Two), (killer, PerPage::Four), (Puzzle::easy(1), PerPage::Four)].map(is_small),
        [false, true, false]
    );
}

#[test]
fn a_grid_too_small_to_write_in_and_a_code_that_opens_nowhere_are_reported() {
    let (fonts, puzzles) = (Fonts::bundled().unwrap(), [(Puzzle::easy(1), Level::Easy)]);
    let cautions = |options| Document::new(&puzzles, &options, &fonts).unwrap().cautions().concat();
    let trip = Options { per_page: PerPage::Six, answers: Answers::End, ..Options::default() };
    assert_eq!(cautions(trip.clone()), "");
    assert!(cautions(Options { paper: Paper::A5, booklet: true, ..trip }).contains("too small to write in"));
    let warns =
        |address: &str| cautions(Options { qr_address: Some(address.into()), ..Options::default() }).contains(address);
    let local =
        ["http://127.0.0.1:8080/", "http://LOCALHOST/x/", "http://[::1]:80/", "http://[::1]/", "http://0.0.0.0/"];
    assert_eq!(local.map(warns), [true; 5]);
    assert_eq!(
        ["https://localhost.example.org/", "http://192.168.1.4:80/", "https://127.example/"].map(warns),
        [false; 3]
    );
}

#[test]
fn dates_follow_their_puzzles_across_a_year_s_end_and_into_a_book_s_order() {
    let (fonts, easy) = (Fonts::bundled().unwrap(), Puzzle::easy(1));
    let puzzles = [Level::Medium, Level::Easy, Level::Hard].map(|level| (easy.clone(), level));
    let options = Options { first_day: "2026-12-31".parse().ok(), answers: Answers::End, ..Options::default() };
    let captions = |options| {
        let all = pages(&Document::new(&puzzles, &options, &fonts).unwrap()).concat();
        words(&all)
            .into_iter()
            .filter(|text| text.contains("day ") && !text.contains(':'))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let [first, second, third] = ["Thursday 31 December", "Friday 1 January", "Saturday 2 January"];
    assert_eq!(
        captions(options.clone()),
        format!("{first} 2026, {second} 2027, {third} 2027, {first}, {second}, {third}")
    );
    let book = Some(Default::default());
    assert_eq!(
        captions(Options { book, ..options }),
        format!("{second} 2027, {first} 2026, {third} 2027, {second}, {first}, {third}")
    );
}

#[test]
fn invisible_characters_change_nothing_and_are_never_shown_as_escapes() {
    let (fonts, puzzles) = (Fonts::bundled().unwrap(), [(Puzzle::easy(1), Level::Easy)]);
    let pages = |title: &str| {
        let options = Options { title: title.into(), ..Options::default() };
        Document::new(&puzzles, &options, &fonts)
            .map(|document| document.svg_pages())
            .map_err(|error| error.to_string())
    };
    assert_eq!(
        pages("\u{feff}Year\u{a0}\u{200b} 6\u{200e}\t★\u{fe0f} Su\u{ad}doku"),
        Ok(pages("Year 6 ★ Sudoku").unwrap())
    );
    assert!(pages("a\u{7}").unwrap_err().starts_with("The font has no invisible character (U+0007)."));
}

#[test]
fn blank_grids_follow_the_puzzles_or_stand_alone() {
    let fonts = Fonts::bundled().unwrap();
    let options = Options { blank_grids: 5, answers: Answers::End, page_numbers: false, ..Options::default() };
    let grids = |puzzles: &[_]| {
        let document = Document::new(puzzles, &options, &fonts).unwrap();
        let is_frame = |mark: &&Mark| matches!(mark, Mark::Lines { segments, .. } if segments.len() == 8);
        pages(&document).iter().map(|page| page.iter().filter(is_frame).count()).collect::<Vec<_>>()
    };
    assert_eq!([grids(&[]), grids(&vec![(Puzzle::easy(1), Level::Easy); 2])], [vec![4, 1], vec![2, 4, 1, 2]]);
    assert_eq!(Document::new(&[], &Options::default(), &fonts).err(), Some(SheetError::PuzzleCount));
}

#[test]
fn puzzles_and_key_printed_apart_are_the_whole_document() {
    let fonts = Fonts::bundled().unwrap();
    let pages = |part| {
        let options =
            Options { part, answers: Answers::End, binding_margin: true, title: "a<b&c".into(), ..Options::default() };
        Document::new(&vec![(Puzzle::easy(1), Level::Easy); 9], &options, &fonts).unwrap().svg_pages()
    };
    assert_eq!([pages(Part::Puzzles), pages(Part::Key)].concat(), pages(Part::All));
    assert!(pages(Part::Key)[0].contains(">a&lt;b&amp;c<"));
}

#[test]
fn a_figure_of_another_shape_gets_its_own_lines_digits_and_sums() {
    let cages = r#""cages": [{"sum": 7, "cells": [0, 1, 5]}, {"sum": 10, "cells": [10, 11, 14, 15]}]"#;
    let json = format!(r#"{{"puzzle": "123434124321214.", "diagonals": true, {cages}}}"#);
    let puzzle = ninefold_engine::text::scan(&json).remove(0).unwrap().setup().prove().unwrap();
    let (options, fonts) = (Options { per_page: PerPage::One, ..Options::default() }, Fonts::bundled().unwrap());
    let document = Document::new(&[(puzzle, Level::Easy)], &options, &fonts).unwrap();
    let marks = &document.page(0);
    let lines = marks.iter().filter_map(|mark| match mark {
        Mark::Lines { pen, segments, .. } => Some((pen.dash.is_some(), segments.last()?)),
        _ => None,
    });
    let (is_dashed, last_segments): (Vec<_>, Vec<&[f32; 4]>) = lines.take(4).unzip();
    assert_eq!(is_dashed, [false, true, false, false]);
    let ([right, top, _, bottom], Some(Mark::Digits { digits, .. })) =
        (last_segments[3], marks.iter().find(|mark| matches!(mark, Mark::Digits { .. })))
    else {
        panic!("no digits were drawn")
    };
    assert!((right - digits[3].1 - (bottom - top) / 8.0).abs() < 0.01);
    // The answer has the cages, and not their sums.
    let svg = &document.svg_pages()[0];
    assert_eq!([">7<", ">10<", "stroke-dasharray"].map(|part| svg.matches(part).count()), [1, 1, 2]);
    assert!(document.pdf().unwrap().starts_with(b"%PDF"));
}

#[test]
fn rules_and_shapes_stay_clear_of_the_grids_on_any_page() {
    let fonts = Fonts::bundled().unwrap();
    let easy = |variant| (Recipe::level(Level::Easy).with_variant(variant).generate(1, 0).unwrap(), Level::Extreme);
    let puzzles: Vec<_> = Variant::generated().take(6).map(easy).collect();
    for (&paper, large_print) in Paper::ALL.iter().flat_map(|paper| [(paper, false), (paper, true)]) {
        let (per_page, symbols) = (PerPage::Six, Symbols::Shapes);
        let options = Options { paper, per_page, large_print, symbols, rules: true, ..Options::default() };
        let document = Document::new(&puzzles, &options, &fonts).unwrap();
        let page = &document.page(0);
        let is_caption = |mark: &Mark| matches!(mark, Mark::Text { text, .. } if text == "Puzzle 1");
        let (heading, body) = page.split_at(page.iter().position(is_caption).unwrap());
        let keys = heading.iter().filter_map(|mark| match mark {
            Mark::Symbols { side, symbols, .. } => Some((symbols.len(), symbols[0].2 + side)),
            _ => None,
        });
        let (shape_counts, bottoms): (Vec<_>, Vec<_>) = keys.unzip();
        assert_eq!(shape_counts, [6, 4, 6]);
        let rules = boxes(&heading.to_vec(), &fonts);
        assert!(
            rules.len() > 6 && rules.iter().all(|[left, _, right, _]| *left > 35.0 && *right < paper.size().0 - 35.0)
        );
        assert!(boxes(&body.to_vec(), &fonts).iter().all(|[_, top, ..]| *top > bottoms[2]));
        // Of the first six, the three that are smaller than 9×9 have shapes: as givens, and twice in their answers.
        assert_eq!(body.iter().filter(|mark| matches!(mark, Mark::Symbols { .. })).count(), 3 * 3);
        for mark in page {
            if let Mark::Text { style, text, .. } = mark {
                assert!(text.chars().all(|character| fonts.get(style.weight).glyph(character).is_some()), "{text}");
            }
        }
        assert!(document.svg_pages()[0].contains(">Diagonal · Extreme<") && document.pdf().is_ok());
    }
}

#[test]
fn a_setter_s_words_stand_with_the_puzzle_as_text_and_clear_of_all_else() {
    let (fonts, easy) = (Fonts::bundled().unwrap(), Puzzle::easy(1));
    let cell = (Size::Nine.cells() - easy.givens().filled()).first().unwrap();
    let rule = [Rule::EVEN, Rule::ODD][usize::from(easy.solution().get(cell).unwrap().get() % 2)];
    let layout = Layout::CLASSIC.with(Clue::new(rule, [cell], None)).unwrap();
    for (&per_page, sentences) in PerPage::ALL.iter().flat_map(|per_page| [(per_page, 1), (per_page, 12)]) {
        let prose = "Here is one of many rules. ".repeat(sentences);
        let about = About { title: "<Tom & 数独>".into(), author: "Ninefold".into(), prose, ..About::default() };
        let puzzle = Setup::new(layout.clone().with_about(about).unwrap(), *easy.givens()).prove().unwrap();
        let options = Options { per_page, qr_address: Some("https://example.org/".into()), ..Options::default() };
        let document = Document::new(&vec![(puzzle, Level::Easy); 3], &options, &fonts).unwrap();
        assert_is_tidy(&document, 20.0);
        let first = document.svg_pages().remove(0);
        assert!(["&lt;Tom &amp; ??", "by Ninefold", "Here is one", "A grey"].iter().all(|words| first.contains(words)));
    }
}
