//! Measures the reader on labelled pictures, and prints the figures of `docs/reference/performance.md`. It takes the folder that holds
//! them with their `truth.tsv`, and exits non-zero if a figure misses its floor.
//!
//! A line of that file has a picture's name and, after a tab, its puzzle as any text that Ninefold reads.

use ninefold_engine::{CellSet, Setup, text};
use ninefold_photo::{Picture, Reading};
use std::{collections::BTreeMap, error::Error, fs, path::PathBuf, process::ExitCode};

/// The starts of the names of a set's files, and how many of them must be exactly right.
const FLOORS: [(&str, usize); 4] = [("news", 80), ("book", 9), ("mock", 21), ("hand", 10)];

#[derive(Default)]
struct Tally {
    pictures: usize,
    exact: usize,
    refused: usize,
    /// Wrong cells that are not marked, in pictures that were read with the right size.
    unmarked: usize,
    false_alarms: usize,
}

impl Tally {
    fn count(&mut self, name: &str, reading: Option<Reading>, truth: &Setup) {
        self.pictures += 1;
        let Some(reading) = reading.filter(|reading| reading.layout().size() == truth.layout().size()) else {
            println!("  {name}: refused");
            return self.refused += 1;
        };
        let is_marked = |seen: &ninefold_photo::Seen| {
            seen.is_doubtful() || seen.is_repaired() || seen.sum.is_some_and(|sum| sum.is_doubtful())
        };
        let marked: CellSet = reading.cells().filter(|(_, seen)| is_marked(seen)).map(|(cell, _)| cell).collect();
        let wrong = reading.digits().differences(truth.givens());
        let has_rules = reading.layout() == truth.layout() && !reading.has_unknown_marks();
        if !wrong.is_empty() || !has_rules {
            let rules = if has_rules { "" } else { ", and other rules" };
            println!("  {name}: {} wrong, of which {} unmarked{rules}", wrong.len(), (wrong - marked).len());
        }
        self.exact += usize::from(wrong.is_empty() && has_rules);
        self.unmarked += (wrong - marked).len();
        // A doubt about pencil marks cannot be judged, as those have no labels.
        self.false_alarms +=
            reading.cells().filter(|&(cell, seen)| (marked - wrong).contains(cell) && seen.marks.is_empty()).count();
    }
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("usage: pictures FOLDER")?);
    let (truths, mut sets) = (fs::read_to_string(folder.join("truth.tsv"))?, BTreeMap::<_, Tally>::new());
    for (name, truth) in truths.lines().filter_map(|line| line.split_once('\t')) {
        let truth = match truth.parse() {
            Ok(digits) => Setup::classic(digits),
            Err(_) => text::scan(truth).pop().ok_or("a line has no puzzle")??.setup(),
        };
        let image = image::open(folder.join(name))?.into_rgba8();
        let reading = Picture::from_rgba(image.width() as usize, &image).and_then(|picture| picture.read());
        sets.entry(name.split_once('_').map_or("other", |(set, _)| set)).or_default().count(name, reading.ok(), &truth);
    }
    let mut exit = ExitCode::SUCCESS;
    for (set, Tally { pictures, exact, refused, unmarked, false_alarms }) in sets {
        println!(
            "{set}: {exact} of {pictures} exact, {refused} refused; {unmarked} wrong cells unmarked, {false_alarms} false alarms"
        );
        if let Some((_, floor)) = FLOORS.iter().find(|&&(own, floor)| own == set && (exact < floor || unmarked > 0)) {
            println!("  BELOW {floor} exact with every wrong cell marked");
            exit = ExitCode::FAILURE;
        }
    }
    Ok(exit)
}
