use crate::{SOLO, any_puzzle, generated, seeded, setups};
use ninefold_engine::text::{self, Format, Problem, Writer};
use ninefold_engine::{Clue, Grid, Level, Rule, Rules, Setup, Size, Variant};
use proptest::prelude::*;
use serde_json::Value;

const SMALL: &str = "..3...2..4...2..";

fn outcome(text: &str) -> Vec<String> {
    let line = |scanned: text::Scanned| {
        format!("{} {}", scanned.layout().variant(), scanned.layout().size().line(&scanned.grid))
    };
    text::scan(text).into_iter().map(|result| result.map_or_else(|error| error.to_string(), line)).collect()
}

#[test]
fn json_is_read_a_line_each_in_an_array_spread_out_or_wrapped() {
    for file in SOLO {
        let records: Vec<Value> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let (wanted, wrapped) = (setups(file), serde_json::json!({ "name": "Mine", "puzzles": records }));
        let pretty = serde_json::to_string_pretty(&records).unwrap();
        let texts = [
            serde_json::to_string(&records).unwrap(),
            pretty.replace('\n', "\r\n"),
            wrapped.to_string(),
            format!("{wrapped:#}"),
        ];
        texts.iter().for_each(|text| assert_eq!(setups(text), wanted));
    }
}

#[test]
fn solo_s_ids_give_the_same_puzzles_as_the_json() {
    for line in SOLO.iter().flat_map(|file| file.lines()) {
        let id = serde_json::from_str::<Value>(line).unwrap()["solo_id"].as_str().unwrap().to_owned();
        for text in
            [id.clone(), format!("Try {id}."), format!("https://example.org/solo.html#{}", id.replace(':', "%3A"))]
        {
            assert_eq!(setups(&text), setups(line), "{text}");
        }
    }
}

fn killer() -> Setup {
    generated((Variant::new(Rules::KILLER, Size::Nine), Level::Hard), 3).setup()
}

/// Each cage's cells point, one to the next, towards its first.
fn short_form(setup: &Setup) -> String {
    let mut text = vec!['?'; 81];
    for cage in setup.layout().sums() {
        let mut reached = vec![cage.cells.first().unwrap()];
        text[Size::Nine.place(reached[0])] =
            "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij".chars().nth(cage.total).unwrap();
        while let Some(cell) = reached.pop() {
            for other in cage.cells.iter().filter(|&other| text[Size::Nine.place(other)] == '?').collect::<Vec<_>>() {
                let way = [(-1, '<'), (1, '>'), (-9, '^'), (9, 'v')]
                    .into_iter()
                    .find(|(step, _)| Size::Nine.place(other) as isize + step == Size::Nine.place(cell) as isize);
                way.into_iter().for_each(|(_, arrow)| text[Size::Nine.place(other)] = arrow);
                reached.extend(way.map(|_| other));
            }
        }
    }
    text.into_iter().collect()
}

#[test]
fn the_forums_killers_are_read() {
    let (setup, short) = (killer(), short_form(&killer()));
    for text in [short.clone(), format!("[code]{short}[/code]"), format!("See `{short}`."), short.replace('<', "&lt;")]
    {
        assert_eq!(setups(&text), std::slice::from_ref(&setup), "{text}");
    }
    let number = |cell| {
        setup
            .layout()
            .sums()
            .iter()
            .find(|cage| cage.cells.contains(cell))
            .map(|cage| format!("{}:", cage.total * 256 + Size::Nine.place(cage.cells.first().unwrap())))
    };
    let numbers: String = Size::Nine.cells().iter().filter_map(number).collect();
    let diagonal = Setup::new(setup.layout().clone().switched(Rule::DIAGONALS, true), Grid::EMPTY);
    assert_eq!(
        setups(&format!("3x3::k:{numbers}\n3x3:d:k:{numbers}\nhttps://example.org/#k={setup}.")),
        [setup.clone(), diagonal, setup]
    );
    // The second row's second cell points up and left, and the sum 0 leaves the rest in no cage.
    let corners = setups(&format!("30<<<<<<<0`^^^^^^^^<{}", "^".repeat(61)));
    assert_eq!(corners[0].layout().sums()[0].cells.iter().map(u16::from).collect::<Vec<_>>(), [0, 10]);
    // Nearly all of its arrows slant, and the last of them is no closing quote.
    let slanting = format!("j000000000````````^````````{}", "0````````".repeat(6));
    for text in [format!("`{slanting}`"), slanting] {
        assert_eq!(
            setups(&text)[0].layout().clues(),
            [Clue::cage(45, Size::Nine.cells().iter().step_by(10).collect())]
        );
    }
}

#[test]
fn small_grids_are_read_as_people_write_them() {
    for text in [
        SMALL,
        "0030002004000200",
        "Puzzle 1\n..3.\n..2.\n.4..\n.2..\n",
        ". . | 3 .\n. . | 2 .\n----+----\n. 4 | . .\n. 2 | . .",
        "[[0,0,3,0],[0,0,2,0],[0,4,0,0],[0,2,0,0]]",
        ",,3,\n,,2,\n,4,,\n,2,,",
        "| | | 3 | |\n| | | 2 | |\n| | 4 | | |\n| | 2 | | |",
        "id,puzzle,solution\n7,..3...2..4...2..,2134432134121243",
        "{\"puzzle\": \"..3...2..4...2..\"}",
    ] {
        assert_eq!(outcome(text), [format!("Classic 4×4 {SMALL}")], "{text}");
    }
    assert_eq!(outcome(&format!("{SMALL}\n").repeat(16)).len(), 16);
}

#[test]
fn a_date_is_no_small_grid() {
    let classic = ninefold_engine::Puzzle::easy(1).givens().to_string();
    assert_eq!(outcome(&format!("Saved 2024010112000000\n{classic}")), [format!("Classic 9×9 {classic}")]);
}

#[test]
fn each_fault_is_named_and_never_blamed_on_classic_clues() {
    let object = |fields: &str| format!("{{\"puzzle\": \"{}\", {fields}}}", ".".repeat(81));
    let (short, line) = (short_form(&killer()), SOLO[3].lines().next().unwrap());
    for (text, wanted) in [
        (
            object(r#""cages": [{"sum": 3, "cells": [0, 1]}, {"sum": 9, "cells": [1, 2]}]"#),
            "Two cages overlap at row 1 column 2.",
        ),
        (
            object(r#""cages": [{"sum": 2, "cells": [9, 10]}]"#),
            "The sum 2 at row 2 column 1 is out of reach: 2 cells add up to 3 to 17.",
        ),
        (object(r#""cages": [{"sum": 9, "cells": [80, 81]}]"#), "one that is not on the grid"),
        (object(r#""cages": [{"sum": 45, "cells": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}]"#), "has 10 cells"),
        (object(r#""regions": "AAB""#), "The regions name 3 cells, but the grid has 81."),
        (object(r#""diagonals": "yes""#), r#"The field “diagonals” has "yes", but should look like true."#),
        (object(r#""thermometers": [["r1c1", "r1c2"]]"#), r#"has [["r1c1","r1c2"]], but should look like [[12,9,6]]."#),
        (
            object(r#""cages": [{"sum": -3, "cells": [0, 1]}]"#),
            r#"has [{"cells":[0,1],"sum":-3}], but should look like [{"#,
        ),
        (object(r#""cages": {"sum": 3}"#), r#"The field “cages” has {"sum":3}, but"#),
        (object(&format!(r#""regions": {:?}"#, [1; 81])), r#"1,1,1…, but should look like "A"#),
        (object(r#""from-setter": {"title": 7}"#), r#"should look like {"title":"…""#),
        (object("'diagonals': True"), "....\", '”. Look there for a missing or spare comma"),
        (object("\"cages\": [{\"sum\": 3\n  \"cells\": [0, 1]}]"), r#""cages": [{"sum": 3 "”."#),
        (line[..150].to_owned(), "This JSON object is cut short"),
        (format!("{{\"puzzle\": \"{}\", \"diagonals\": true}}", ".".repeat(625)), "25x25"),
        (short[..78].to_owned(), "a Killer in the forums' 81 characters, but is cut short"),
        ("3x3::k:4352:4352:".to_owned(), "SumoCue or JSudoku, but is cut short"),
        ("3x3x:a7a4b3a8d6a9c1b3".to_owned(), "Solo game id, but is cut short"),
        ("5x5:a12b".to_owned(), "25x25"),
        ("..3.\n..2.\n.4..\n.5..".to_owned(), "Unexpected character '5' at row 4 column 2. A 4×4 grid takes 1 to 4"),
        ("..3.\n..2.\n.4.\n.2..".to_owned(), "Each row of a 4×4 grid needs 4 cells, but row 3 has 3 cells."),
    ] {
        assert!(matches!(&outcome(&text)[..], [only] if only.contains(wanted)), "{text}: {:?}", outcome(&text));
    }
    let after_a_cut = outcome(&format!("{line}\n{}\n{line}", &line[..150]));
    assert!(
        matches!(&after_a_cut[..], [first, cut, last] if first == last && cut.starts_with("Line 2:")),
        "{after_a_cut:?}"
    );
}

#[test]
fn the_reader_of_classic_grids_refuses_the_other_kinds() {
    let problems = SOLO.map(|file| text::read(file).remove(0).unwrap_err().problem);
    let other = |kind| Problem::OtherKind(Variant::new(kind, Size::Nine));
    assert_eq!(
        problems,
        [Problem::Size(4), Problem::Size(6), other(Rules::DIAGONAL), other(Rules::JIGSAW), other(Rules::KILLER)]
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_format_reads_back_or_refuses(puzzles in prop::collection::vec(any_puzzle(), 1..4), with_solutions: bool) {
        for &format in Format::ALL {
            let (mut writer, mut text, mut written) = (Writer::new(format), String::new(), Vec::new());
            for puzzle in &puzzles {
                let entry = writer.entry_in(puzzle.layout(), puzzle.givens(), with_solutions.then_some(puzzle.solution()), Some(Level::Hard));
                prop_assert_eq!(entry.is_ok(), matches!(format, Format::Json | Format::Fpuzzles) || puzzle.layout().is_plain());
                written.extend(entry.map(|entry| text += &entry).map(|()| puzzle.setup()));
            }
            if !written.is_empty() {
                prop_assert_eq!(setups(&(text + writer.finish())), written);
            }
        }
    }

    #[test]
    fn a_slip_in_any_form_is_no_panic(puzzle in any_puzzle(), place: prop::sample::Index, slip in "[ -~é{}\n]{0,3}") {
        let json = serde_json::to_string(&text::Fields::of(&puzzle.setup())).unwrap();
        let solo = SOLO[4].lines().nth(place.index(40)).unwrap().split("solo_id").nth(1).unwrap().to_owned();
        for mut text in [json, solo, short_form(&killer()), format!("#k={}", puzzle.setup())] {
            let at = place.index(text.len());
            text.replace_range(at..=at, &slip);
            for scanned in text::scan(&text).into_iter().flatten() {
                scanned.setup().solve_within(50);
            }
        }
    }
}
