use super::proved;
use crate::{args::Convert, console::Console};
use ninefold_engine::text::{Found, Writer};

pub fn convert(arguments: &Convert, console: &mut Console) -> anyhow::Result<()> {
    let work = |found: &Found| {
        if arguments.output.solutions {
            return Ok((found.grid, Some(*proved(found)?.solution())));
        }
        // A repeated digit is a slip or a misreading, and must not be passed on in silence.
        found.grid.duplicates().next().map_or(Ok((found.grid, None)), |duplicate| Err(duplicate.to_string()))
    };
    let mut writer = Writer::new(arguments.output.format);
    arguments.input.for_each(console, work, |(clues, solution), console| {
        console.print(&writer.entry(&clues, solution.as_ref(), None));
        Ok(())
    })?;
    console.print(writer.finish());
    Ok(())
}
