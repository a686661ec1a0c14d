//! Whatever in a text shows another rule is applied or named.

use crate::{SOLO, setups};
use ninefold_engine::text::{self, Problem};
use ninefold_engine::{About, Puzzle, Rule, Setup};
use std::{fs, path::Path};

const CLASSIC: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn outcome(text: &str) -> Vec<Result<Setup, Problem>> {
    text::scan(text)
        .into_iter()
        .map(|result| result.map(|found| found.setup()).map_err(|error| error.problem))
        .collect()
}

fn named(words: &[&str]) -> Result<Setup, Problem> {
    Err(Problem::OtherRules(words.iter().map(|words| words.to_string()).collect()))
}

fn untitled(setup: Setup) -> Setup {
    Setup::new(setup.layout().clone().with_about(About::default()).unwrap(), *setup.givens())
}

fn rows(line: &str) -> Vec<String> {
    line.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row).into()).collect()
}

/// One of Solo's diagonal puzzles or jigsaws, and its givens.
fn sample(kind: usize) -> (Setup, String) {
    let setup = setups(SOLO[kind])[0].clone();
    (setup.clone(), setup.givens().to_string())
}

/// Which of the two it is depends on the rules that Ninefold has.
fn is_applied_or_named(found: &[Result<Setup, Problem>], words: &str) -> bool {
    match found {
        [Ok(setup)] => !setup.layout().is_plain(),
        [Err(Problem::OtherRules(names))] => names.iter().any(|name| name == words),
        [Err(Problem::CluesMissing(name, _))] => name == words,
        _ => false,
    }
}

#[test]
fn each_sample_is_read_as_its_puzzle_or_its_rule_is_named() {
    for path in fs::read_dir("tests/inputs/other-rules").unwrap().map(|entry| entry.unwrap().path()) {
        let (name, text) = (path.file_stem().unwrap().to_str().unwrap(), fs::read_to_string(&path).unwrap());
        let outcome = |text: &str| -> Vec<_> { outcome(text).into_iter().map(|found| found.map(untitled)).collect() };
        let found = outcome(&text);
        let wanted = match name {
            _ if path.extension().unwrap() == "expected" => continue,
            "anti-knight-heading" | "json-unknown-rule" => {
                let words = if name == "json-unknown-rule" { "thermos" } else { "Anti-Knight" };
                assert!(is_applied_or_named(&found, words), "{found:?}");
                assert!(found.iter().flatten().all(|setup| setup.prove().is_err()), "{name}");
                continue;
            }
            "candidates-only-729" => Err(Problem::OnlyCandidates),
            "cell-list" => Err(Problem::CellList),
            "json-capital-keys" | "json-float-sum" => Ok(setups(&text.to_lowercase().replace(".0,", ","))[0].clone()),
            _ => Ok(setups(
                fs::read_to_string(Path::new(&path).with_extension("expected")).unwrap().lines().nth(1).unwrap(),
            )[0]
            .clone()),
        };
        assert!(wanted.iter().all(|setup| !setup.layout().is_plain() && setup.prove().is_ok()), "{name}");
        assert_eq!(found, std::slice::from_ref(&wanted), "{name}");
        assert_eq!(outcome(&text.replace('\n', "\r\n")), [wanted], "{name}");
    }
}

#[test]
fn a_rule_is_named_wherever_it_stands() {
    let grid = rows(CLASSIC).join("\n");
    for (text, words) in [
        (format!("Anti Knight\n{grid}"), "Anti Knight"),
        (format!("{grid}\n\nCells a knight's move apart cannot hold the same digit."), "knight's move"),
        (format!("# THERMO\n{CLASSIC}"), "THERMO"),
        (format!("Daily Arrow 12: {CLASSIC}"), "Arrow"),
        (format!("{CLASSIC} (Hyper Sudoku)"), "Hyper Sudoku"),
        (format!("https://example.org/windoku.htm?bd={CLASSIC}"), "windoku"),
        (format!("puzzle,variant\n{CLASSIC},sandwich"), "sandwich"),
        (format!("puzzle;anti_king\n{CLASSIC};1"), "anti_king"),
        (format!("grid: {CLASSIC}\nnonConsecutive: true"), "nonConsecutive"),
        (format!("{{\"grid\": \"{CLASSIC}\",\n\"tunnels\": [[0, 1]]}}"), "tunnels"),
        (format!(r#"{{"puzzle": "{CLASSIC}", "title": "Kropki for two"}}"#), "Kropki"),
        (format!(r#"{{"puzzle": "{CLASSIC}", "wormholes": [[3, 70]]}}"#), "wormholes"),
        (format!(r#"{{"puzzle": "{CLASSIC}", "variant": "mine"}}"#), "variant"),
        (format!(r#"{{"puzzle": "{CLASSIC}", "cages": [{{"sum": 8, "cells": [0, 1], "op": "*"}}]}}"#), "op"),
        ("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.~R1C1_5.Thermo~R1C2~R1C3".into(), "Thermo"),
        ("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.~R1C1_5.Diagonal~1".into(), "Diagonal~1"),
    ] {
        assert!(is_applied_or_named(&outcome(&text), words), "{text}");
    }
    assert_eq!(outcome(&format!("Anti-Queen, toroidal\n{grid}")), [named(&["Anti-Queen", "toroidal"])]);
    assert_eq!(outcome(&format!("Killer\n{grid}")), [Err(Problem::CluesMissing("Killer".into(), Rule::CAGES))]);
    assert_eq!(outcome("https://sudokupad.app/abc123"), [Err(Problem::ShortLink("SudokuPad"))]);
    assert_eq!(
        outcome(&format!("{CLASSIC}\n{CLASSIC}\nAll are anti-king."))[2],
        Err(Problem::LateRule("anti-king".into()))
    );
}

#[test]
fn a_title_s_own_line_is_blamed_first_and_then_each_further_puzzle_under_it() {
    let errors = text::scan(&format!("Thermo\n\n{CLASSIC}\n{CLASSIC}"));
    assert_eq!(errors.into_iter().map(|found| found.unwrap_err().line).collect::<Vec<_>>(), [1, 4]);
}

#[test]
fn everyday_words_and_rules_that_are_off_leave_a_classic_puzzle_one() {
    for text in [
        format!("This one is a real killer, and I am stuck\n{CLASSIC}"),
        format!("Broken Arrow Gazette: {CLASSIC}"),
        format!("A Sudoku X-Wing and a Skyscraper\n{CLASSIC}"),
        format!("Symmetry: diagonal\n{CLASSIC}"),
        format!("Fill the rows, columns, regions.\n{CLASSIC}"),
        format!("puzzle,symmetry,diagonals,killer\n{CLASSIC},diagonal,false,"),
        format!("{CLASSIC}\nantiknight = no"),
        format!(
            r#"{{"puzzle": "{CLASSIC}", "antiKnight": false, "thermos": [], "tags": ["a"], "isUnique": true, "variant": "Classic"}}"#
        ),
    ] {
        assert_eq!(outcome(&text), [Ok(CLASSIC.parse().unwrap())], "{text}");
    }
}

#[test]
fn named_diagonals_are_applied_and_a_later_title_keeps_them_only_where_they_are_needed() {
    let ((diagonal, clues), classic) = (sample(2), Puzzle::easy(1).setup());
    for text in [
        format!("X-Sudoku\n{clues}"),
        format!("Mind that both diagonals of this one have all nine digits too.\n{clues}"),
        format!("id,puzzle,diagonals\n1,{clues},TRUE"),
        format!(r#"{{"puzzle": "{clues}", "diagonal": true}}"#),
    ] {
        assert_eq!(setups(&text), std::slice::from_ref(&diagonal), "{text}");
    }
    let week = format!("Sudoku X\nMonday\n{clues}\nTuesday\n{clues}\nWednesday\n{classic}");
    assert_eq!(setups(&week), [diagonal.clone(), diagonal, classic]);
}

#[test]
fn a_map_of_regions_goes_with_its_grid_in_any_layout() {
    let (jigsaw, clues) = sample(3);
    let letters = serde_json::to_value(text::Fields::of(&jigsaw)).unwrap()["regions"].as_str().unwrap().to_owned();
    let numbered = |first: u8| letters.bytes().map(|letter| char::from(letter - b'A' + first)).collect::<String>();
    for map in [letters.clone(), letters.to_lowercase(), numbered(b'1'), numbered(b'0')] {
        let [grid, block] = [&clues, &map].map(|line| rows(line).join("\n"));
        let beside: String =
            rows(&clues).iter().zip(rows(&map)).map(|(left, right)| format!("{left}  {right}\n")).collect();
        for text in [
            format!("{clues} {map}"),
            format!("{clues}\n{map}"),
            format!("{map},{clues}"),
            format!("Jigsaw\n{grid}\nRegions:\n{block}"),
            format!("{block}\n\n{grid}"),
            beside,
        ] {
            assert_eq!(outcome(&format!("{text}\n\n{text}")), [Ok(jigsaw.clone()), Ok(jigsaw.clone())], "{text}");
        }
        assert_eq!(
            setups(&format!("puzzle,regions\n{clues},{map}\n{CLASSIC},")),
            [jigsaw.clone(), CLASSIC.parse().unwrap()]
        );
        assert_eq!(outcome(&map), [Err(Problem::LoneMap)]);
    }
}

#[test]
fn a_map_of_cages_needs_every_sum() {
    let text = include_str!("../inputs/other-rules/killer-rows-with-cage-letters.txt");
    assert_eq!(outcome(&text.replace("b=7 ", "")), [Err(Problem::SumMissing('b'))]);
}

#[test]
fn a_slip_in_f_puzzles_json_is_named_and_its_solution_is_never_taken_for_the_puzzle() {
    let text = include_str!("../inputs/other-rules/fpuzzles-json-with-solution.json").trim_end();
    let found = text::scan(&format!("{},}}", &text[..text.len() - 1]));
    assert!(
        matches!(&found[..], [Err(error)] if error.to_string().contains("6,8],}”. Look there for a missing or spare comma")),
        "{found:?}"
    );
}

#[test]
fn a_line_that_has_lost_its_puzzle_is_named() {
    let lines_at_fault =
        |text: &str| text::scan(text).into_iter().map(|found| found.err().map(|error| error.line)).collect::<Vec<_>>();
    let object = format!(r#"{{"id": 2, "puzzle": "{CLASSIC}", "diagonals": false}}"#);
    let mut lists: Vec<_> = (1..object.len()).map(|cut| (object.clone(), object[..cut].to_owned())).collect();
    for lost in ["5.02061E+80", "5,02061E+80", "#VALUE!", "#WERT!", "#N/A", "", "\"\""] {
        lists.push((format!("1;{CLASSIC};easy"), format!("2;{lost};easy")));
        lists.extend((lost.len() > 2).then(|| (CLASSIC.to_owned(), lost.to_owned())));
    }
    for length in 12..81 {
        let zeros = CLASSIC.replace('.', "0");
        lists.push((format!("Times: {zeros}"), format!("Daily Mail: {}", &zeros[..length])));
        lists.push((CLASSIC.to_owned(), format!("The Daily Mail {}", &CLASSIC[..length])));
    }
    lists.push((object.clone(), object.replace(CLASSIC, "")));
    for (good, bad) in lists {
        assert_eq!(lines_at_fault(&format!("{good}\n{bad}\n{good}")), [None, Some(2), None], "{bad}");
        assert_eq!(lines_at_fault(&format!("{good}\n{bad}")), [None, Some(2)], "{bad}");
    }
    assert_eq!(lines_at_fault(&format!("Monday,,\n1,{CLASSIC},\n,,\n2,{CLASSIC},easy")), [None, None]);
}
