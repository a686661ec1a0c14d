//! Writing a pattern with its arguments.

use crate::catalogue::{Case, Catalogue, Part, capitalised};
use crate::{Value, number};
use std::fmt::{self, Display};

#[derive(Clone, Copy)]
pub struct Filled<'a> {
    pub catalogue: &'a Catalogue<'a>,
    pub pattern: &'a [Part<'a>],
    pub arguments: &'a [Value<'a>],
}

impl Display for Filled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pattern.iter().try_for_each(|part| self.write(part, f))
    }
}

impl Filled<'_> {
    fn write(self, part: &Part, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |place: &usize| self.arguments[*place].to_string();
        match part {
            Part::Words(words) => f.write_str(words),
            Part::Argument(place) => write!(f, "{}", self.arguments[*place]),
            Part::Capital(place) => f.write_str(&capitalised(&text(place))),
            Part::Number(place) => f.write_str(&number(&text(place))),
            Part::Constant(plain) => f.write_str(&number(plain)),
            Part::Contracted(place, word, pairs) => {
                let text = text(place);
                let rest = text.trim_start_matches(|letter: char| !" +,".contains(letter));
                match pairs.iter().find(|(start, _)| *start == &text[..text.len() - rest.len()]) {
                    Some((_, both)) => write!(f, "{both}{rest}"),
                    None => write!(f, "{word} {text}"),
                }
            }
            Part::Select(place, cases) => {
                let value = text(place);
                let fitting = cases.iter().find(|(case, _)| self.fits(case, &value));
                fitting.map_or(Ok(()), |(_, pattern)| Filled { pattern, ..self }.fmt(f))
            }
        }
    }

    fn fits(self, case: &Case, value: &str) -> bool {
        match *case {
            Case::Exactly(key) => key == value,
            Case::Plural(category) => {
                value.parse().is_ok_and(|count: usize| self.catalogue.plurals[count.min(100 + count % 100)] == category)
            }
            Case::Any => true,
        }
    }
}
