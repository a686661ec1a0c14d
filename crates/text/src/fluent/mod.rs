//! Compiles a language's Fluent file into a catalogue, so that the site needs neither Fluent's parser nor Unicode's
//! plural rules.

mod declarations;
mod grammar;
mod locale;
mod pattern;

pub use locale::Locale;

use crate::catalogue::Catalogue;
use crate::{Group, TAGS};

/// The catalogue of `source`, which must have the messages of `english`. An error has a line for each fault.
pub(crate) fn compile(english: &'static str, tag: &str, source: &'static str) -> Result<Catalogue<'static>, String> {
    let english = Locale::english(english)?;
    if english.declarations(&TAGS) != include_str!("../messages.rs") {
        return Err("en.ftl's messages or their variables have changed: run `cargo run --bin declare-messages`".into());
    }
    let Locale { messages, grammar } = english.translation(tag, source)?;
    let mut catalogue = Catalogue { plurals: grammar.plurals, marks: grammar.marks, ..Catalogue::default() };
    for message in messages {
        match Group::of(message.id) {
            Some(group) => catalogue.groups[group as usize].push(message.pattern),
            None => catalogue.keyed.push((message.id, message.pattern)),
        }
    }
    Ok(catalogue)
}
