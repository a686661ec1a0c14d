//! Finds the JSON objects that hold a puzzle. A classic 9×9 one, and any other JSON, goes on to be read as plain text.

use super::fields;
use super::{Form, Problem};
use crate::Setup;

/// Past so many bytes, an open brace does not start a puzzle.
const LONGEST_OBJECT: usize = 1 << 16;
/// Of a run of open braces, no more are looked at.
const MOST_CUT_OBJECTS: usize = 100;

/// A stretch of text, which starts on this line.
pub(super) enum Stretch {
    Plain(usize, String),
    /// An object that is known to name no rule.
    Classic(usize, String),
    Object(usize, Box<Result<Setup, Problem>>),
}

/// Holds back the lines of an object until it is clear whether that has rules.
#[derive(Default)]
pub(super) struct Objects {
    held: String,
    first_line: usize,
    /// Where each brace that is still open stands in `held`.
    open: Vec<usize>,
    /// The objects in `held` that have a puzzle.
    puzzles: Vec<(usize, usize)>,
    /// Whether earlier lines had such objects.
    is_in_list: bool,
}

/// The name of each field, with all that follows it.
fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices(':').map(|(colon, _)| {
        let key = text[..colon].trim_end_matches(['"', '\'', '\\', ' ']);
        let before = key.trim_end_matches(|own: char| own.is_alphanumeric() || "_-".contains(own));
        (&key[before.len()..], text[colon + 1..].trim_start())
    })
}

/// The values of the fields with a name, in any letter case.
fn values<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    entries(text).filter(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// As f-puzzles has it.
fn has_grid_of_objects(text: &str) -> bool {
    values(text, "grid").any(|grid| grid.trim_start_matches(['[', ' ', '\t', '\n']).starts_with('{'))
}

fn has_puzzle(text: &str) -> bool {
    values(text, "puzzle").next().is_some() || has_grid_of_objects(text)
}

/// Whether the object that starts there has its cells as `grid`, and is no field of another.
fn is_record_of_grid(text: &str, start: usize) -> bool {
    !text[..start].trim_end().ends_with(':') && values(&text[start..], "grid").any(|value| value.starts_with('"'))
}

/// Whether the text has rules, or a `puzzle` of another size than 9×9.
fn is_of_other_kind(text: &str) -> bool {
    let mut puzzles = values(text, "puzzle").filter_map(|value| value.strip_prefix('"')?.split('"').next());
    entries(text).any(|(key, _)| fields::is_own_key(key)) || puzzles.any(fields::is_of_other_size)
}

impl Objects {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Whether a line is for [`Self::push`].
    pub fn wants(&self, text: &str) -> bool {
        let opens_object = |(start, _)| {
            text[start + 1..].trim_start().chars().next().is_none_or(|next| !next.is_ascii_digit() && next != '{')
        };
        !self.is_empty() || text.match_indices('{').any(opens_object)
    }

    /// Takes a line, and gives whatever that completes.
    pub fn push(&mut self, text: &str, line: usize) -> Vec<Stretch> {
        if self.is_empty() {
            self.first_line = line;
        }
        let start = self.held.len();
        self.held.reserve(text.len() + 1);
        self.held.extend(text.chars().chain(['\n']).map(|character| match character {
            '“' | '”' => '"',
            '\u{a0}' => ' ',
            _ => character,
        }));
        for (place, character) in self.held[start..].match_indices(['{', '}']) {
            if character == "{" {
                self.open.push(start + place);
            } else if let Some(first) = self.open.pop()
                && self.puzzles.last().is_none_or(|&(_, end)| end <= first)
                && (has_puzzle(&self.held[first..start + place])
                    || is_record_of_grid(&self.held[..start + place], first))
            {
                self.puzzles.push((first, start + place + 1));
            }
        }
        let is_within_next = self.open.last().zip(self.puzzles.last()).is_some_and(|(&first, &(_, end))| first >= end);
        let is_complete = self.open.is_empty() || (!self.puzzles.is_empty() && !is_within_next);
        if !is_complete && self.held.len() - text.len().min(start) > LONGEST_OBJECT {
            // What is still open is long, and not cut short.
            self.open.clear();
        }
        if is_complete || self.open.is_empty() { self.release() } else { Vec::new() }
    }

    pub fn release(&mut self) -> Vec<Stretch> {
        self.is_in_list |= !self.puzzles.is_empty();
        let mut spans: Vec<_> = self.puzzles.iter().map(|&span| (span, true)).collect();
        spans.extend(self.cut_objects().into_iter().map(|span| (span, false)));
        spans.sort_unstable();
        let Self { held, first_line: mut line, .. } =
            std::mem::replace(self, Self { is_in_list: self.is_in_list, ..Self::default() });
        let (mut stretches, mut from) = (Vec::new(), 0);
        for ((start, end), is_whole) in spans.into_iter().chain([((held.len(), held.len()), true)]) {
            let (between, object) = (&held[from..start], &held[start..end]);
            stretches.extend((!between.is_empty()).then(|| as_text(between, line)));
            line += between.matches('\n').count();
            if !is_whole {
                stretches.push(Stretch::Object(line, Box::new(Err(Problem::Damaged(Form::Json)))));
            } else if !object.is_empty() {
                stretches.push(as_object(object, line));
            }
            (line, from) = (line + object.matches('\n').count(), end);
        }
        stretches
    }

    /// The objects that were never closed, and have a puzzle or stand among others that do. Their rules may be in
    /// the part that is missing.
    fn cut_objects(&self) -> Vec<(usize, usize)> {
        let starts_line = |&brace: &usize| {
            let before = self.held[..brace].trim_end_matches([' ', '\t', '[', ',']);
            before.is_empty() || before.ends_with('\n')
        };
        let mut cut: Vec<(usize, usize)> = Vec::new();
        let firsts: Vec<_> = self.open.iter().copied().filter(starts_line).collect();
        for &start in self.open.iter().take(MOST_CUT_OBJECTS) {
            let next = self.puzzles.iter().map(|&(next, _)| next).chain(firsts.iter().copied());
            let end = next.filter(|&next| next > start).min().unwrap_or(self.held.len());
            let text = self.held[start..end].trim_end();
            let holds_next = text.ends_with(':') && !self.held[..end].ends_with('\n');
            let is_record = starts_line(&start) && !text.contains(['[', '\n']) && !holds_next;
            let is_cut = has_puzzle(text) || (self.is_in_list && is_record && (text == "{" || text.contains('"')));
            if is_cut && cut.last().is_none_or(|&(_, last_end)| last_end <= start) {
                cut.push((start, end));
            }
        }
        cut
    }
}

fn as_object(text: &str, line: usize) -> Stretch {
    match serde_json::from_str(text).map(fields::read) {
        Ok(Some(setup)) => Stretch::Object(line, Box::new(setup)),
        Ok(None) => Stretch::Classic(line, text.to_owned()),
        Err(error) if is_of_other_kind(text) || has_grid_of_objects(text) => {
            Stretch::Object(line, Box::new(Err(Problem::of_json(text, &error))))
        }
        Err(_) => Stretch::Plain(line, text.to_owned()),
    }
}

/// Text with the fields of rules is never read as a classic grid.
fn as_text(text: &str, line: usize) -> Stretch {
    if !is_of_other_kind(text) {
        return Stretch::Plain(line, text.to_owned());
    }
    let text = text.trim_start_matches(|character| character != '{');
    let error = serde_json::from_str::<serde::de::IgnoredAny>(text).err();
    Stretch::Object(
        line,
        Box::new(Err(error.map_or(Problem::Damaged(Form::Json), |error| Problem::of_json(text, &error)))),
    )
}
