//! The `ninefold` command: arguments and I/O around the engine.

mod args;
mod commands;
mod console;
mod input;
mod ordered;
mod output;
mod picture;
mod terminal;

use args::{Arguments, Command};
use clap::Parser;
use console::Console;
use std::{io, process::ExitCode};

fn main() -> ExitCode {
    let mut console = Console::new();
    let result = run(Arguments::parse(), &mut console).and_then(|()| Ok(console.flush()?));
    if let Err(error) = result {
        // A reader such as `head` has seen enough.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        console.complain(&format!("{error:#}"));
    }
    console.finish()
}

fn run(arguments: Arguments, console: &mut Console) -> anyhow::Result<()> {
    let threads = arguments.jobs.map_or(0, usize::from);
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    match arguments.command {
        Command::Solve(solve) => commands::solve(&solve, console),
        Command::Generate(generate) => commands::generate(&generate, console),
        Command::Grade(grade) => commands::grade(&grade, console),
        Command::Explain(explain) => commands::explain(&explain, console),
        Command::Convert(convert) => commands::convert(&convert, console),
        Command::Print(print) => commands::print(&print, console),
        Command::Draw(draw) => commands::draw(&draw, console),
        Command::Completions { shell } => commands::completions(shell, console),
    }
}
