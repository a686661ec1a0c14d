//! Compiles `locales/en.ftl` into a packed catalogue, and an enum with a variant for each message.
//! A message that is missing, or that gets the wrong arguments, is thus a compile error.

#[path = "src/catalogue.rs"]
mod catalogue;

use catalogue::{Case, Catalogue, Part, Pattern};
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use heck::ToUpperCamelCase;
use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

const SOURCE: &str = "locales/en.ftl";
/// Messages whose ids are put together at run time.
const KEYED: [&str; 2] = ["technique-", "site-"];
/// These too, in a catalogue of their own, which only a program that shows lessons links.
const LESSON: &str = "lesson-of-";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Argument<'a> {
    name: &'a str,
    /// Whether it chooses a plural form.
    is_count: bool,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let source = fs::read_to_string(SOURCE)?;
    let resource =
        fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| format!("{SOURCE}: {errors:?}"))?;
    let (mut catalogue, mut lessons) = (Catalogue::default(), Catalogue::default());
    let (mut variants, mut arms) = (String::new(), String::new());
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, mut arguments) = (message.id.name, Vec::new());
        let (Some(value), []) = (&message.value, &message.attributes[..]) else {
            return Err(format!("{id} must have a value and no attributes").into());
        };
        let pattern = compile(value, &mut arguments).map_err(|error| format!("{id}: {error}"))?;
        if id.starts_with(LESSON) {
            lessons.keyed.push((id, pattern));
            continue;
        }
        if KEYED.iter().any(|prefix| id.starts_with(prefix)) {
            catalogue.keyed.push((id, pattern));
            continue;
        }
        let each = |write: fn(&Argument) -> String| arguments.iter().map(write).collect::<Vec<_>>().join(", ");
        let fields =
            each(|&Argument { name, is_count }| format!("{name}: {}", if is_count { "usize" } else { "Value<'a>" }));
        let names = each(|argument| argument.name.to_owned());
        let values = each(|&Argument { name, is_count }| {
            format!("Argument::{}({name})", if is_count { "Count" } else { "Value" })
        });
        let (variant, index) = (id.to_upper_camel_case(), catalogue.messages.len());
        if arguments.is_empty() {
            writeln!(variants, "{variant},")?;
            writeln!(arms, "Self::{variant} => {index},")?;
        } else {
            writeln!(variants, "{variant} {{ {fields} }},")?;
            writeln!(arms, "Self::{variant} {{ {names} }} => return write({index}, &[{values}]),")?;
        }
        catalogue.messages.push(pattern);
    }
    let code = format!(
        "/// A message with its arguments. Each variant is named after its id in the catalogue.
        #[derive(Clone, Copy)]
        pub enum Text<'a> {{ {variants} }}

        impl Text<'_> {{
            fn with_arguments<T>(self, write: impl FnOnce(usize, &[Argument]) -> T) -> T {{
                let index = match self {{ {arms} }};
                write(index, &[])
            }}
        }}"
    );
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("text.rs"), code)?;
    for (name, catalogue) in [("en.bin", catalogue), ("en-lessons.bin", lessons)] {
        fs::write(out.join(name), postcard::to_allocvec(&catalogue).map_err(|error| error.to_string())?)?;
    }
    Ok(())
}

fn compile<'a>(pattern: &ast::Pattern<&'a str>, arguments: &mut Vec<Argument<'a>>) -> Result<Pattern<'a>> {
    let part = |element: &PatternElement<&'a str>| match element {
        PatternElement::TextElement { value } => Ok(Part::Words(value)),
        PatternElement::Placeable { expression: Expression::Inline(variable) } => {
            Ok(Part::Argument(place_of(variable, arguments)?))
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let place = place_of(selector, arguments)?;
            arguments[place].is_count = true;
            let mut cases = Vec::new();
            let (default, others): (Vec<_>, Vec<_>) = variants.iter().partition(|variant| variant.default);
            for variant in others.into_iter().chain(default) {
                let case = match variant.key {
                    _ if variant.default => Case::Any,
                    VariantKey::NumberLiteral { value } => Case::Exactly(value.parse()?),
                    VariantKey::Identifier { name: "one" } => Case::One,
                    VariantKey::Identifier { name } => return Err(format!("English has no plural form {name}").into()),
                };
                cases.push((case, compile(&variant.value, arguments)?));
            }
            Ok(Part::Select(place, cases))
        }
    };
    pattern.elements.iter().map(part).collect()
}

fn place_of<'a>(expression: &InlineExpression<&'a str>, arguments: &mut Vec<Argument<'a>>) -> Result<usize> {
    let InlineExpression::VariableReference { id: ast::Identifier { name } } = *expression else {
        return Err("only variables and plural selections can stand in braces".into());
    };
    Ok(arguments.iter().position(|known| known.name == name).unwrap_or_else(|| {
        arguments.push(Argument { name, is_count: false });
        arguments.len() - 1
    }))
}
