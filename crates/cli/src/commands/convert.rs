use crate::{args::Convert, console::Console, terminal};
use ninefold_engine::text::{Scanned, Writer};

pub fn convert(arguments: &Convert, console: &mut Console) -> anyhow::Result<()> {
    let work = |found: &Scanned| {
        let setup = found.setup();
        if arguments.output.solutions {
            return Ok((found.clone(), Some(*arguments.input.proved(&setup)?.solution()), None));
        }
        // A broken rule is a slip or a misreading, and must not be passed on in silence. Nor may an unknown one.
        let (broken, about) = (setup.broken_rule(), setup.layout().about());
        let may_be_unknown = about.is_some_and(|about| broken.is_some() || !about.unknown_rules.is_empty());
        let remark = match broken {
            _ if may_be_unknown => Some(arguments.input.drawn(&setup)?.why_unproved()),
            Some(error) => return Err(error.to_string()),
            None => None,
        };
        Ok((found.clone(), None, remark))
    };
    let mut writer = Writer::new(arguments.output.format.unwrap_or_else(terminal::usual_format));
    arguments.input.for_each(console, work, |(found, solution, remark), console| {
        if let Some(remark) = remark {
            console.remark(&arguments.input.at_line(found.line, &remark));
        }
        match writer.entry_in(found.layout(), &found.grid, solution.as_ref(), None) {
            Ok(text) => console.print(&text),
            Err(refusal) => {
                console.complain(&arguments.input.at_line(found.line, &format!("{refusal} The flag is --format json.")))
            }
        }
        Ok(())
    })?;
    console.print(writer.finish());
    Ok(())
}
