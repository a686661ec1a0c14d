//! A step for people: in words and as a drawing.

mod diagram;
mod forcing;
mod sentence;

pub use diagram::{Diagram, Link, Role};

use std::fmt::Display;

/// "a", "a and b", "a, b and c".
pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    join_words(items.into_iter().map(|item| item.to_string()).collect(), conjunction)
}

fn join_words(mut words: Vec<String>, conjunction: &str) -> String {
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) }
}
