//! The earlier batches, and the form that each was printed with.

use crate::browser::*;
use ninefold_engine::{Language, Level, Puzzle, Recipe, Size, Variant};
use ninefold_sheet::{Answers, AnswersPerPage, Design, Face, MOST_PUZZLES, Palette, Paper, PerPage, Stock};
use ninefold_store::{Batch, EARLIER_BATCHES, Entry, Form, History, Kind, Origin, Store, Value};

/// It has version 4 of the batch, version 3 of the form and version 1 of the earlier batches.
const FROZEN: &str = include_str!("../fixtures/backup-of-batches.json");

fn batch(seed: u64) -> Batch {
    let puzzle = Puzzle::easy(seed);
    let entries = vec![Entry { grade: puzzle.grade(), puzzle, recipe: Recipe::level(Level::Easy) }];
    let mut form = Form::default();
    form.pages.title = format!("Week {seed}");
    Batch {
        entries,
        origin: Origin { seed: Some(seed), made_ms: Some(1_798_000_000_000), ..Origin::default() },
        replaced: Vec::new(),
        form: Some(form),
    }
}

fn seeds(history: &History) -> Vec<u64> {
    history.batches.iter().filter_map(|earlier| earlier.origin.seed).collect()
}

fn store_of(shown: u64, earlier: impl Iterator<Item = u64>) -> Store {
    let (mut store, mut history) = (Browser::default().tab(), History::default());
    earlier.for_each(|seed| history.put_aside(&batch(seed)));
    store.set_value(&batch(shown));
    store.set_value(&history);
    store
}

fn book_form() -> Form {
    let mut form = Form { kind: Kind::Blank, blank_size: Size::Six, ..Form::default() };
    form.mix_of_kinds = vec![(Variant::CLASSIC, ["1", "2", "", "x", "5"].map(String::from))];
    let pages = &mut form.pages;
    (pages.paper, pages.book_paper, pages.custom_size) = (Some(Paper::EightByTen), None, "7 × 10 in".into());
    (pages.has_solutions, pages.answers, pages.answers_per_page) = (false, Answers::End, AnswersPerPage::Nine);
    (pages.large_per_page, pages.is_large_by_preset, pages.is_book, pages.booklet) = (PerPage::Two, true, true, true);
    [pages.margin, pages.first_page, pages.first_puzzle, pages.blank_grids] =
        ["1 cm", "3", "31", "2"].map(String::from);
    [pages.book.subtitle, pages.book.author, pages.book.copyright] = ["Sub", "Zoë", "©\n2026"].map(String::from);
    form
}

#[test]
fn the_last_ten_are_kept_each_once_and_as_they_were_printed() {
    let mut history = History::default();
    (0..12).for_each(|seed| history.put_aside(&batch(seed)));
    assert_eq!(seeds(&history), [11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    history.record_printing(&batch(5), 77);
    [&Batch::default(), &batch(9), &batch(5)].into_iter().for_each(|batch| history.put_aside(batch));
    assert_eq!(seeds(&history), [5, 9, 11, 10, 8, 7, 6, 4, 3, 2]);
    let first = History::decode(&history.encode()).unwrap().batches.remove(0);
    assert_eq!((first.open(), first.origin.is_printed, first.printed_ms), (Some(batch(5)), true, Some(77)));
}

fn titles(store: &Store) -> Vec<(String, bool)> {
    let history: History = store.value().unwrap();
    history.batches.iter().map(|earlier| (earlier.title().to_owned(), earlier.origin.is_printed)).collect()
}

fn titled(title: &str) -> Form {
    let mut form = Form::default();
    form.pages.title = title.into();
    form
}

/// A batch that was printed twice and corrected since, and then the next one.
fn store_after_proofs() -> Store {
    let mut store = Browser::default().tab();
    store.show_batch(&batch(1), &titled("Prof"));
    for (time, title) in [(10, "Prof"), (20, "Proof"), (30, "Prof")] {
        store.edit_history(|history| history.record_printing(&batch(1).with_pages_of(&titled(title)), time));
    }
    store.set_value(&titled("Final"));
    let origin = Origin { is_edited: true, ..batch(2).origin };
    let mut next = Form { level_clues: "30".into(), ..titled("Next") };
    next.pages.has_code = false;
    store.show_batch(&Batch { origin, replaced: vec![(0, 500)], ..batch(2) }, &next);
    store
}

#[test]
fn a_batch_keeps_its_last_settings_beside_a_record_of_each_printing() {
    let mut store = store_after_proofs();
    assert_eq!(titles(&store), [("Final".into(), false), ("Prof".into(), true), ("Proof".into(), true)]);
    let earlier = store.value::<History>().unwrap().batches;
    assert_eq!(earlier[1].printed_ms, Some(10));
    store.show_batch(&earlier[0].open().unwrap(), &titled("Final"));
    store.show_batch(&earlier[2].open().unwrap(), &titled("Proof"));
    assert_eq!(
        titles(&store),
        [("Final", false), ("Next", false), ("Prof", true), ("Proof", true)].map(|(title, is)| (title.into(), is))
    );
}

#[test]
fn proofs_of_one_batch_crowd_out_no_other() {
    let mut history = History::default();
    history.record_printing(&batch(1), 0);
    (0..30).for_each(|proof| history.record_printing(&batch(2).with_pages_of(&titled(&proof.to_string())), proof));
    assert_eq!(seeds(&history), [[2; 10].as_slice(), &[1]].concat());
}

#[test]
fn a_batch_that_an_earlier_release_marked_as_printed_becomes_a_record() {
    let (mut store, mut old) = (Browser::default().tab(), batch(1));
    old.origin.is_printed = true;
    store.set_value(&old);
    store.set_value(&titled("Since"));
    assert_eq!(store.open_batch(), batch(1).with_pages_of(&titled("Since")));
    assert_eq!(titles(&store), [("Week 1".into(), true)]);
}

/// It has version 5 of the batch and of the form, and version 2 of the earlier batches.
#[test]
fn the_frozen_printings_open_whole() {
    let (frozen, mut store) = (include_str!("../fixtures/backup-of-printings.json"), Browser::default().tab());
    assert_eq!(store.import(frozen).unwrap().unreadable, []);
    let kept = |store: &Store| {
        let earlier = store.value::<History>().unwrap().batches;
        let earlier: Vec<_> = earlier.iter().map(|own| (own.open(), own.origin, own.printed_ms)).collect();
        (store.value::<Form>().unwrap(), store.value::<Batch>().unwrap(), earlier)
    };
    assert_eq!(kept(&store), kept(&store_after_proofs()));
}

/// A form as version 1 or 2 had it. Each later version holds the one before.
fn in_version(version: usize, form: &Form) -> String {
    let latest: serde_json::Value = serde_json::from_str(&form.encode()).unwrap();
    serde_json::json!({"version": version, "data": latest["data"].pointer(&"/form".repeat(6 - version))}).to_string()
}

#[test]
fn a_clue_count_stays_with_its_own_way_of_choosing() {
    let clues = |form: &Form| form.recipes().unwrap()[0].wanted_clues();
    let by_clues = Form { kind: Kind::Clues, clues: "38".into(), ..Form::default() };
    let by_level = Form { kind: Kind::Level, ..Form::decode(&in_version(4, &by_clues)).unwrap() };
    assert_eq!([clues(&by_clues), clues(&by_level)], [Some(38), None]);
    assert_eq!(clues(&Form::decode(&in_version(4, &by_level)).unwrap()), Some(38));
}

#[test]
fn a_printed_batch_gives_way_only_to_ten_more_that_were_printed() {
    let mut history = History::default();
    let mut put_aside = |seeds: std::ops::Range<u64>, is_printed| {
        for mut batch in seeds.map(batch) {
            batch.origin.is_printed = is_printed;
            history.put_aside(&batch);
        }
        self::seeds(&history)
    };
    put_aside(0..1, true);
    assert_eq!(put_aside(1..31, false), [30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 0]);
    assert_eq!(put_aside(31..40, true), [39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 0]);
    assert!(!put_aside(40..41, true).contains(&0));
}

#[test]
fn a_form_of_version_2_shares_its_counts_among_its_kinds() {
    let mut form = Form::default();
    form.kinds.sizes = vec![Size::Four, Size::Nine];
    let old = in_version(2, &form).replace(r#""kind":"level""#, r#""kind":"mix""#);
    let recipes = Form::decode(&old).unwrap().recipes().unwrap();
    let wanted: Vec<_> =
        recipes.iter().map(|recipe| (recipe.variant().size.side(), recipe.wanted_level().unwrap())).collect();
    assert_eq!(wanted, [(4, Level::Easy), (9, Level::Easy), (9, Level::Medium), (9, Level::Medium)]);
}

#[test]
fn an_import_loses_no_batch_of_either_side() {
    let (mut here, mut there) = (store_of(20, 0..10), store_of(21, [9, 20, 22].into_iter()));
    let backup = there.export();
    assert_eq!([(); 2].map(|()| here.import(&backup).unwrap().added_batches), [2, 0]);
    assert_eq!(
        (here.value(), seeds(&here.value().unwrap())),
        (Some(batch(20)), vec![9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 21, 22])
    );
}

#[test]
fn the_frozen_batches_and_form_open_whole() {
    let mut store = Browser::default().tab();
    assert_eq!(store.import(FROZEN).unwrap().unreadable, []);
    assert_eq!((store.value(), store.value()), (Some(book_form()), Some(batch(3))));
    let history: History = store.value().unwrap();
    assert_eq!(history.batches.iter().map(|earlier| earlier.open().unwrap()).collect::<Vec<_>>(), [batch(2), batch(1)]);
    assert_eq!(history.batches[0].title(), "Week 2");
}

#[test]
fn a_form_of_version_1_in_large_print_keeps_its_puzzles_a_page() {
    let old = in_version(1, &Form::default()).replace(r#""large_print":false"#, r#""large_print":true"#);
    assert_eq!(Form::decode(&old).unwrap().pages.options("", Language::ENGLISH).unwrap().per_page, PerPage::Four);
}

#[test]
fn eleven_batches_of_500_take_under_750_000_characters() {
    let (mut full, mut history) = (batch(1), History::default());
    full.entries = vec![full.entries[0].clone(); MOST_PUZZLES];
    for seed in 0..EARLIER_BATCHES as u64 {
        full.origin.seed = Some(seed);
        history.put_aside(&full);
    }
    assert!(history.encode().len() + full.encode().len() < 750_000);
}

#[test]
fn the_frozen_form_with_a_language_opens_whole_or_in_the_app_s_language_if_that_one_is_unknown() {
    let (frozen, mut form) = (include_str!("../fixtures/print-form-v4.json"), book_form());
    assert_eq!(Form::decode(&frozen.replace("pt-BR", "tlh")), Ok(form.clone()));
    form.pages.language = "pt-BR".parse().ok();
    assert_eq!(Form::decode(frozen), Ok(form));
}

#[test]
fn the_frozen_form_with_a_cover_dates_and_a_column_opens_whole() {
    let (frozen, mut form) = (include_str!("../fixtures/print-form-v6.json"), book_form());
    (form.kind, form.daily_from, form.daily_kind) = (Kind::Daily, "2027-01-01".into(), 1);
    let pages = &mut form.pages;
    (pages.has_letters, pages.has_large_grids, pages.is_dated, pages.is_column) = (true, true, true, true);
    (pages.first_day, pages.column_width, pages.preset) = ("2027-01-04".into(), "3 in".into(), "week".into());
    (pages.face, pages.last_issue) = (Face::Serif, Some(Puzzle::easy(1)));
    (pages.book.introduction, pages.book.cover.back_text) = ("Welcome".into(), "Enjoy".into());
    let cover = &mut pages.book.cover;
    (cover.design, cover.palette, cover.stock) = (Design::Tiles, Palette::Plum, Stock::Cream);
    assert_eq!([frozen, &form.encode()].map(Form::decode), [Ok(form.clone()), Ok(form)]);
}

#[test]
fn the_next_issue_follows_the_last_that_was_printed_however_much_else_was_since() {
    let (mut history, mut issue) = (History::default(), batch(100));
    let own = issue.form.as_mut().unwrap();
    (own.pages.is_column, own.pages.first_puzzle, own.seed) = (true, "7".into(), "100".into());
    own.pages.first_day = "2027-01-04".into();
    history.record_printing(&issue, 1);
    history.put_aside(&Batch { form: issue.form.clone(), ..batch(101) });
    (0..30).for_each(|seed| history.record_printing(&batch(seed), 2));
    let mut next = Form::default();
    next.follow_issue(&history.last_issue().unwrap().open().unwrap());
    assert_eq!((next.pages.last_issue, &*next.seed), (Some(Puzzle::easy(100)), ""));
    assert_eq!([next.pages.first_puzzle, next.pages.first_day, next.pages.title], ["8", "2027-01-11", "Week 100"]);
}

#[test]
fn only_a_batch_that_takes_a_moment_is_quick() {
    let form = |count: &str, level| Form { count: count.into(), level, ..Form::default() };
    let slow =
        [form("500", Level::Master), form("", Level::Easy), Form { level_clues: "30".into(), ..Form::default() }];
    assert_eq!([form("500", Level::Easy), form("12", Level::Master)].map(|form| form.is_quick()), [true; 2]);
    assert_eq!(slow.map(|form| form.is_quick()), [false; 3]);
}
