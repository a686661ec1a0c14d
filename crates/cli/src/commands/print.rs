use super::{ensure_apart, write};
use crate::{args::Print, console::Console};
use anyhow::ensure;
use ninefold_sheet::{Check, Document, Fonts, MOST_PUZZLES, PerPage, SheetError};
use ninefold_text::{SheetText, Text, t};
use rayon::prelude::*;
use std::path::absolute;

pub fn print(arguments: &Print, console: &mut Console) -> anyhow::Result<()> {
    let mut options = arguments.options();
    let path = arguments.out.clone().unwrap_or_else(|| format!("{}.pdf", options.file_stem()).into());
    let out = path.display();
    ensure_apart(&arguments.input, &path)?;
    if let Some(cover) = &arguments.book.cover {
        ensure_apart(&arguments.input, cover)?;
        let is_same = absolute(cover)? == absolute(&path)? || same_file::is_same_file(cover, &path).unwrap_or(false);
        ensure!(!is_same, "the cover would take the place of the book in {out}; give --cover another name");
    }

    let mut puzzles = Vec::new();
    if options.blank_grids == 0 || !arguments.input.is_absent() {
        arguments.input.for_each(
            console,
            |found| Ok((found.line, arguments.input.drawn(&found.setup())?)),
            |(line, puzzle), console| {
                if !puzzle.is_proved() {
                    console.remark(&arguments.input.at_line(line, &puzzle.why_unproved()));
                }
                puzzles.push(puzzle);
                ensure!(puzzles.len() <= MOST_PUZZLES, SheetError::PuzzleCount);
                Ok(())
            },
        )?;
        ensure!(!puzzles.is_empty(), "there is no puzzle to print, so {out} was not written");
    }
    if arguments.per_page.is_none() {
        let is_large = options.blank_size.is_large() || puzzles.iter().any(|puzzle| puzzle.layout().size().is_large());
        options.per_page = if is_large { PerPage::One } else { options.per_page.with_room_for(puzzles.iter()) };
    }
    let levelled: Vec<_> = puzzles.into_par_iter().map(|puzzle| (puzzle.clone(), puzzle.grade().level)).collect();
    let fonts = if arguments.book.serif { Fonts::bundled_serif() } else { Fonts::bundled() }?;
    let document = Document::new(&levelled, &options, &fonts)?;
    let cover = arguments.book.cover.as_ref().map(|path| document.pdf_cover().map(|pdf| (path, pdf))).transpose()?;
    write(&path, &if arguments.book.is_for_printer() { document.pdf_for_printer() } else { document.pdf() }?)?;
    cover.iter().try_for_each(|(path, pdf)| write(path, pdf))?;
    if let Some(millimetres) = &document.small_answers() {
        console.remark(&t(SheetText::SmallAnswers { millimetres }));
    }
    document.cautions().iter().for_each(|caution| console.remark(caution));
    for Check { fact, fault } in document.checklist().filter(|_| arguments.book.is_for_printer()).into_iter().flatten()
    {
        console.remark(&fault.map_or(fact.clone(), |fault| format!("{fact}. {fault}")));
    }
    if console.has_complained() {
        let puzzles = Text::Puzzles { count: levelled.len() };
        console.complain(&format!("{out} was written with {puzzles}, leaving out what is named above"));
    } else if arguments.out.is_none() {
        console.remark(&format!("wrote {out}"));
    }
    Ok(())
}
