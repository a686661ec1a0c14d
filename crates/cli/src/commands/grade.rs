use super::json_line;
use crate::{args::Grade, console::Console};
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
        Ok(table_row([
            &found.layout().size().line(&found.grid),
            grade.level.name(),
            &rating,
            &grade.effort.to_string(),
            hardest,
        ]))
    };
    let mut header = (!arguments.json).then(|| table_row(["Puzzle", "Level", "Rating", "Effort", "Hardest step"]));
    arguments.input.for_each(console, work, |row, console| {
        console.print(&header.take().unwrap_or_default());
        console.print(&row);
        Ok(())
    })
}

fn table_row([puzzle, level, rating, effort, hardest]: [&str; 5]) -> String {
    format!("{puzzle:81}  {level:7}  {rating:6}  {effort:>6}  {hardest}\n")
}
