use super::proved;
use crate::{args::Print, console::Console, output};
use anyhow::{Context, ensure};
use ninefold_engine::Symbols;
use ninefold_sheet::{Answers, Document, Fonts, MOST_PUZZLES, Options, Part, SheetError};
use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

pub fn print(arguments: Print, console: &mut Console) -> anyhow::Result<()> {
    ensure!(arguments.part == Part::All || arguments.answers == Answers::End, "--part needs --answers end");
    let out = arguments.out.display();
    ensure!(!arguments.input.is_file(&arguments.out), "{out} is the input, and would be lost; give --out another name");
    let mut options = Options::default();
    options.paper = arguments.paper;
    options.per_page = arguments.per_page;
    options.answers = arguments.answers;
    options.part = arguments.part;
    options.title = arguments.title.nfc().collect();
    options.large_print = arguments.large_print;
    options.binding_margin = arguments.binding_margin;
    options.name_lines = arguments.name_lines;
    options.rules = arguments.rules;
    options.symbols = if arguments.shapes { Symbols::Shapes } else { Symbols::Digits };
    options.qr_address = arguments.qr;

    let mut puzzles = Vec::new();
    arguments.input.for_each(console, proved, |puzzle, _| {
        puzzles.push(puzzle);
        ensure!(puzzles.len() <= MOST_PUZZLES, SheetError::PuzzleCount);
        Ok(())
    })?;
    ensure!(!puzzles.is_empty(), "there is no puzzle to print, so {out} was not written");
    let levelled: Vec<_> = puzzles.into_par_iter().map(|puzzle| (puzzle, puzzle.grade().level)).collect();
    let pdf = Document::new(&levelled, &options, &Fonts::bundled()?)?.pdf()?;
    output::replace(&arguments.out, &pdf).with_context(|| format!("cannot write {out}"))?;
    if console.has_complained() {
        let puzzles = if levelled.len() == 1 { "1 puzzle".to_owned() } else { format!("{} puzzles", levelled.len()) };
        console.complain(&format!("{out} was written with {puzzles}, leaving out what is named above"));
    }
    Ok(())
}
