use super::*;
use crate::font::CAP_HEIGHT;
use crate::{Paper, PerPage};
use ninefold_engine::{Recipe, Symbols, Variant};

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
            let left = x - width * (*anchor as u8 as f32) / 2.0;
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
            let pages = Document::new(&puzzles, &options, &fonts).unwrap().pages;
            let (width, height) = paper.size();
            let key_pages = if answers != Answers::End {
                0
            } else if width < 500.0 || is_crowded {
                2
            } else {
                1
            };
            assert_eq!(pages.len(), 7_usize.div_ceil(per_page.word().parse().unwrap()) + key_pages);
            for boxes in pages.iter().map(|page| boxes(page, &fonts)) {
                for (index, a) in boxes.iter().enumerate() {
                    assert!(
                        a[0] > 35.0 && a[1] > 35.0 && a[2] < width - 35.0 && a[3] < height - 27.0 && a[0] < a[2],
                        "{options:?}"
                    );
                    assert!(
                        boxes[..index].iter().all(|b| a[2] < b[0] || b[2] < a[0] || a[3] < b[1] || b[3] < a[1]),
                        "{options:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn puzzles_and_key_printed_apart_are_the_whole_document() {
    let fonts = Fonts::bundled().unwrap();
    let pages = |part| {
        let options =
            Options { part, answers: Answers::End, binding_margin: true, title: "a<b&c".into(), ..Options::default() };
        Document::new(&[(Puzzle::easy(1), Level::Easy); 9], &options, &fonts).unwrap().svg_pages()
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
    let marks = &document.pages[0];
    let lines = marks.iter().filter_map(|mark| match mark {
        Mark::Lines { dash, segments, .. } => Some((dash.is_some(), segments.last()?)),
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
    let svg = &document.svg_pages()[0];
    assert_eq!([">7<", ">10<", "stroke-dasharray"].map(|part| svg.matches(part).count()), [1, 1, 1]);
    assert!(document.pdf().unwrap().starts_with(b"%PDF"));
}

#[test]
fn rules_and_shapes_stay_clear_of_the_grids_on_any_page() {
    let fonts = Fonts::bundled().unwrap();
    let easy = |variant| (Recipe::level(Level::Easy).with_variant(variant).generate(1, 0).unwrap(), Level::Extreme);
    let puzzles: Vec<_> = Variant::generated().map(easy).collect();
    for (&paper, large_print) in Paper::ALL.iter().flat_map(|paper| [(paper, false), (paper, true)]) {
        let (per_page, symbols) = (PerPage::Six, Symbols::Shapes);
        let options = Options { paper, per_page, large_print, symbols, rules: true, ..Options::default() };
        let document = Document::new(&puzzles, &options, &fonts).unwrap();
        let page = &document.pages[0];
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
