use crate::{args::Arguments, console::Console};
use clap::{Arg, CommandFactory, builder::PossibleValuesParser};
use clap_complete::Shell;
use ninefold_engine::{Language, Level, Rules, Size, Symmetry, text::Format};
use serde::Serialize;

pub fn completions(shell: Shell, console: &mut Console) -> anyhow::Result<()> {
    let mut command = Arguments::command().mut_subcommands(|command| command.mut_args(with_values));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "ninefold", &mut script);
    console.print(str::from_utf8(&script)?);
    Ok(())
}

/// These flags take more spellings than are worth offering, so their parsers have no list of values.
fn with_values(flag: Arg) -> Arg {
    let values = match flag.get_long() {
        Some("level") => words(Level::GENERATED),
        Some("kind") => words(Rules::GENERATED),
        Some("symmetry") => words(Symmetry::ALL),
        Some("format") => words(Format::ALL),
        Some("language") => words(Language::all()),
        Some("size") => Size::GENERATED.iter().map(|size| size.side().to_string()).collect(),
        _ => return flag,
    };
    flag.value_parser(PossibleValuesParser::new(values))
}

/// A value has the same word on the command line as in JSON.
fn words(values: impl IntoIterator<Item: Serialize>) -> Vec<String> {
    values.into_iter().filter_map(|value| serde_json::from_value(serde_json::to_value(value).ok()?).ok()).collect()
}
