use crate::{args::Convert, console::Console, input::at_line};
use ninefold_engine::text::{Scanned, Writer};

pub fn convert(arguments: &Convert, console: &mut Console) -> anyhow::Result<()> {
    let work = |found: &Scanned| {
        if arguments.output.solutions {
            return Ok((found.clone(), Some(*arguments.input.proved(&found.setup())?.solution())));
        }
        // A broken rule is a slip or a misreading, and must not be passed on in silence.
        found.setup().broken_rule().map_or(Ok((found.clone(), None)), |error| Err(error.to_string()))
    };
    let mut writer = Writer::new(arguments.output.format.unwrap_or_default());
    arguments.input.for_each(console, work, |(found, solution), console| {
        match writer.entry_in(found.layout(), &found.grid, solution.as_ref(), None) {
            Ok(text) => console.print(&text),
            Err(refusal) => console.complain(&at_line(found.line, &refusal.to_string())),
        }
        Ok(())
    })?;
    console.print(writer.finish());
    Ok(())
}
