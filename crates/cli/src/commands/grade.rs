use super::json_line;
use crate::{args::Grade, console::Console, terminal};
use ninefold_engine::text::{Fields, Scanned};
use ninefold_engine::{Level, Technique};
use serde::Serialize;

#[derive(Serialize)]
struct Record {
    #[serde(flatten)]
    fields: Fields,
    level: Level,
    rating: f64,
    effort: u32,
    hardest: Option<&'static str>,
    solved_by_logic: bool,
}

pub fn grade(arguments: &Grade, console: &mut Console) -> anyhow::Result<()> {
    let is_framed = !arguments.json && terminal::is_watched();
    let work = |found: &Scanned| {
        let grade = arguments.input.proved(&found.setup())?.grade();
        let hardest = grade.hardest.map(Technique::name);
        if arguments.json {
            let (level, effort, solved_by_logic) = (grade.level, grade.effort, grade.solved_by_logic);
            return json_line(&Record {
                fields: Fields::of(&found.setup()),
                level,
                rating: grade.rating.value(),
                effort,
                hardest,
                solved_by_logic,
            });
        }
        let rating = format!("{}{}", grade.rating, if grade.solved_by_logic { "" } else { "+" });
        let hardest = if grade.solved_by_logic { hardest.unwrap_or("-") } else { "Beyond the rated techniques" };
        let (layout, level, effort) = (found.layout(), grade.level.name(), grade.effort);
        Ok(match is_framed {
            true => {
                let grid = terminal::grid(layout, &found.grid);
                let level = layout.variant().mention().map_or(level.to_owned(), |kind| format!("{level} ({kind})"));
                let effort = format!("about {} min {} s", effort / 60, effort % 60);
                format!(
                    "{grid}Level:        {level}\nRating:       {rating}\nEffort:       {effort}\nHardest step: {hardest}\n"
                )
            }
            false => table_row([&layout.size().line(&found.grid), level, &rating, &effort.to_string(), hardest]),
        })
    };
    let mut header = (!arguments.json).then(|| table_row(["Puzzle", "Level", "Rating", "Effort (s)", "Hardest step"]));
    arguments.input.for_each(console, work, |text, console| {
        match is_framed {
            true => console.print_apart(&text),
            false => console.print(&(header.take().unwrap_or_default() + &text)),
        }
        Ok(())
    })
}

fn table_row([puzzle, level, rating, effort, hardest]: [&str; 5]) -> String {
    format!("{puzzle:81}  {level:7}  {rating:6}  {effort:>10}  {hardest}\n")
}
