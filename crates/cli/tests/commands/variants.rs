use crate::{NINEFOLD, objects, output, run};
use serde_json::json;

const THERMO: &str = r#"{"puzzle": "................", "thermometers": [[0, 1, 2, 3], [6, 7, 11], [9, 8, 12, 13]]}"#;

#[test]
fn each_puzzle_is_a_link_to_f_puzzles_that_has_its_solution_only_if_that_is_asked_for() {
    let killers = output("generate --kind killer --size 6 --count 3 --seed 1", "");
    let links = output("generate --kind killer --size 6 --count 3 --seed 1 --format fpuzzles", "");
    assert!(links.lines().map(|link| link.starts_with("https://www.f-puzzles.com/?load=N4Ig")).eq([true; 3]));
    assert_eq!(output("solve", &links), output("solve", killers));
    let [plain, solved] = ["", "--solutions"].map(|flag| output(&format!("convert --format fpuzzles {flag}"), THERMO));
    assert!(plain.len() < solved.len());
    assert_eq!(output("solve", solved), "1234431221433421\n");
    let back: serde_json::Value = serde_json::from_str(&output("convert --format json", plain)).unwrap();
    assert_eq!(back[0], objects(THERMO)[0]);
}

#[test]
fn a_link_keeps_windoku_apart_from_other_extra_regions() {
    let json = r#"{"puzzle": "1...................................", "windoku": true, "extra-regions": [[0, 1]]}"#;
    let link = output("convert --format fpuzzles", json);
    assert_eq!(output("convert --format json", link), output("convert --format json", json));
}

#[test]
fn an_unknown_rule_is_named_and_stops_solving_but_not_drawing() {
    let text = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4], "wormhole": [{ "cell": "R1C1" }] }).to_string();
    for (command, succeeds) in
        [("solve", false), ("solve --json", false), ("grade", false), ("convert --format json", true)]
    {
        let run = run(NINEFOLD, command, &text);
        assert!(run.succeeded == succeeds && run.err.contains("“wormhole”"), "{command}: {}", run.err);
        assert_eq!(run.out.contains("wormhole"), succeeds, "{command}: {}", run.out);
    }
}
