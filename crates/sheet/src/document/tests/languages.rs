use super::*;
use ninefold_engine::Language;

fn words(document: &Document) -> Vec<String> {
    let text = |mark| if let Mark::Text { text, .. } = mark { Some(text) } else { None };
    pages(document).into_iter().flatten().filter_map(text).collect()
}

fn one_of_each_variant() -> Vec<(Puzzle, Level)> {
    let puzzle = |variant| Recipe::level(Level::Easy).with_variant(variant).generate(1, 0).unwrap();
    let variants = Variant::generated()
        .filter(|variant| variant.rules.is_traditional() || variant.size == ninefold_engine::Size::Nine);
    variants.map(puzzle).zip(Level::GENERATED.into_iter().cycle()).collect()
}

#[test]
fn a_book_is_in_its_own_language_whatever_is_spoken_around_it_and_the_font_has_its_letters() {
    let (fonts, puzzles) = (Fonts::bundled().unwrap(), one_of_each_variant());
    let book = |language| {
        let (book, symbols) = (Some(Default::default()), Symbols::Shapes);
        let options =
            Options { book, symbols, answers: Answers::End, name_lines: true, blank_grids: 1, ..Options::default() };
        words(&Document::new(&puzzles, &Options { language, rules: true, ..options }, &fonts).unwrap())
    };
    let english = book(Language::ENGLISH);
    for language in Language::all().skip(1) {
        assert_eq!(language.speak(|| book(Language::ENGLISH)), english);
        let own = book(language);
        assert_eq!(fonts.first_missing(&own.concat()), None, "{language}");
        let is_phrase =
            |text: &&String| text.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count() > 0;
        assert_eq!(own.iter().filter(is_phrase).find(|text| english.contains(text)), None, "{language}");
    }
}

#[test]
fn longer_words_overlap_nothing_on_the_smallest_page() {
    let (fonts, puzzles) = (Fonts::bundled().unwrap(), vec![(Puzzle::easy(1), Level::Medium); 7]);
    for language in Language::all() {
        for (answers, book) in [(Answers::Under, None), (Answers::End, Some(Default::default()))] {
            let (paper, per_page, qr_address) = (Paper::FiveByEight, PerPage::Six, Some("https://example.org/".into()));
            let options = Options { language, answers, book, paper, per_page, qr_address, ..Options::default() };
            let options = Options { name_lines: true, rules: true, first_puzzle: 994, ..options };
            assert_is_tidy(&Document::new(&puzzles, &options, &fonts).unwrap(), 30.0);
        }
    }
}

#[test]
fn inches_are_read_in_the_language_that_is_spoken() {
    let size = |tag: &str, text: &str| tag.parse::<Language>().unwrap().speak(|| text.parse::<crate::PageSize>());
    for (tag, text) in [("de", "7 x 10 Zoll"), ("fr", "7 × 10 po"), ("pt", "7x10 pol."), ("es", "7 x 10 in")] {
        assert_eq!(size(tag, text), Ok("7x10in".parse().unwrap()), "{text}");
    }
}
