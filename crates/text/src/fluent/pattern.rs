//! One message's value, from Fluent's syntax tree to a catalogue's pattern.

use super::grammar::{Grammar, category};
use crate::catalogue::{Case, Part, Pattern};
use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use std::collections::BTreeSet;

type Source = &'static str;

#[derive(Clone, Default)]
pub struct Argument {
    pub name: Source,
    /// Whether a number chooses among variants.
    pub is_count: bool,
    /// The words that do.
    pub keywords: BTreeSet<Source>,
    pub is_used: bool,
}

pub struct Compiler<'a> {
    pub grammar: &'a Grammar,
    /// The message's arguments. Any that were known at the start keep their places.
    pub arguments: Vec<Argument>,
}

impl Compiler<'_> {
    pub fn pattern(&mut self, pattern: &ast::Pattern<Source>) -> Result<Pattern<'static>, String> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            let part = match element {
                PatternElement::TextElement { value } => Part::Words(value),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => self.inline(inline)?,
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    self.selection(selector, variants)?
                }
            };
            let part = self.contracted(&mut parts, part);
            parts.push(part);
        }
        Ok(parts)
    }

    fn inline(&mut self, expression: &InlineExpression<Source>) -> Result<Part<'static>, String> {
        Ok(match expression {
            InlineExpression::StringLiteral { value } => {
                Part::Words(unescape_unicode_to_string(value).into_owned().leak())
            }
            InlineExpression::NumberLiteral { value } => Part::Constant(value),
            InlineExpression::FunctionReference { id, arguments } => {
                match (id.name, &arguments.positional[..], arguments.named.is_empty()) {
                    ("CAPITAL", [variable], true) => Part::Capital(self.place_of(variable)?),
                    ("NUMBER", [variable], true) => Part::Number(self.place_of(variable)?),
                    _ => return Err("the only functions are CAPITAL and NUMBER, each of one variable".into()),
                }
            }
            variable => Part::Argument(self.place_of(variable)?),
        })
    }

    /// Moves the word before an argument into it, if the two may contract.
    fn contracted(&self, before: &mut [Part<'static>], part: Part<'static>) -> Part<'static> {
        let (Some(Part::Words(words)), &Part::Argument(place)) = (before.last_mut(), &part) else { return part };
        let Some(unspaced) = words.strip_suffix(' ') else { return part };
        let start = unspaced.trim_end_matches(char::is_alphanumeric);
        let word = &unspaced[start.len()..];
        let contractions = self.grammar.contractions_of(word);
        if contractions.is_empty() {
            return part;
        }
        *words = start;
        Part::Contracted(place, word, contractions)
    }

    fn selection(
        &mut self,
        selector: &InlineExpression<Source>,
        variants: &[ast::Variant<Source>],
    ) -> Result<Part<'static>, String> {
        let place = self.place_of(selector)?;
        let (default, others): (Vec<_>, Vec<_>) = variants.iter().partition(|variant| variant.default);
        let mut cases = Vec::new();
        for variant in others.into_iter().chain(default) {
            let case = self.case(place, &variant.key)?;
            cases.push((if variant.default { Case::Any } else { case }, self.pattern(&variant.value)?));
        }
        let argument = &mut self.arguments[place];
        argument.is_count = argument.keywords.is_empty();
        Ok(Part::Select(place, cases))
    }

    fn case(&mut self, place: usize, key: &VariantKey<Source>) -> Result<Case<'static>, String> {
        Ok(match *key {
            VariantKey::NumberLiteral { value } => Case::Exactly(value),
            VariantKey::Identifier { name } => match category(name) {
                Some(category) if name == "other" || self.grammar.plurals.contains(&category) => Case::Plural(category),
                Some(_) => return Err(format!("this language has no plural form [{name}]")),
                None => {
                    self.arguments[place].keywords.insert(name);
                    Case::Exactly(name)
                }
            },
        })
    }

    fn place_of(&mut self, expression: &InlineExpression<Source>) -> Result<usize, String> {
        let InlineExpression::VariableReference { id: ast::Identifier { name } } = *expression else {
            return Err("only variables, selections, functions, numbers and quoted text can stand in braces".into());
        };
        let place = self.arguments.iter().position(|known| known.name == name).unwrap_or_else(|| {
            self.arguments.push(Argument { name, ..Argument::default() });
            self.arguments.len() - 1
        });
        self.arguments[place].is_used = true;
        Ok(place)
    }
}
