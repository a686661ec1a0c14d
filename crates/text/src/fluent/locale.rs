//! One language's file, and the checks that hold it to the English one.

use super::grammar::Grammar;
use super::pattern::{Argument, Compiler};
use crate::catalogue::{Part, Pattern};
use fluent_syntax::ast::{self, Entry};
use fluent_syntax::parser::{self, ParserError};
use std::collections::BTreeMap;

pub(super) struct Message {
    pub id: &'static str,
    pub pattern: Pattern<'static>,
    pub arguments: Vec<Argument>,
}

/// A language's file, with its messages in the order of their ids.
pub struct Locale {
    pub(super) messages: Vec<Message>,
    pub(super) grammar: Grammar,
}

type Messages = BTreeMap<&'static str, Message>;

impl Locale {
    /// The model that every language's file is held to. An error has a line for each fault.
    pub fn english(source: &'static str) -> Result<Self, String> {
        let (mut messages, grammar) = Self::read("en", source, &[]).map_err(|faults| in_file("en", &faults))?;
        // Moving a variable within its sentence then changes no declaration.
        messages.values_mut().for_each(|message| message.arguments.sort_by_key(|argument| argument.name));
        Ok(Self { messages: messages.into_values().collect(), grammar })
    }

    /// Reads a language's file, English included, with its variables numbered as this model has them.
    pub fn translation(&self, tag: &str, source: &'static str) -> Result<Self, String> {
        let (mut own, grammar) = Self::read(tag, source, &self.messages).map_err(|faults| in_file(tag, &faults))?;
        let (mut messages, mut faults) = (Vec::new(), Vec::new());
        for model in &self.messages {
            match own.remove(model.id) {
                Some(message) => {
                    faults.extend(differences(&message, model));
                    messages.push(message);
                }
                None => faults.push(format!("{} is missing", model.id)),
            }
        }
        faults.extend(own.keys().map(|id| format!("{id} is not in en.ftl")));
        if faults.is_empty() { Ok(Self { messages, grammar }) } else { Err(in_file(tag, &faults)) }
    }

    fn read(tag: &str, source: &'static str, models: &[Message]) -> Result<(Messages, Grammar), Vec<String>> {
        let source = source.trim_start_matches('\u{feff}');
        let at_line = |error: &ParserError| {
            format!("line {}: {error}", source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1)
        };
        let entries = parser::parse(source).map_err(|(_, errors)| errors.iter().map(at_line).collect::<Vec<_>>())?.body;
        let grammar = grammar(tag, &entries).map_err(|fault| vec![fault])?;
        let (mut messages, mut faults) = (Messages::new(), Vec::new());
        for entry in &entries {
            let Entry::Message(entry) = entry else { continue };
            let id = entry.id.name;
            let model = models.binary_search_by_key(&id, |model| model.id).ok().map(|place| &models[place]);
            match message(entry, &grammar, model) {
                Ok(_) if messages.contains_key(id) => faults.push(format!("{id} is there twice")),
                Ok(message) => _ = messages.insert(id, message),
                Err(fault) => faults.push(format!("{id}: {fault}")),
            }
        }
        if faults.is_empty() { Ok((messages, grammar)) } else { Err(faults) }
    }
}

fn in_file(tag: &str, faults: &[String]) -> String {
    faults.iter().map(|fault| format!("{tag}.ftl: {fault}")).collect::<Vec<_>>().join("\n")
}

fn grammar(tag: &str, entries: &[Entry<&'static str>]) -> Result<Grammar, String> {
    let mut grammar = Grammar::of(tag)?;
    for entry in entries {
        let Entry::Term(term) = entry else { continue };
        let parts = Compiler { grammar: &grammar, arguments: Vec::new() }.pattern(&term.value)?;
        let words = parts.iter().map(|part| if let Part::Words(words) = part { Some(*words) } else { None });
        let value = words.collect::<Option<String>>().ok_or("a term has no variables")?;
        grammar.learn(term.id.name, value.leak())?;
    }
    Ok(grammar)
}

fn message(entry: &ast::Message<&'static str>, grammar: &Grammar, model: Option<&Message>) -> Result<Message, String> {
    let (Some(value), []) = (&entry.value, &entry.attributes[..]) else {
        return Err("a message has a value and no attributes".into());
    };
    let known = model.iter().flat_map(|model| &model.arguments);
    let arguments = known.map(|argument| Argument { name: argument.name, ..Argument::default() }).collect();
    let mut compiler = Compiler { grammar, arguments };
    Ok(Message { id: entry.id.name, pattern: compiler.pattern(value)?, arguments: compiler.arguments })
}

fn differences(message: &Message, model: &Message) -> impl Iterator<Item = String> {
    message.arguments.iter().enumerate().filter_map(|(place, argument)| {
        let (id, name) = (message.id, argument.name);
        match model.arguments.get(place) {
            None => Some(format!("{id} has ${name}, which the English lacks")),
            Some(_) if !argument.is_used => Some(format!("{id} lacks ${name}")),
            Some(english) if english.keywords != argument.keywords => {
                Some(format!("{id} selects by ${name} with other keywords than the English"))
            }
            Some(_) => None,
        }
    })
}
