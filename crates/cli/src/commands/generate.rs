use crate::{args::Generate, console::Console, terminal};
use anyhow::ensure;
use ninefold_engine::text::{Format, Writer};
use ninefold_engine::{Level, Puzzle, Recipe, Rules, Variant};
use ninefold_game::{DailyPuzzle, Day};
use rayon::prelude::*;
use std::collections::HashSet;

const CHUNK_PER_THREAD: u64 = 64;
/// A small grid has only so many puzzles. After this many repeats in a row, there are hardly any left.
const MOST_REPEATS: usize = 10_000;

pub fn generate(arguments: &Generate, console: &mut Console) -> anyhow::Result<()> {
    let seed = arguments.seed.map_or_else(getrandom::u64, Ok).map_err(anyhow::Error::msg)?;
    let by_technique = arguments.technique.map(Recipe::technique);
    let own_kind = by_technique.map_or(Rules::CLASSIC, |recipe| recipe.variant().rules);
    let variant = Variant::new(arguments.kind.unwrap_or(own_kind), arguments.size);
    let format = arguments.output.format.unwrap_or(if variant.rules == Rules::CLASSIC {
        terminal::usual_format()
    } else {
        Format::Json
    });
    let by_level = match (arguments.level, arguments.clues) {
        (Some(level), Some(clues)) => Recipe::level(level).with_clues(clues),
        (None, Some(clues)) => Recipe::clues(clues),
        (level, None) => Recipe::level(level.unwrap_or(variant.level_up_to(Level::Medium))),
    };
    let mut recipe = by_technique.unwrap_or(by_level).with_symmetry(arguments.symmetry).with_variant(variant);
    if arguments.matched {
        recipe = recipe.matched(seed)?;
    }
    let is_labelled = !matches!(format, Format::Line | Format::Grid);
    let make = |index| {
        let puzzle = match arguments.daily {
            Some(first) => daily(first.after(index as usize), variant, arguments.level)?,
            None => recipe.generate(seed, index)?,
        };
        let level = is_labelled.then(|| arguments.level.unwrap_or_else(|| puzzle.grade().level));
        anyhow::Ok((puzzle, level))
    };

    console.expect(arguments.count);
    let mut writer = Writer::new(format);
    let mut seen = HashSet::new();
    let (mut next, mut repeats) = (0, 0);
    while (seen.len() as u64) < arguments.count {
        // Chunks start small, so that a request that cannot be met fails soon.
        let largest = CHUNK_PER_THREAD.min(next + 1) * rayon::current_num_threads() as u64;
        let size = (arguments.count - seen.len() as u64).min(largest);
        let made: Vec<_> = (next..next + size).into_par_iter().map(make).collect();
        next += size;
        for result in made {
            let (puzzle, level) = result?;
            repeats += 1;
            ensure!(repeats <= MOST_REPEATS, "only {} different puzzles of this sort were found", seen.len());
            if seen.insert(fingerprint(&puzzle)) {
                repeats = 0;
                console.print(&writer.entry_in(
                    puzzle.layout(),
                    puzzle.givens(),
                    arguments.output.solutions.then_some(puzzle.solution()),
                    level,
                )?);
            }
        }
        console.advance(size, size);
        console.flush()?;
    }
    console.print(writer.finish());
    Ok(())
}

fn daily(day: Day, variant: Variant, level: Option<Level>) -> anyhow::Result<Puzzle> {
    let [.., turn] = DailyPuzzle::variants(day);
    ensure!(
        DailyPuzzle::variants(day).contains(&variant),
        "the daily puzzles of {day} are classic, killer and {}",
        turn.rules.word()
    );
    let (recipe, seed) = DailyPuzzle { day, variant, level: level.unwrap_or(Level::Medium) }.recipe();
    Ok(recipe.generate(seed, 0)?)
}

/// Lets a batch be remembered in less memory than its text.
fn fingerprint(puzzle: &Puzzle) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::default().hash_one(puzzle.setup())
}
