use ninefold_text::{Language, StepText, Text, any_of, install, language, pack, t};
use std::fs;

fn in_language<T>(tag: &str, work: impl FnOnce() -> T) -> T {
    tag.parse::<Language>().unwrap().speak(work)
}

#[test]
fn a_tag_is_read_as_browsers_and_shells_write_it() {
    let tag_of = |text: &str| text.parse().map(Language::tag).ok();
    assert_eq!(["de", "DE", " de-CH ", "de_AT.UTF-8"].map(tag_of), [Some("de"); 4]);
    assert_eq!(["pt", "pt-br", "pt_PT"].map(tag_of), [Some("pt-BR"); 3]);
    assert_eq!(["", "d", "deu", "xx-DE"].map(tag_of), [None; 4]);
}

#[test]
fn a_language_is_spoken_only_within_its_work_and_on_its_thread() {
    let tags = in_language("de", || {
        let inner = in_language("fr", || language().tag());
        [inner, language().tag(), std::thread::spawn(|| language().tag()).join().unwrap()]
    });
    assert_eq!(tags, ["fr", "de", "en"]);
    assert!(std::panic::catch_unwind(|| in_language("de", || panic!())).is_err());
    assert_eq!(language(), Language::ENGLISH);
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let puzzles = |tag| in_language(tag, || [0, 1, 201, 9999, 1_250_000].map(|count| t(Text::Puzzles { count })));
    assert_eq!(puzzles("en"), ["0 puzzles", "1 puzzle", "201 puzzles", "9999 puzzles", "1,250,000 puzzles"]);
    assert_eq!(puzzles("fr"), ["0 grille", "1 grille", "201 grilles", "9999 grilles", "1\u{a0}250\u{a0}000 grilles"]);
    assert_eq!(puzzles("de")[4], "1.250.000 Rätsel");
    assert_eq!(in_language("de", || ninefold_text::number("1234567.25")), "1.234.567,25");
}

#[test]
fn words_contract_with_the_whole_first_word_of_an_argument() {
    let lists = in_language("es", || [["7", "8"], ["1+9", "8+2"], ["7", "81"], ["8", "9"]].map(any_of));
    assert_eq!(lists, ["7 u 8", "1+9 u 8+2", "7 o 81", "8 o 9"]);
    let [row, block] = [Text::HouseRow { number: &4 }, Text::HouseBox { number: &5 }];
    let single = |house| in_language("pt", || t(StepText::HiddenSingle { house, cell: &"L4C6", digit: &1 }));
    assert!(single(&row).to_lowercase().contains("na linha 4"), "{}", single(&row));
    assert!(single(&block).to_lowercase().contains("no bloco 5"), "{}", single(&block));
    assert!(in_language("es", || t(Text::HouseComplete { house: &row })).contains("La fila 4"));
}

#[test]
fn every_language_is_whole_and_installs_unless_it_is_cut_short() {
    let source = |language: Language| &*fs::read_to_string(format!("locales/{}.ftl", language.tag())).unwrap().leak();
    let files = pack(source).unwrap_or_else(|faults| panic!("{faults}"));
    assert_eq!(files.len(), fs::read_dir("locales").unwrap().count(), "run `cargo run --bin declare-messages`");
    for (language, file) in files {
        assert!(install(language, file[..file.len() - 1].to_vec()).is_err());
        assert!(install(language, file).is_ok());
    }
    assert_eq!("fr".parse::<Language>().unwrap().to_string(), "Français");
}

#[test]
fn a_region_s_marks_replace_those_of_its_language_alone() {
    let master = |tag| in_language(tag, || t(ninefold_text::HelpText::TakesMaster));
    assert!(master("es").ends_with("de 5,0 a 7,5"));
    let mexican = ninefold_text::NumberMarks { decimal: '.', thousands: ',' };
    "es".parse::<Language>().unwrap().speak(|| ninefold_text::set_number_marks(mexican));
    assert!(master("es").ends_with("de 5.0 a 7.5") && master("de").contains("7,5"));
    assert_eq!(
        in_language("es", || ninefold_text::number("25000") + " " + &ninefold_text::number("2500")),
        "25,000 2500"
    );
}
