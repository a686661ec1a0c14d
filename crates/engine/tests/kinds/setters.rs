//! The links and the JSON of the programs in which people set variant puzzles. All the puzzles here are made up.

use crate::{seeded, setups};
use ninefold_engine::text::{self, Fields, Problem};
use ninefold_engine::{About, CellSet, NotAPuzzle, Puzzle, Rule, Setup, Size};
use proptest::prelude::*;
use serde_json::{Value, json};

const SOLUTION: &str = "1234431221433421";
const PEER: &str = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";

fn packed(text: impl ToString) -> String {
    lz_str::compress_to_base64(text.to_string().as_str())
}

fn outcome(text: &str) -> Result<Setup, Problem> {
    let found = text::scan(text);
    assert_eq!(found.len(), 1, "{text}");
    found[0].clone().map(|found| found.setup()).map_err(|error| error.problem)
}

fn read(text: impl ToString) -> Setup {
    outcome(&text.to_string()).unwrap()
}

fn with(mut json: Value, fields: Value) -> Value {
    json.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    json
}

/// An empty grid in Ninefold's JSON, with these fields.
fn own(side: usize, fields: Value) -> Setup {
    read(with(json!({ "puzzle": ".".repeat(side * side) }), fields))
}

fn fpuzzles(side: usize, fields: Value) -> Value {
    with(json!({ "size": side, "grid": vec![vec![json!({}); side]; side] }), fields)
}

/// A 4×4 puzzle whose solution is `SOLUTION`.
fn thermo(fields: Value) -> Value {
    let lines = json!([["R1C1", "R1C2", "R1C3", "R1C4"], ["R2C3", "R2C4", "R3C4"], ["R3C2", "R3C1", "R4C1", "R4C2"]]);
    with(fpuzzles(4, json!({ "thermometer": [{ "lines": lines }] })), fields)
}

fn sudoku_maker(constraints: Value) -> Value {
    let boxes = json!({ "type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] });
    let all = [vec![json!({ "type": 0 }), boxes], constraints.as_array().unwrap().clone()].concat();
    json!({ "formatVersion": "1.5.0", "puzzle": { "cells": vec![json!({}); 16], "constraints": all } })
}

fn sudoku_maker_link(json: &Value) -> String {
    format!("https://sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(json.to_string().as_str()))
}

fn as_drawn(setup: &Setup) -> Puzzle {
    match setup.prove() {
        Err(NotAPuzzle::UnknownRule(puzzle)) => *puzzle,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_form_of_a_link_gives_the_same_puzzle_with_its_title_author_and_prose() {
    let json =
        thermo(json!({ "title": "<b>Wärme</b> ~~~???", "author": "Ninefold", "ruleset": "Digits rise.\r\nEnjoy 😀" }));
    let (wanted, packed) = (read(&json), packed(&json));
    assert!(packed.contains('+') && packed.contains('/'), "{packed}");
    let about = wanted.layout().about().unwrap();
    assert_eq!(about.byline().unwrap(), "<b>Wärme</b> ~~~???, by Ninefold");
    assert_eq!(about.prose, "Digits rise.\nEnjoy 😀");
    assert_eq!(Size::Four.line(wanted.prove().unwrap().solution()), SOLUTION);
    assert_eq!(read(serde_json::to_string_pretty(&json).unwrap()), wanted);
    for start in [
        "https://www.f-puzzles.com/?load=",
        "f-puzzles.com/?load=",
        "https://sudokupad.app/fpuzzles",
        "https://sudokupad.app/fpuz",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles",
        "Try this one: https://sudokupad.app/?setting-nogrid=0&puzzleid=fpuzzles",
        "",
    ] {
        let escaped = packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
        for rest in [packed.clone(), escaped, packed.replace('+', " "), format!("{packed}\r\n")] {
            assert_eq!(read(format!("{start}{rest}")), wanted, "{start}{rest}");
        }
    }
    let links = [text::fpuzzles_link(&wanted, None), text::sudokupad_link(&wanted, None)];
    assert_eq!(setups(&links.join("\n")), [wanted.clone(), wanted]);
}

#[test]
fn a_short_link_says_that_it_holds_no_puzzle_and_a_cut_one_that_it_is_damaged() {
    for (link, site) in [
        ("https://sudokupad.app/abc123", "SudokuPad"),
        ("https://sudokupad.app/someone/a-title?setting-conflictchecker=0", "SudokuPad"),
        ("https://sudokupad.app/sclerosis", "SudokuPad"),
        ("https://app.crackingthecryptic.com/sudoku/Ab3dE", "SudokuPad"),
        ("https://f-puzzles.com/?id=y2abc", "f-puzzles"),
    ] {
        assert_eq!(outcome(link), Err(Problem::ShortLink(site)), "{link}");
    }
    let link = text::fpuzzles_link(&read(thermo(json!({}))), None);
    for cut in 40..link.len() - 8 {
        assert!(matches!(outcome(&link[..cut]), Err(Problem::Damaged(_))), "{cut}");
    }
    let huge = packed(thermo(json!({ "title": " ".repeat(600_000) })));
    assert_eq!(outcome(&format!("https://sudokupad.app/fpuzzles{huge}")), Err(Problem::TooLarge));
}

#[test]
fn the_clues_of_f_puzzles_are_read_as_its_setters_mean_them() {
    let mut json = fpuzzles(
        8,
        json!({
            "arrow": [{ "cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R2C2", "R3C2"], ["R1C1", "R2C1", "R3C1"]] }],
            "killercage": [{ "cells": ["R8C1", "R8C2"] }, { "cells": ["R7C7", "R7C8"], "value": "9" }],
            "sandwichsum": [{ "cell": "R0C4", "value": "0" }],
            "littlekillersum": [{ "cell": "R4C9", "direction": "UL", "value": "12" }],
            "diagonal+": true, "diagonal-": false, "disabledlogic": ["tuples"], "successMessage": "Well done",
            "line": [{ "lines": [["R1C1", "R2C2"]], "outlineC": "#F067F0", "isNewConstraint": true }],
        }),
    );
    json["grid"][4][4] = json!({ "givenPencilMarks": [2, 7], "centerPencilMarks": [2] });
    json["grid"][5][5] = json!({ "value": 3 });
    let wanted = own(
        8,
        json!({
            "arrows": [{ "number": 2, "cells": [0, 1, 9, 17] }, { "number": 2, "cells": [0, 1, 8, 16] }],
            "cages": [{ "cells": [56, 57] }, { "sum": 9, "cells": [54, 55] }],
            "sandwiches": [{ "number": 0, "cells": [3, 11, 19, 27, 35, 43, 51, 59] }],
            "little-killers": [{ "number": 12, "cells": [23, 14, 5] }],
            "rising-diagonal": true,
            "given-candidates": [{ "digits": [2, 7], "cells": [36] }],
        }),
    );
    assert_eq!(read(json), wanted);
}

#[test]
fn the_links_of_sudoku_maker_and_of_the_interactive_solver_are_read_as_far_as_their_rules_are_ours() {
    for (wanted, constraint, query) in [
        (json!({ "thermometers": [[5, 0]] }), json!({ "type": 300, "thermometers": [[5, 0]] }), "Thermo~R2C2~R1C1"),
        (json!({ "anti-knight": true }), json!({ "type": 13 }), "AntiKnight"),
        (json!({ "rising-diagonal": true }), json!({ "type": 11 }), "Diagonal~1"),
        (json!({ "odd-cells": [6] }), json!({ "type": 101, "cells": [6] }), "~R2C3_1_3"),
        (
            json!({ "cages": [{ "sum": 4, "cells": [0, 1] }] }),
            json!({ "type": 301, "cages": [{ "cells": [0, 1], "value": 4 }] }),
            "Cage~4~R1C1~R1C2",
        ),
        (
            json!({ "xv": [{ "number": 5, "cells": [1, 5] }] }),
            json!({ "type": 202, "clues": [{ "edge": 5, "value": 5 }] }),
            "V~R1C2~R2C2",
        ),
        (
            json!({ "quadruples": [{ "digits": [1, 4], "cells": [1, 2, 5, 6] }] }),
            json!({ "type": 303, "clues": [{ "corner": 7, "digits": [4, 1] }] }),
            "Quad~R1C2~1~4",
        ),
        (
            json!({ "whispers": [{ "number": 3, "cells": [0, 1, 5, 4, 0] }] }),
            json!({ "type": 401, "minDifference": 3, "lines": [[0, 1, 5, 4, 0]] }),
            "Whisper~3~R1C1~R1C2~R2C2~R2C1~LOOP",
        ),
        (
            json!({ "arrows": [{ "number": 2, "cells": [0, 1, 6, 9, 14, 11] }] }),
            json!({ "type": 408, "bulbsWithArrows": [{ "bulbCells": [1, 0], "arrows": [[1, 6, 9, 14, 11]] }] }),
            "PillArrow~2~R1C1~R1C2~R2C3~R3C2~R4C3~R3C4",
        ),
        (
            json!({ "x-sums": [{ "number": 6, "cells": [7, 6, 5, 4] }] }),
            json!({ "type": 502, "clues": [{ "outerCell": 17, "value": 6 }] }),
            "XSum~R2~~6",
        ),
    ] {
        let wanted = own(4, wanted);
        assert_eq!(read(sudoku_maker_link(&sudoku_maker(json!([constraint])))), wanted, "{constraint}");
        assert_eq!(read(format!("{PEER}.Shape~4x4.{query}")), wanted, "{query}");
    }
    assert_eq!(
        outcome(&format!("{PEER}.Thermo~R1C1~R1C2.Lunchbox~5~R2C1~R2C2")),
        Err(Problem::OtherRules(vec!["Lunchbox".into()]))
    );
    let fog = read(sudoku_maker_link(&sudoku_maker(json!([{ "type": 4000 }, { "type": 405, "disabled": true }]))));
    assert!(as_drawn(&fog).why_unproved().contains("“Fog”"));
}

#[test]
fn sudoku_pad_s_own_form_has_its_givens_regions_and_cages_and_the_rest_as_drawings() {
    let boxes =
        "[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";
    let long = format!(
        r##"{{"cells": [[{{"value": 1}},{{}},{{}},{{}}],[{{}},{{}},{{}},{{}}],[{{}},{{}},{{}},{{}}],[{{}},{{}},{{}},{{}}]],
        "regions": {boxes}, "lines": [{{"wayPoints": [[0.5,0.5],[0.5,3.5]], "color": "#CFCFCF", "thickness": 21}}],
        "cages": [{{"cells": [[3,0],[3,1]], "value": "7", "unique": true}}, {{"value": "title: It's warm"}},
        {{"value": "rules: Digits rise."}}, {{"value": "solution: {SOLUTION}"}}]}}"##
    );
    let short = format!(
        "{{ce:[[{{v:1}},,,],[,,,],[,,,],[,,,]],re:{boxes},l:[{{wp:[[0.5,0.5],[0.5,3.5]],c:CFCFCF,th:21}}],\
        ca:[{{ce:[[3,0],[3,1]],v:'7',unique:t}},{{v:'title: It\\'s warm'}},{{v:'rules: Digits rise.'}},{{v:'solution: {SOLUTION}'}}]}}"
    );
    let setup = read(format!("https://sudokupad.app/scl{}", packed(long)));
    assert_eq!(read(format!("https://sudokupad.app/ctc{}", packed(short))), setup);
    let (puzzle, about) = (as_drawn(&setup), setup.layout().about().unwrap());
    assert_eq!((&*about.title, about.drawing.len(), setup.givens().filled().len()), ("It's warm", 1, 1));
    assert!(puzzle.layout().has(Rule::CAGES) && puzzle.layout().has_boxes());
    assert_eq!(Size::Four.line(puzzle.solution()), SOLUTION);
}

#[test]
fn a_puzzle_with_an_unknown_rule_is_played_as_drawn_and_never_called_faulty() {
    let digits: Vec<_> = SOLUTION.bytes().map(|digit| digit - b'0').collect();
    let named = as_drawn(&read(thermo(json!({ "wormHole": [{ "cells": ["R1C1"] }] }))));
    assert!(!named.is_proved() && named.why_unproved().contains("“wormHole”"), "{}", named.why_unproved());
    assert_eq!(named.solution().filled(), CellSet::EMPTY);

    // The known rules leave several solutions; then none, since the prose gives the dot another meaning.
    let prose = json!({ "ruleset": "Dots join digits of a rule of my own.", "solution": digits });
    let loose = as_drawn(&read(fpuzzles(4, prose.clone())));
    let tight = as_drawn(&read(thermo(with(prose, json!({ "ratio": [{ "cells": ["R1C2", "R1C3"] }] })))));
    for puzzle in [&loose, &tight] {
        assert_eq!(Size::Four.line(puzzle.solution()), SOLUTION);
        assert_eq!(puzzle.layout().conflicts(puzzle.solution()), CellSet::EMPTY);
        assert_eq!(Puzzle::from_bytes(&puzzle.to_bytes()).as_ref(), Ok(puzzle));
    }
    assert!(tight.layout().has(Rule::THERMOMETER) && !tight.layout().about().unwrap().drawing.is_empty());
    // With no word and no drawing, nothing can hold a further rule.
    assert!(matches!(read(fpuzzles(4, json!({ "title": "Empty" }))).prove(), Err(NotAPuzzle::SeveralSolutions(_))));
}

#[test]
fn what_a_setter_adds_is_kept_in_json_and_in_a_code_that_stays_the_same() {
    let setup = read(thermo(json!({
        "title": "Warm", "author": "Ninefold", "ruleset": "Rise.", "mine": true, "solution": [1,2,3,4,4,3,1,2,2,1,4,3,3,4,2,1],
        "line": [{ "lines": [["R1C1", "R2C2"]], "outlineC": "#67F067", "width": 0.3 }],
        "circle": [{ "cells": ["R4C4"], "baseC": "#FFFFFF", "outlineC": "#000000", "value": "?" }],
        "cage": [{ "cells": ["R3C3", "R3C4"], "value": ">6" }],
    })));
    assert_eq!(
        read(serde_json::to_string(&Fields::of(&setup)).unwrap()).layout().about().unwrap().drawing,
        setup.layout().about().unwrap().drawing
    );
    assert_eq!(include_str!("../fixtures/setter-code-1.txt").trim_end().parse().as_ref(), Ok(&setup), "{setup}");
    let too_long = thermo(json!({ "title": "x".repeat(About::LONGEST_NAME + 1) }));
    assert!(outcome(&too_long.to_string()).unwrap_err().to_string().contains(&About::LONGEST_NAME.to_string()));
}

/// The JSON with one of its values, counted from the start, replaced.
fn replaced(json: &mut Value, count: &mut usize, other: &Value) {
    if *count == 0 {
        *json = other.clone();
    }
    *count = count.wrapping_sub(1);
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| replaced(item, count, other)),
        Value::Object(fields) => fields.values_mut().for_each(|item| replaced(item, count, other)),
        _ => {}
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_link_with_any_value_gone_wrong_gives_a_grid_that_can_be_drawn_or_a_message(
        rule in proptest::sample::select(Rule::ALL),
        mut count in 0_usize..90,
        other in proptest::sample::select(vec![
            json!(null), json!(-1), json!(1e30), json!(999), json!("R0C0"), json!("R5C2"), json!("R1C1"), json!("é"), json!([]), json!([[]]), json!({}),
        ]),
    ) {
        let link = text::fpuzzles_link(&Setup::new(ninefold_engine::Rules::of(rule).example(), Default::default()), None);
        let unpacked = lz_str::decompress_from_base64(link.split_once('=').unwrap().1).unwrap();
        let mut json: Value = serde_json::from_str(&String::from_utf16(&unpacked).unwrap()).unwrap();
        replaced(&mut json, &mut count, &other);
        match outcome(&format!("https://f-puzzles.com/?load={}", packed(json))) {
            Ok(setup) => {
                prop_assert!(!setup.layout().drawing().is_empty());
                prop_assert_eq!(setup.to_string().parse(), Ok(setup));
            }
            Err(problem) => prop_assert!(!problem.to_string().is_empty()),
        }
    }
}
