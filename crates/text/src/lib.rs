//! Every text that a user of Ninefold sees, from the [Fluent](https://projectfluent.org) files in `locales`.
//!
//! ```
//! use ninefold_text::{Language, Text, t};
//!
//! assert_eq!(t(Text::Puzzles { count: 1 }), "1 puzzle");
//! let german: Language = "de".parse()?;
//! assert_eq!(german.speak(|| t(Text::PuzzleNumber { number: &7 })), "Rätsel 7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
#[macro_use]
mod declare;
mod fill;
pub mod fluent;
mod group;
mod language;
mod messages;
mod numbers;
mod words;

pub use language::{Language, UnknownLanguage, language, set_language};
pub use messages::{HelpText, PrintText, ReadText, SheetText, StepText, Text, UniversalText};
pub use numbers::{NumberMarks, number, set_number_marks};
pub use words::{by_id, install, is_installed, pack};

use group::Group;
use messages::TAGS;
use std::fmt::Display;

/// An argument that chooses no plural form in English.
pub type Value<'a> = &'a (dyn Display + Sync);

/// A message of one of the groups.
pub trait Message: Display + Copy {}

/// The message in words.
pub fn t(text: impl Message) -> String {
    text.to_string()
}

/// "a", "a and b", "a, b and c".
pub fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(words(items), |start, last| Text::ListAnd { start, last })
}

/// "a", "a or b", "a, b or c".
pub fn any_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(words(items), |start, last| Text::ListOr { start, last })
}

/// "a, b, c".
pub fn each_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(words(items), |start, last| Text::ListComma { start, last })
}

fn words<T: Display>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn join(mut words: Vec<String>, with_last: for<'a> fn(Value<'a>, Value<'a>) -> Text<'a>) -> String {
    let last = words.pop().unwrap_or_default();
    match words.into_iter().reduce(|start, next| t(Text::ListComma { start: &start, last: &next })) {
        Some(start) => t(with_last(&start, &last)),
        None => last,
    }
}
