use super::*;
use crate::{AnswersPerPage, BookText};

#[test]
fn every_page_number_in_a_book_leads_to_the_right_page() {
    let fonts = Fonts::bundled().unwrap();
    for (count, per_page, answers_per_page, first_page) in [
        (3, PerPage::One, AnswersPerPage::Automatic, 1),
        (14, PerPage::Two, AnswersPerPage::Four, 1),
        (47, PerPage::Six, AnswersPerPage::Nine, 31),
    ] {
        let puzzles = of_levels([Level::Hard, Level::Easy, Level::Master].into_iter().cycle().take(count));
        let options = Options { per_page, answers_per_page, first_page, first_puzzle: 101, ..book() };
        let document = Document::new(&puzzles, &options, &fonts).unwrap();
        let pages = pages(&document);
        let page = |number: &str| words(&pages[number.parse::<usize>().unwrap() - first_page]);
        assert!(pages.len().is_multiple_of(2));

        let mut references = 0;
        for own in (first_page..).take(pages.len()).map(|number| number.to_string()) {
            for caption in page(&own).windows(3) {
                let Some(key) = caption[2].strip_prefix("Solution on page ") else { continue };
                assert_eq!((page(&own)[0], page(key)[0]), (&*own, key));
                assert!(page(key).windows(2).any(|answer| answer == [caption[0], &format!("Page {own}")]));
                assert_eq!(caption[0], format!("Puzzle {}", 101 + references));
                references += 1;
            }
        }
        assert_eq!(references, count);

        let contents = words(&pages[2]);
        for (name, side) in document.bookmarks() {
            let row = contents.iter().skip_while(|&&word| word != name);
            let number = row.copied().find(|word| word.parse::<usize>().is_ok()).unwrap();
            assert!(page(number).contains(&name) && number == (first_page + side).to_string());
            assert!(name == "How to play" || side.is_multiple_of(2), "{name} starts on the left");
        }
        let names: Vec<_> = document.bookmarks().map(|(name, _)| name).collect();
        assert_eq!(names, ["How to play", "Easy", "Hard", "Master", "Solutions"]);
    }
}

#[test]
fn a_book_keeps_levels_that_step_down() {
    assert_eq!(book().order(&[Level::Hard, Level::Hard, Level::Easy]), [0, 1, 2]);
    assert_eq!(Options::default().order(&[Level::Hard, Level::Easy, Level::Hard]), [0, 1, 2]);
}

#[test]
fn the_gutter_is_at_the_spine_and_grows_with_the_pages() {
    let fonts = Fonts::bundled().unwrap();
    let margins = |count| {
        let options =
            Options { per_page: PerPage::One, answers_per_page: AnswersPerPage::One, paper: Paper::Trade, ..book() };
        let document = Document::new(&of_levels(vec![Level::Easy; count]), &options, &fonts).unwrap();
        // Page 6 is on the left, and page 7 on the right.
        [5, 6].map(|index| document.start_page(index).1).map(|area| [area.x, 432.0 - area.right()])
    };
    assert_eq!([50, 100, 400].map(margins), [60.0, 69.0, 96.0].map(|inner| [[36.0, inner], [inner, 36.0]]));
}

#[test]
fn the_longest_texts_and_every_kind_fit_a_book_of_any_size() {
    let fonts = Fonts::bundled().unwrap();
    let easy = |(variant, &level)| (Recipe::level(Level::Easy).with_variant(variant).generate(1, 0).unwrap(), level);
    // A number or a letter inside a grid would count as an overlap.
    let kinds = ["classic", "diagonal", "jigsaw", "thermo", "anti-knight"].map(|word| word.parse().unwrap());
    let variants = Variant::generated().filter(|variant| kinds.contains(&variant.rules) && !variant.size.is_large());
    let puzzles: Vec<_> = variants.zip(Level::GENERATED.iter().cycle()).map(easy).collect();
    let long = "Wide words ".repeat(18);
    let texts = Book {
        subtitle: long.clone(),
        author: "W".repeat(200),
        copyright: "Some words. ".repeat(166),
        introduction: "Many words. ".repeat(500),
        ..Book::default()
    };
    for &paper in Paper::ALL {
        for (large_print, booklet) in [(false, false), (true, false), (false, true)] {
            // Half of a book's page has no room for all that in type of 7 pt.
            let booklet = booklet && paper.size().1 > 750.0;
            let (book, title, margin) = (Some(texts.clone()), long.clone(), "8 mm".parse().ok());
            let (first_page, first_puzzle, qr_address) = (9999, 9999, (!booklet).then(String::new));
            let options = Options {
                paper,
                large_print,
                booklet,
                book,
                title,
                margin,
                first_page,
                first_puzzle,
                qr_address,
                ..self::book()
            };
            let document = Document::new(&puzzles, &options, &fonts).unwrap();
            assert_is_tidy(&document, 22.6);
            let all = pages(&document).concat();
            assert!(
                ["Classic 4×4", "Jigsaw 9×9", "Diagonal 6×6", "Thermo 9×9"]
                    .iter()
                    .all(|kind| words(&all).contains(kind))
            );
        }
    }
}

#[test]
fn a_book_s_faults_name_their_text() {
    let (fonts, puzzles) = (Fonts::bundled().unwrap(), of_levels([Level::Easy]));
    let fault = |options| Document::new(&puzzles, &options, &fonts).err();
    let with = |texts| fault(Options { book: Some(texts), ..book() });
    assert_eq!(
        with(Book { author: "数".into(), ..Book::default() }),
        Some(SheetError::TextCharacter(BookText::Author, '数'))
    );
    let copyright = "c".repeat(2001);
    assert_eq!(with(Book { copyright, ..Book::default() }), Some(SheetError::TextLength(BookText::Copyright, 2001)));
    let (copyright, mut cover) = ("A line\n".repeat(280), crate::Cover::default());
    cover.back_text = "A line\n".repeat(140);
    assert_eq!(with(Book { copyright, ..Book::default() }), Some(SheetError::TextRoom(BookText::Copyright)));
    assert_eq!(with(Book { cover, ..Book::default() }), Some(SheetError::TextRoom(BookText::BackText)));
    assert_eq!(fault(Options { first_page: 2, ..book() }), Some(SheetError::EvenFirstPage));
    assert_eq!(fault(Options { first_puzzle: usize::MAX, ..book() }), Some(SheetError::FirstNumber));
}

#[test]
fn a_booklet_has_two_pages_on_each_side_of_the_paper() {
    let fonts = Fonts::bundled().unwrap();
    let options = Options { booklet: true, per_page: PerPage::One, paper: Paper::Letter, ..Options::default() };
    let document = Document::new(&of_levels([Level::Easy; 7]), &options, &fonts).unwrap();
    let numbers = |side| {
        document.side(side).map(|(left, page)| format!("{} at {left}", words(&page)[0])).collect::<Vec<_>>().join(", ")
    };
    assert_eq!((document.paper_size(), document.page_count()), ((792.0, 612.0), 4));
    assert_eq!([0, 1, 2, 3].map(numbers), ["1 at 396", "2 at 0, 7 at 396", "6 at 0, 3 at 396", "4 at 0, 5 at 396"]);
}

#[test]
fn a_long_link_is_broken_and_shrinks_no_copyright_page() {
    let (fonts, puzzles) = (Fonts::bundled().unwrap(), of_levels([Level::Easy]));
    let size_with = |link: &str| {
        let book = Some(Book { copyright: format!("All rights reserved.\n{link}"), ..Book::default() });
        let document = Document::new(&puzzles, &Options { book, paper: Paper::Trade, ..self::book() }, &fonts).unwrap();
        assert_is_tidy(&document, 30.0);
        assert!(words(&document.page(1)).concat().ends_with(link));
        document
            .page(1)
            .iter()
            .find_map(|mark| if let Mark::Text { style, .. } = mark { Some(style.size) } else { None })
    };
    assert_eq!(size_with(&format!("https://example.org/{}", "a".repeat(200))), size_with("example.org"));
}

#[test]
fn a_code_of_any_length_stands_clear_at_the_foot_of_a_sheet_and_in_no_book() {
    let (fonts, puzzles) = (Fonts::bundled().unwrap(), of_levels([Level::Easy; 5]));
    for (paper, groups, page_numbers) in [(Paper::A4, 4, true), (Paper::A5, 5, false), (Paper::FiveByEight, 30, true)] {
        let code = vec!["WXYZ"; groups].join(" ");
        let options = Options { paper, page_numbers, code: Some(code.clone()), ..book() };
        let has_code = |page: &Page| words(page).join(" ").contains(&code);
        assert!(!pages(&Document::new(&puzzles, &options, &fonts).unwrap()).iter().any(has_code));
        let sheets = Document::new(&puzzles, &Options { book: None, ..options }, &fonts).unwrap();
        assert_is_tidy(&sheets, 30.0);
        assert!(pages(&sheets).iter().all(has_code));
    }
}

#[test]
fn the_front_matter_has_a_notice_all_of_the_introduction_and_a_heading_over_each_kind() {
    let killer =
        Recipe::level(Level::Easy).with_variant(Variant::new(Rules::KILLER, Size::Six)).generate(1, 0).unwrap();
    let puzzles = [Puzzle::easy(1), killer].map(|puzzle| (puzzle, Level::Easy));
    let introduction = (0..900).map(|number| format!("w{number}")).collect::<Vec<_>>().join(" ");
    let texts =
        Book { author: "A. Setter".into(), year: Some(2027), introduction: introduction.clone(), ..Book::default() };
    let (options, fonts) =
        (Options { book: Some(texts), paper: Paper::Trade, ..book() }, Fonts::bundled_serif().unwrap());
    let document = Document::new(&puzzles, &options, &fonts).unwrap();
    assert_eq!(words(&document.page(1)), ["Copyright © 2027 A. Setter. All rights reserved."]);
    let (pages, rules) = (pages(&document), document.bookmarks().nth(1).unwrap().1);
    let lines = pages[3..rules].iter().flat_map(words).filter(|line| line.starts_with('w'));
    assert!(rules > 4 && lines.collect::<Vec<_>>().join(" ") == introduction);
    for (page, parts) in pages[rules..].iter().zip([["Classic 9×9", "Where does the"], ["Killer 6×6", "adds up to"]])
    {
        let text = words(page).join(" ");
        assert!(["How to play", "An example: Puzzle"].iter().chain(&parts).all(|part| text.contains(part)), "{text}");
    }
}
