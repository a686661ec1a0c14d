//! Texts that the reader takes in pieces give what a short one would.

use ninefold_engine::text::{Problem, Scanner, read};
use ninefold_engine::{Grid, Puzzle, Size};
use std::sync::LazyLock;

/// Enough for several pieces of a line, and for more than two blocks of rows.
static PUZZLES: LazyLock<Vec<Grid>> =
    LazyLock::new(|| (0..1_803).map(|seed| *Puzzle::minimal(seed).givens()).collect());

type Form = fn(&str) -> String;

fn written(puzzles: &[Grid], form: Form, between: &str) -> String {
    puzzles.iter().map(|grid| form(&grid.to_string())).collect::<Vec<_>>().join(between)
}

/// Nine rows, each from its number and its cells.
fn rows(line: &str, row: impl Fn(usize, Vec<&str>) -> String) -> Vec<String> {
    (0..9).map(|index| row(index, (0..9).map(|column| &line[index * 9 + column..][..1]).collect())).collect()
}

fn nine_lines(line: &str) -> String {
    rows(line, |_, cells| cells.concat()).join("\n")
}

fn nested_lists(line: &str) -> String {
    format!("[{}]", rows(line, |_, cells| format!("[{}]", cells.join(", ").replace('.', "0"))).join(", "))
}

fn labelled(line: &str) -> String {
    let rows = rows(line, |index, cells| format!("{} {}", &"ABCDEFGHI"[index..=index], cells.join(" ")));
    format!("  1 2 3 4 5 6 7 8 9\n{}", rows.join("\n"))
}

fn assert_reads(text: &str, puzzles: &[Grid]) {
    let found: Vec<_> = read(text).into_iter().map(|found| found.map(|found| found.grid)).collect();
    let difference = found.iter().zip(puzzles).find(|(found, puzzle)| found.as_ref() != Ok(puzzle));
    assert_eq!((found.len(), difference), (puzzles.len(), None), "{}", &text[..200]);
}

#[test]
fn a_whole_collection_on_one_line_is_read() {
    let lists: [Form; 4] = [
        |line| format!("\"{line}\""),
        |line| format!("{{\"name\": \"Zoë\", \"puzzle\": \"{line}\"}}"),
        |line| format!("{{\"grid\": {}}}", nested_lists(line)),
        nested_lists,
    ];
    for form in lists {
        assert_reads(&format!("[{}]", written(&PUZZLES, form, ", ")), &PUZZLES);
    }
    for between in [" ", ",", "\t"] {
        assert_reads(&written(&PUZZLES, str::to_owned, between), &PUZZLES);
    }
}

#[test]
fn a_long_run_of_grids_is_read() {
    let spreadsheet: Form = |line| rows(line, |_, cells| cells.join(",").replace('.', "")).join("\n");
    for (form, between) in [(nine_lines as Form, "\n"), (nine_lines, "\n\n"), (labelled, "\n\n"), (spreadsheet, "\n")] {
        assert_reads(&written(&PUZZLES, form, between), &PUZZLES);
    }
    assert_reads(&format!("2024\n{}", written(&PUZZLES, nine_lines, "\n")), &PUZZLES);
}

#[test]
fn labelled_grids_are_read_even_when_their_lines_come_out_in_nines() {
    assert_reads(&written(&PUZZLES[..9], labelled, "\n\n"), &PUZZLES[..9]);
}

#[test]
fn a_slip_anywhere_in_a_long_run_costs_only_its_own_grid() {
    for slip in [0, 599, 600, 799, 800, 1_802] {
        let mut grids: Vec<_> = PUZZLES.iter().map(|grid| nine_lines(&grid.to_string())).collect();
        grids[slip].truncate(79);
        let found = read(&grids.join("\n\n"));
        let faults: Vec<_> = found.iter().flat_map(|found| found.as_ref().err()).collect();
        assert_eq!((found.len(), faults.len()), (PUZZLES.len(), 1));
        assert_eq!((faults[0].line, &faults[0].problem), (slip * 10 + 1, &Problem::RowCount(8, Size::Nine)));
    }
}

#[test]
fn grids_are_given_before_a_long_run_ends() {
    let mut scanner = Scanner::default();
    let early: usize = written(&PUZZLES, nine_lines, "\n").lines().map(|line| scanner.push_line(line).count()).sum();
    assert!(early > PUZZLES.len() / 2, "{early}");
}

#[test]
fn one_endless_word_is_one_fault() {
    let found = read(&written(&PUZZLES, str::to_owned, ""));
    assert!(matches!(&found[..], [Err(error)] if error.problem == Problem::CellCount(PUZZLES.len() * 81)), "{found:?}");
}
