//! One language's messages, as they are compiled from Fluent.

use crate::{Group, NumberMarks};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Catalogue<'a> {
    /// The plural category of each number below 200. Those above go as the last hundred do.
    pub plurals: Vec<u8>,
    pub marks: NumberMarks,
    /// For each group, its messages in the order of its enum's variants.
    #[serde(borrow)]
    pub groups: [Vec<Pattern<'a>>; Group::ALL.len()],
    /// The messages that are looked up by their ids.
    pub keyed: Vec<(&'a str, Pattern<'a>)>,
}

impl Catalogue<'_> {
    pub fn only(&self, group: Group) -> Self {
        let mut part = Self { plurals: self.plurals.clone(), ..Self::default() };
        part.groups[group as usize].clone_from(&self.groups[group as usize]);
        part
    }
}

pub type Pattern<'a> = Vec<Part<'a>>;

/// An argument is given by its place among the message's variables, in alphabetical order.
#[derive(Clone, Serialize, Deserialize)]
pub enum Part<'a> {
    Words(&'a str),
    Argument(usize),
    /// With its first letter a capital.
    Capital(usize),
    /// With the marks of a number.
    Number(usize),
    /// A number that the message itself has.
    Constant(&'a str),
    /// After this word, unless it starts with the first of a pair. The second then stands for both words.
    Contracted(usize, &'a str, Vec<(&'a str, &'a str)>),
    /// The first case that fits the argument.
    Select(usize, Vec<(Case<'a>, Pattern<'a>)>),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Case<'a> {
    /// A number or a keyword.
    Exactly(&'a str),
    Plural(u8),
    Any,
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
