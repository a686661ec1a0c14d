//! A catalogue as the build compiles it from Fluent, so that no program needs Fluent's parser.

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Catalogue<'a> {
    /// In the order of `Text`'s variants.
    #[serde(borrow)]
    pub messages: Vec<Pattern<'a>>,
    /// The messages that are looked up by their ids.
    pub keyed: Vec<(&'a str, Pattern<'a>)>,
}

pub type Pattern<'a> = Vec<Part<'a>>;

#[derive(Serialize, Deserialize)]
pub enum Part<'a> {
    Words(&'a str),
    /// By its place among the message's arguments.
    Argument(usize),
    /// The first case that fits the argument.
    Select(usize, Vec<(Case, Pattern<'a>)>),
}

#[derive(Serialize, Deserialize)]
pub enum Case {
    Exactly(usize),
    /// The plural category `one`.
    One,
    Any,
}
