//! Measures the reader on labelled pictures, and prints the figures of `docs/pictures.md`. It takes the
//! folder that holds them with their `truth.tsv`, and exits non-zero if a figure misses its floor.

use ninefold_engine::Grid;
use ninefold_photo::Picture;
use std::{error::Error, fs, path::PathBuf, process::ExitCode};

/// The name of a set, the starts of its files' names, the wrong cells allowed, and the pictures that must pass.
const SETS: [(&str, &[&str], usize, usize); 3] =
    [("printed", &["news", "book"], 0, 89), ("screens", &["mock"], 0, 21), ("handwritten", &["hand"], 2, 10)];

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("usage: pictures FOLDER")?);
    let truths = fs::read_to_string(folder.join("truth.tsv"))?;
    let mut exit = ExitCode::SUCCESS;
    for (set, starts, allowed, floor) in SETS {
        let (mut count, mut passed, mut exact, mut repaired, mut doubtful) = (0, 0, 0, 0, 0);
        for (name, truth) in truths.lines().filter_map(|line| line.split_once('\t')) {
            if !starts.iter().any(|start| name.starts_with(start)) {
                continue;
            }
            let image = image::open(folder.join(name))?.into_rgba8();
            let reading = Picture::from_rgba(image.width() as usize, &image)?.read().ok();
            let wrong =
                reading.as_ref().map_or(Grid::EMPTY, |reading| reading.digits()).differences(&truth.parse()?).len();
            if wrong > 0 {
                println!("  {name}: {wrong} wrong");
            }
            count += 1;
            passed += usize::from(wrong <= allowed);
            exact += usize::from(wrong == 0);
            for (_, seen) in reading.iter().flat_map(|reading| reading.cells()) {
                repaired += usize::from(seen.is_repaired());
                doubtful += usize::from(seen.is_doubtful());
            }
        }
        println!(
            "{set}: {passed} of {count} pass and {exact} are exact; {repaired} cells repaired, {doubtful} doubtful"
        );
        if passed < floor {
            println!("  BELOW {floor}");
            exit = ExitCode::FAILURE;
        }
    }
    Ok(exit)
}
