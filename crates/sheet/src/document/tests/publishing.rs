//! Books against the limits of Amazon KDP, which are written out again here.

use super::*;
use crate::{AnswersPerPage, Cover, Design, Stock};

#[test]
fn no_line_or_type_of_any_book_is_too_fine_for_the_press() {
    let easy = |variant| (Recipe::level(Level::Easy).with_variant(variant).generate(1, 0).unwrap(), Level::Easy);
    let all: Vec<_> = Variant::generated().map(easy).collect();
    let (sans, serif) = (Fonts::bundled().unwrap(), Fonts::bundled_serif().unwrap());
    for (paper, fonts, symbols) in
        [(Paper::FiveByEight, &serif, Symbols::Digits), (Paper::Letter, &sans, Symbols::Shapes)]
    {
        for puzzles in all.chunks(3) {
            let (per_page, answers_per_page) = (PerPage::Six, AnswersPerPage::Twelve);
            let options =
                Options { paper, per_page, answers_per_page, symbols, name_lines: true, blank_grids: 1, ..book() };
            let document = Document::new(puzzles, &options, fonts).unwrap();
            for index in 0..document.page_count() {
                // Before the last guard raises anything, since that could make it overlap.
                assert!(document.draw_page(index).iter().filter_map(Mark::type_size).all(|size| size >= 7.0));
                for mark in document.page(index) {
                    for ink in mark.shapes() {
                        assert!(ink.stroke.is_none_or(|pen| pen.width * ink.scale > 0.749), "{mark:?}");
                        assert!(ink.grey <= 0.9 || ink.grey == 1.0, "{mark:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_book_says_when_its_sums_need_fewer_grids_a_page() {
    let killer =
        Recipe::level(Level::Easy).with_variant(Variant::new(Rules::KILLER, Size::Nine)).generate(1, 0).unwrap();
    let (fonts, options) =
        (Fonts::bundled().unwrap(), Options { per_page: PerPage::Four, paper: Paper::Trade, ..book() });
    let laid_out = |puzzle| {
        let document = Document::new(&vec![(puzzle, Level::Easy); 4], &options, &fonts).unwrap();
        (document.options.per_page, document.cautions().concat().contains("fewer grids"))
    };
    assert_eq!([Puzzle::easy(1), killer].map(laid_out), [(PerPage::Four, false), (PerPage::Two, true)]);
}

#[test]
fn the_copy_for_the_printer_has_no_bookmarks_or_metadata() {
    let fonts = Fonts::bundled().unwrap();
    let document = Document::new(&of_levels([Level::Easy]), &book(), &fonts).unwrap();
    let has =
        |pdf: Vec<u8>| ["/Outlines", "/Info", "/FontFile2"].map(|key| String::from_utf8_lossy(&pdf).contains(key));
    assert_eq!(
        [document.pdf(), document.pdf_for_printer()].map(|pdf| has(pdf.unwrap())),
        [[true; 3], [false, false, true]]
    );
}

#[test]
fn the_checklist_names_what_kdp_would_refuse() {
    let fonts = Fonts::bundled().unwrap();
    let checks =
        |count, options| Document::new(&of_levels(vec![Level::Easy; count]), &options, &fonts).unwrap().checklist();
    let trade = Options { paper: Paper::Trade, per_page: PerPage::One, ..book() };
    let facts = checks(100, trade.clone()).unwrap().map(|check| check.fault.unwrap_or(check.fact));
    assert_eq!(
        facts,
        [
            "Trim: 6 × 9 in, with no bleed",
            "Pages: 124",
            "Spine: 0.279 in (7.1 mm), with the title",
            "Margins: 0.83 in inside, 0.5 in outside"
        ]
    );
    let faults = |count, options| checks(count, options).unwrap().map(|check| check.fault.is_some());
    assert_eq!(
        faults(3, Options { paper: Paper::Legal, margin: "5 mm".parse().ok(), ..book() }),
        [true, true, false, true]
    );
    let thick = Options { answers_per_page: AnswersPerPage::One, ..trade.clone() };
    assert_eq!([400, 420].map(|count| faults(count, thick.clone())[1]), [false, true]);
    assert_eq!(checks(100, Options { booklet: true, ..trade }), None);
}

/// Left, top, right and bottom of each piece of type, on the cover.
fn type_boxes(cover: &Page, fonts: &Fonts) -> Vec<[f32; 4]> {
    let mut all = Vec::new();
    for group in cover {
        let Mark::Group { origin, degrees, marks, .. } = group else { panic!("{group:?} has no colour") };
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let mut own = boxes(
            &marks.iter().filter(|mark| matches!(mark, Mark::Text { text, .. } if !text.is_empty())).cloned().collect(),
            fonts,
        );
        for mark in marks {
            if let Mark::Digits { style, digits } = mark {
                own.extend(
                    digits
                        .iter()
                        .map(|&(_, x, y)| [x - style.size * 0.3, y - style.size * CAP_HEIGHT, x + style.size * 0.3, y]),
                );
            }
        }
        for [left, top, right, bottom] in own {
            let placed = |(x, y): (f32, f32)| [origin[0] + x * cosine - y * sine, origin[1] + x * sine + y * cosine];
            let corners = [(left, top), (right, top), (left, bottom), (right, bottom)].map(placed);
            let end = |axis: usize, pick: fn(f32, f32) -> f32| {
                corners.iter().map(|corner| corner[axis]).reduce(pick).unwrap()
            };
            all.push([end(0, f32::min), end(1, f32::min), end(0, f32::max), end(1, f32::max)]);
        }
    }
    all
}

#[test]
fn a_cover_has_kdp_s_size_and_no_type_near_a_cut_a_fold_or_the_barcode() {
    let (fonts, long) = (Fonts::bundled().unwrap(), "Wide words ".repeat(18));
    let books = [(30, Stock::White, "Sudoku"), (70, Stock::White, "Winter Sudoku"), (300, Stock::Cream, &long)];
    for (&design, (count, stock, title)) in Design::ALL.iter().flat_map(|design| books.map(|book| (design, book))) {
        for paper in [Paper::FiveByEight, Paper::Digest, Paper::Trade, Paper::EightByTen, Paper::Letter] {
            let back_text = if count > 100 { "Many words. ".repeat(83) } else { String::new() };
            let cover = Cover { design, stock, back_text, ..Cover::default() };
            let texts = Book { subtitle: title.into(), author: title.into(), cover, ..Book::default() };
            let options = Options { paper, per_page: PerPage::One, title: title.into(), book: Some(texts), ..book() };
            let document = Document::new(&of_levels(vec![Level::Easy; count]), &options, &fonts).unwrap();
            let (((width, height), marks), (trim, tall)) = (document.cover().unwrap(), paper.size());
            let spine = document.page_count() as f32 * 72.0 * if stock == Stock::White { 0.002_252 } else { 0.0025 };
            assert!((width - (2.0 * trim + spine + 18.0)).abs() < 0.01 && height == tall + 18.0);

            let (fold, all) = (9.0 + trim, type_boxes(&marks, &fonts));
            let is_on_spine = |own: &[f32; 4]| own[0] >= fold + 4.5 && own[2] <= fold + spine - 4.5;
            for own @ [left, top, right, bottom] in &all {
                let is_on_back = *right < fold - 9.0 && (*right < fold - 162.0 || *bottom < height - 9.0 - 104.4);
                assert!(
                    *left > 18.0 && *top > 18.0 && *right < width - 18.0 && *bottom < height - 18.0,
                    "{own:?} {design:?} {paper:?}"
                );
                assert!(is_on_back || is_on_spine(own) || *left > fold + spine + 9.0, "{own:?} {design:?} {paper:?}");
            }
            assert_eq!(all.iter().any(is_on_spine), document.page_count() >= 90, "{}", document.page_count());
            assert!(
                document.pdf_cover().unwrap().starts_with(b"%PDF")
                    && document.svg_cover().unwrap().contains("rotate(0)")
            );
        }
    }
}
