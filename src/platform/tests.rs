use super::worker::{NoAnswer, Worker};
use super::{calendar, composed, files, storage::Storage};
use ninefold_game::Day;
use ninefold_store::Backend;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

/// What `public/start.js` does for the app.
pub fn install_words() {
    const ENGLISH: &str = include_str!("../../crates/text/locales/en.ftl");
    let (english, file) = ninefold_text::pack(|_| ENGLISH).unwrap().remove(0);
    ninefold_text::install(english, file).unwrap();
}

fn file(bytes: &[u8]) -> files::Blob {
    files::Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&js_sys::Uint8Array::from(bytes))).unwrap()
}

#[wasm_bindgen_test]
fn storage_keeps_to_its_own_keys_and_reports_being_full() {
    let raw = leptos::prelude::window().local_storage().unwrap().unwrap();
    raw.set_item("another-site", "theirs").unwrap();
    assert!(Storage::Lasting.set("probe", "ours"));
    assert_eq!(
        (Storage::Lasting.keys(), raw.get_item("ninefold:probe").unwrap()),
        (vec!["probe".into()], Some("ours".into()))
    );
    assert!(!Storage::Lasting.set("probe", &"x".repeat(12 << 20)));
    assert_eq!((Storage::Lasting.get("probe"), Storage::Tab.get("probe")), (Some("ours".into()), None));
    Storage::Lasting.remove("probe");
    assert_eq!(Storage::Lasting.get("probe"), None);
}

#[wasm_bindgen_test]
async fn files_are_decoded_by_their_byte_order_mark_and_refused_past_the_limit() {
    assert_eq!(files::read(file(b"\xff\xfe5\x003\x00")).await, Ok("53".into()));
    assert_eq!(files::read(file(b"\xef\xbb\xbf53")).await, Ok("53".into()));
    assert_eq!(files::read(file(&vec![b'1'; files::LIMIT + 1])).await, Err(files::Refusal::TooLarge));
}

#[wasm_bindgen_test]
async fn a_worker_that_cannot_load_gives_no_answer() {
    let answer = Worker::QUICK.run(ninefold_worker::Read(String::new())).await;
    assert_eq!(answer, Err(NoAnswer));
}

#[wasm_bindgen_test]
fn dates_and_accents_come_out_as_people_write_them() {
    install_words();
    let date = calendar::date_text(Day(20812));
    assert!(["25 Dec 2026", "Dec 25, 2026"].contains(&&*date), "{date}");
    assert_eq!(composed("e\u{301}"), "é");
}

#[wasm_bindgen_test]
fn months_have_their_own_lengths_and_first_weekdays() {
    install_words();
    // The browser's region decides on which day a week starts.
    let weekday =
        |month: calendar::Month| calendar::weekday_text(Day(calendar::week_start().0 + month.days_before() as i32));
    let about = |month: calendar::Month| (month.text(), month.days().count(), weekday(month));
    let december = calendar::Month::of(Day(20812));
    assert_eq!(about(december), ("December 2026".into(), 31, "Tue".into()));
    assert_eq!(about(december.previous()), ("November 2026".into(), 30, "Sun".into()));
    assert_eq!(about(december.next().next()), ("February 2027".into(), 28, "Mon".into()));
    assert_eq!(about(calendar::Month::of(Day(19782))), ("February 2024".into(), 29, "Thu".into()));
}
