#[cfg(unix)]
mod first_minute;
#[cfg(unix)]
mod manual;
mod paper;
mod variants;

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const NINEFOLD: &str = env!("CARGO_BIN_EXE_ninefold");
const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

struct Run {
    succeeded: bool,
    code: Option<i32>,
    out: String,
    err: String,
}

fn start(program: &str, flags: &str) -> Child {
    let mut command = Command::new(program);
    command.args(flags.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap_or_else(|error| panic!("{program}: {error}; scripts/test installs what the tests need"))
}

fn run(program: &str, flags: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = start(program, flags);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        succeeded: output.status.success(),
        code: output.status.code(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn output(flags: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(NINEFOLD, flags, input);
    assert!(run.succeeded && run.err.is_empty(), "{flags}: {}", run.err);
    run.out
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_prints_solutions_and_counts_them_in_json() {
    assert_eq!(output("solve", PUZZLE), format!("{SOLUTION}\n"));
    let (none, several) = (PUZZLE.replacen('.', "1", 1), ".".repeat(81));
    let records = objects(&output("solve --json", format!("{PUZZLE}\n{none}\n{several}\n")));
    assert_eq!(records[0], json!({"puzzle": PUZZLE, "solutions": 1, "solution": SOLUTION}));
    assert_eq!(records[1], json!({"puzzle": none, "solutions": 0, "solution": null}));
    assert_eq!(records[2]["solutions"], 2);
}

#[test]
fn a_bad_puzzle_is_reported_with_its_line_and_the_others_are_kept() {
    let input = format!("{PUZZLE}\n{}\n{}\n{PUZZLE}\n", &PUZZLE[2..], PUZZLE.replacen('.', "5", 1));
    for (command, kept) in [("solve", SOLUTION), ("convert", PUZZLE), ("grade", PUZZLE), ("explain", SOLUTION)] {
        let run = run(NINEFOLD, command, &input);
        assert!(!run.succeeded && run.out.matches(kept).count() == 2, "{command}");
        assert!(run.err.contains("Line 2: Found 79 cells") && run.err.contains("Line 3: The digit 5 appears twice"));
    }
}

#[test]
fn requests_that_cannot_be_met_fail_with_a_message() {
    for (flags, message) in [
        ("solve", "Nothing was entered"),
        ("solve no-such-file", "cannot open no-such-file"),
        ("generate --clues 21", "22 to 60"),
        ("generate --level extreme", "not generated"),
        ("generate --count 0", "--count"),
        ("generate --level master --clues 22 --symmetry mirror --seed 1 --count 12", "No puzzle met"),
        ("print --out unwritten.pdf", "no puzzle to print"),
    ] {
        let run = run(NINEFOLD, flags, "");
        assert!(!run.succeeded && run.err.contains(message), "{flags}: {}", run.err);
    }
}

#[test]
fn files_are_read_as_windows_saves_them() {
    let utf16: Vec<u8> = format!("\u{feff}{PUZZLE}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, [b"R\xe4tsel\r\n", PUZZLE.as_bytes()].concat()] {
        assert_eq!(output("convert", bytes), format!("{PUZZLE}\n"));
    }
}

#[test]
fn output_is_the_same_for_any_number_of_threads() {
    let batch = output("generate --level hard --count 300 --seed 5 --jobs 1", "");
    assert_eq!(batch.lines().collect::<std::collections::HashSet<_>>().len(), 300);
    assert_eq!(output("generate --level hard --count 300 --seed 5 --jobs 3", ""), batch);
    for command in ["solve", "grade --json"] {
        assert_eq!(output(&format!("{command} --jobs 1"), &batch), output(&format!("{command} --jobs 5"), &batch));
    }
    assert_ne!(output("generate", ""), output("generate", ""));
}

#[test]
fn grade_and_explain_describe_a_puzzle() {
    let mut record = objects(&output("grade --json", PUZZLE)).remove(0);
    assert!((60..900).contains(&record["effort"].take().as_u64().unwrap()));
    let rest = json!({"puzzle": PUZZLE, "level": "easy", "rating": 1.2, "effort": null, "hardest": "Hidden single", "solved_by_logic": true});
    assert_eq!(record, rest);
    assert!(output("explain", PUZZLE).contains("  1. Hidden single: In box 2, r1c6 is the only place left for 8."));
}

#[test]
fn every_format_reads_back() {
    let lines = output("generate --count 3 --seed 1", "");
    for format in ["line", "grid", "boxed", "csv", "json"] {
        assert_eq!(
            output("convert", output(&format!("generate --count 3 --seed 1 --solutions --format {format}"), "")),
            lines
        );
    }
}

#[test]
#[ignore = "needs qqwing; scripts/test runs it"]
fn qqwing_and_ninefold_read_each_other() {
    for format in ["line", "grid"] {
        let ours = output(&format!("generate --count 3 --seed 1 --format {format}"), "");
        assert_eq!(run("qqwing", "--solve --one-line", &ours).out, output("solve", &ours));
    }
    let lines = output("generate --count 3 --seed 1", "");
    for style in ["--one-line", "--compact", "--readable", "--csv"] {
        assert_eq!(
            output("convert", run("qqwing", &format!("--solve --puzzle --solution --stats {style}"), &lines).out),
            lines
        );
    }
}

#[test]
fn a_line_is_answered_before_the_input_ends() {
    let mut child = start(NINEFOLD, "solve");
    writeln!(child.stdin.as_ref().unwrap(), "{PUZZLE}").unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), SOLUTION);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = start(NINEFOLD, "generate --level easy --count 100000000");
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

const SCREEN: &[u8] = include_bytes!("../pictures/screen.png");
const PHOTO: &[u8] = include_bytes!("../pictures/mirrored-by-exif.jpg");

fn encoded(image: image::GrayImage) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    image.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn a_picture_is_input_like_any_text() {
    assert_eq!(output("convert tests/pictures/mirrored-by-exif.jpg", ""), format!("{PUZZLE}\n"));
    for command in ["solve", "grade", "explain", "convert --format boxed"] {
        assert_eq!(output(command, SCREEN), output(command, PUZZLE), "{command}");
    }
}

#[test]
fn a_picture_that_gives_no_grid_is_refused_with_the_cause() {
    let huge = [&SCREEN[..16], &8000_u32.to_be_bytes(), &8000_u32.to_be_bytes(), &SCREEN[24..]].concat();
    for (file, cause) in [
        (encoded(image::GrayImage::new(300, 200)), "No Sudoku grid"),
        (SCREEN[..SCREEN.len() / 2].to_vec(), "damaged"),
        (PHOTO[..100].to_vec(), "damaged"),
        (huge, "more than 52 megapixels"),
        (b"RIFF\0\0\0\0WEBPVP8 ".to_vec(), "neither a JPEG nor a PNG"),
    ] {
        let run = run(NINEFOLD, "convert", file);
        assert!(!run.succeeded && run.out.is_empty() && run.err.contains(cause), "{cause}: {}", run.err);
    }
}

#[test]
fn a_repair_and_a_doubt_are_reported() {
    // The 5 in the first cell is smudged more and more with the 6 below it.
    let screen = image::load_from_memory(SCREEN).unwrap().into_luma8();
    let runs = (14..30_u16).map(|fortieths| {
        let mut smudged = screen.clone();
        for (x, y) in (45..95).flat_map(|x| (45..95).map(move |y| (x, y))) {
            let [five, six] = [y, y + 60].map(|y| u16::from(screen.get_pixel(x, y).0[0]));
            smudged.put_pixel(x, y, image::Luma([((five * (40 - fortieths) + six * fortieths) / 40) as u8]));
        }
        run(NINEFOLD, "convert", encoded(smudged))
    });
    let remarked = runs.filter(|run| run.succeeded && !run.err.is_empty());
    let (repaired, doubted): (Vec<_>, Vec<_>) = remarked.partition(|run| run.err.contains("Repaired"));
    assert!(!repaired.is_empty() && !doubted.is_empty());
    assert!(doubted.iter().all(|run| run.err.contains("Unsure of row 1 column 1, which was read as 5")));
    for run in repaired {
        assert!(run.out.trim() == PUZZLE && run.err.contains("Repaired row 1 column 1 from 6 to 5"), "{}", run.err);
    }
}

#[test]
fn every_kind_is_generated_and_every_command_reads_it() {
    for (kind, size) in [("classic", 4), ("classic", 6), ("diagonal", 6), ("jigsaw", 9), ("killer", 6), ("killer", 9)] {
        let array =
            output(&format!("generate --kind {kind} --size {size} --count 2 --seed 1 --solutions --format json"), "");
        let puzzles: Vec<Value> = serde_json::from_str(&array).unwrap();
        let has = |field: &str| puzzles.iter().all(|puzzle| !puzzle[field].is_null());
        assert_eq!(
            ["diagonals", "regions", "cages"].map(has),
            ["diagonal", "jigsaw", "killer"].map(|other| other == kind)
        );
        let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
        let solutions: String =
            puzzles.iter().map(|puzzle| format!("{}\n", puzzle["solution"].as_str().unwrap())).collect();
        assert_eq!([output("solve", &array), output("solve", &lines)], [solutions.clone(), solutions]);
        assert_eq!(
            output("convert --format json", output("solve --json", &lines)),
            output("convert --format json", &array)
        );
        for (graded, puzzle) in objects(&output("grade --json", &array)).iter().zip(&puzzles) {
            assert_eq!([&graded["level"], &graded["cages"]], [&puzzle["level"], &puzzle["cages"]]);
        }
        let explained = objects(&output("explain --json", &array));
        assert_eq!(explained.len(), 2);
        for (explained, puzzle) in explained.iter().zip(&puzzles) {
            let mut grid: Vec<u8> = explained["puzzle"].as_str().unwrap().into();
            for step in explained["steps"].as_array().unwrap() {
                assert!(step["technique"].is_string() && step["text"].is_string() && step["eliminations"].is_array());
                if let Some(cell) = step["placement"]["cell"].as_u64() {
                    grid[cell as usize] = b'0' + step["placement"]["digit"].as_u64().unwrap() as u8;
                }
            }
            assert_eq!(puzzle["solution"], String::from_utf8(grid).unwrap());
        }
    }
}

#[test]
fn a_format_without_room_for_a_kind_refuses_it() {
    let killer = output("generate --kind killer", "");
    for flags in ["generate --kind jigsaw --format line", "convert", "convert --format csv", "solve --format boxed"] {
        let run = run(NINEFOLD, flags, &killer);
        assert!(!run.succeeded && run.out.is_empty() && run.err.contains("Use JSON"), "{flags}: {}", run.err);
    }
    let run = run(NINEFOLD, "solve --json", r#"{"puzzle": "................", "regions": "AAABAABBCCDDCCDD"}"#);
    assert!(!run.succeeded && run.err.contains("has 3 cells, but needs 4"), "{}", run.err);
}

#[test]
fn generate_makes_puzzles_that_need_a_technique_or_says_that_it_is_too_rare() {
    for (slug, name) in [("x-wing", "X-Wing"), ("rule-of-45", "Rule of 45")] {
        let records =
            objects(&output("explain --json", output(&format!("generate --technique {slug} --count 2 --seed 1"), "")));
        let uses_it = |record: &Value| record["steps"].as_array().unwrap().iter().any(|step| step["technique"] == name);
        assert!(records.len() == 2 && records.iter().all(uses_it), "{slug}");
    }
    for (flags, message) in
        [("nested-net", "too rare"), ("xwing", "x-wing"), ("x-wing --level hard", "cannot be used with")]
    {
        let run = run(NINEFOLD, &format!("generate --technique {flags}"), "");
        assert!(!run.succeeded && run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn explain_takes_a_language_for_its_sentences_and_keeps_the_names_in_its_json() {
    let german = output("explain --language de_DE.UTF-8 --jobs 2", format!("{PUZZLE}\n").repeat(20));
    assert!(german.matches("1,2").count() == 20 && german.contains("z1s6") && !german.contains("r1c6"), "{german}");
    assert_eq!(output("explain --language en", PUZZLE), output("explain", PUZZLE));
    let [english, french] =
        ["en", "fr"].map(|tag| objects(&output(&format!("explain --json --language {tag}"), PUZZLE)));
    let [english, french] = [&english[0]["steps"][0], &french[0]["steps"][0]];
    assert!(english["technique"] == french["technique"] && french["text"].as_str().unwrap().contains("L1C6"));
    let refused = run(NINEFOLD, "explain --language nl", PUZZLE);
    assert!(refused.code == Some(2) && refused.err.contains("en, de, es, fr, pt-BR"), "{}", refused.err);
}

const ENDLESS: &str = include_str!("../../../engine/tests/inputs/slow/killer-endless.json");

#[test]
fn a_search_past_its_budget_is_named_and_the_command_goes_on() {
    for command in ["solve", "solve --json", "grade"] {
        let run = run(NINEFOLD, &format!("{command} --budget 500"), format!("{}\n{PUZZLE}", ENDLESS.trim()));
        assert!(
            run.err.contains("Line 1: This grid is undecided") && run.err.contains("--budget more than 500"),
            "{}",
            run.err
        );
        assert!(run.code == Some(1) && run.out.contains(if command == "solve" { SOLUTION } else { PUZZLE }));
    }
}

#[test]
fn an_answer_is_written_while_the_next_is_still_searched_for() {
    let mut child = start(NINEFOLD, &format!("solve --jobs 1 --budget {}", u64::MAX));
    child.stdin.take().unwrap().write_all(format!("{PUZZLE}\n{ENDLESS}\n").as_bytes()).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    child.kill().unwrap();
    assert_eq!((&*first, child.wait().unwrap().success()), (SOLUTION, false));
}
