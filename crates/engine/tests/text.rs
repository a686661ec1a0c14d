// proptest needs an operating system.
#![cfg(not(target_arch = "wasm32"))]

use ninefold_engine::text::{Format, Problem, Writer, read};
use ninefold_engine::{Grid, Level, Puzzle, Setup};
use proptest::prelude::*;
use std::path::{Path, PathBuf};

fn samples(folder: &str) -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir(Path::new("tests/inputs").join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let samples: Vec<_> = paths
        .filter(|path| path.extension().unwrap() != "expected")
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect();
    assert!(!samples.is_empty());
    samples
}

/// One line for each puzzle or error.
fn outcome(text: &str) -> String {
    read(text)
        .into_iter()
        .map(|result| result.map_or_else(|error| format!("{error}\n"), |found| format!("{}\n", found.grid)))
        .collect()
}

fn expected(path: &Path) -> String {
    std::fs::read_to_string(path.with_extension("expected")).unwrap()
}

#[test]
fn the_samples_are_read_with_any_line_ending() {
    for (path, text) in samples("ordinary").into_iter().chain(samples("unusual")) {
        for ending in ["\n", "\r\n", "\r"] {
            assert_eq!(
                outcome(&text.replace("\r\n", "\n").replace('\n', ending)),
                expected(&path),
                "{path:?} with {ending:?}"
            );
        }
    }
}

#[test]
fn other_apps_packed_forms_are_read_rightly_or_refused() {
    for (path, text) in samples("other-apps") {
        let is_refused = matches!(&read(&text)[..], [Err(error)] if error.problem == Problem::NoPuzzle);
        let wanted = expected(&path);
        assert!(is_refused || outcome(&text) == wanted, "{path:?}");
    }
}

/// Each line of a `.expected` file is a part of the one message, in order.
#[test]
fn each_bad_input_is_told_its_cause_and_place() {
    for (path, text) in samples("bad") {
        let fault = |result: Result<ninefold_engine::text::Found, _>| match result {
            Ok(found) => Setup::classic(found.grid).diagnose(0).err().map(|fault| fault.to_string()),
            Err(error) => Some(format!("{error}")),
        };
        let messages: Vec<_> = read(&text).into_iter().filter_map(fault).collect();
        let [message] = &messages[..] else { panic!("{path:?}: {messages:?}") };
        let wanted = expected(&path);
        let rest = wanted.lines().try_fold(message.as_str(), |rest, part| Some(rest.split_once(part)?.1));
        assert!(rest.is_some_and(|rest| rest != message), "{path:?}: {message}");
    }
}

/// A layout: what stands for a blank, what joins cells, a template for a row (`{}`, with `{n}`
/// and `{a}` for its label), what joins rows, and a template for the whole.
type Layout = (&'static str, &'static str, &'static str, &'static str, &'static str);

#[rustfmt::skip]
const LAYOUTS: &[Layout] = &[
    ("?", "", "{}", "", "{}"), ("o", "", "{}", "", "{}"), ("·", " ", "{}", "\n", "{}"), ("#", " ", "{}", "\n", "{}"),
    ("0", "", "{}", "", "Can anyone solve {}. Thanks!"), ("0", "", "{}", "", "**{}**"), (".", "", "{}", "", "#12 {} ED=7.1/1.2/1.2"),
    ("0", "", "{}", "", "https://example.org/play?{}"), (".", "", "{}", "", "https://example.org/?q=a%20b&p%3D{}#top"),
    (".", "", "{}", " ", "{}"), (".", "", "{}", "/", "{}"), ("0", ",", "{}", ",", "[{}]"), ("0", " ", "{}", " ", "{}"), ("", ",", "{}", ",", "{}"),
    (".", "", "\"{}\"", ", ", "grid = [{}]"), (".", "", "    \"{}\",", "\n", "let grid = [\n{}\n];"),
    ("0", ", ", "  { {} },", "\n", "int grid[9][9] = {\n{}\n};"), ("0", " ", " [{}]", "\n", "array([\n{}])"),
    ("null", ",\n    ", "  [\n    {}\n  ]", ",\n", "{\"id\": 7, \"grid\": [\n{}\n]}"), ("\"\"", ",", "[{}]", ",", "[{}]"),
    ("0", ",\n        ", "    [\n        {}\n    ]", ",\n", "[\n{}\n]"),
    ("0", ", ", "vec![{}],", "\n", "let g = vec![\n{}\n];"), ("-1", ", ", "[{}]", ", ", "[{}]"), ("0", ". ", "[{}.]", "\n", "[{}]"),
    (".", "", "  - \"{}\"", "\n", "grid:\n{}"), (".", "", "{}", "\n", "s = \"\"\"{}\"\"\""), (".", "", "{}", "\\n", "\"{}\""),
    (" ", " | ", "|| {} ||", "\n", "{}"), (".", "", "!{}!", "\n", "{}"), ("0", "", "{}", "", "example.org/play#{}.png"), ("123456789", " ", "{}", "\n", "{}"),
    ("0", ", ", "[{}],  # row {n}", "\n", "{}"), ("0", ", ", "({}), // {n}", "\n", "{}"),
    ("-", " ", "{}", "\n", "{}"), ("-", "", "{}", "\n", "{}"), ("*", " ", "{}", "\n", "{}"), ("_", " ", "{}", "\n\n", "{}"), ("X", "", "{}", "\n", "{}"),
    (".", " ", "> {}", "\n", "On 3 May 2024, 10:15, they wrote:\n{}\n> any ideas?"), (".", "", "{}", "\n", "```\n{}\n```"), (".", " ", "{}", "\n", "[code]{}[/code]"),
    ("0", "", "{}", "\n", "2024-01-02\n{}\n17"), ("0", " ", "{}", "\n", "1\n{}"), (".", "", "{}", "\n", "Sudoku no. 123456789\n\n{}\n\nPage 2 of 3"),
    (".", " ", "{a} | {} |", "\n", "    1 2 3 4 5 6 7 8 9\n{}"), (".", " ", "{n} | {}", "\n", "    A B C D E F G H I\n{}"),
    (".", " ", "Row {n}: {}", "\n", "{}"), ("0", "", "{n}. {}", "\n", "{}"), ("0", "", "{n}) {}", "\n", "{}"), (".", " ", "r{n} {}", "\n", "{}"),
    ("", ",", "{}", "\n", "Monday,,,,,,,,\n{}"), ("", ";", "{}", "\n", "A;B;C;D;E;F;G;H;I\n{}"), ("", ",", "{n},{}", "\n", ",1,2,3,4,5,6,7,8,9\n{}"),
    ("", ",", "{a},{}", "\n", ",c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}"), ("0", ",", "{},", "\n", "{}"), ("", "\",\"", "\"{}\"", "\n", "{}"), ("NaN", "\t", "{}", "\n", "{}"),
    (" ", " | ", "| {} |", "\n|---|---|---|---|---|---|---|---|---|\n", "{}"), (" ", "|", "|{}|", "\n+-+-+-+-+-+-+-+-+-+\n", "{}"),
    (" ", " | ", "| {} |", "\n", "| A | B | C | D | E | F | G | H | I |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n{}"),
    (" ", " | ", "| {} |", "\n", "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n{}"), (" ", "][", "[{}]", "\n", "{}"), ("0", " ", "{}", " ", "Puzzle 4: {}"), ("0", "", "{}", "\n", "Puzzle 482913577\n{}"), (" ", " & ", "{} \\\\", "\n", "{}"),
    ("▒", "", "{}", "\n", "{}"), ("❓", "", "{}", "", "{}"), ("⬛", " ", "{a} {}", "\n", "★★★\n{}"), ("口", " ", "{}", "\n", "{}"), ("e", "", "{}", "\n", "{}"), ("@", ",", "{}", "\n", "{}"), ("N", "", "{}", "", "{}"),
    ("", "</td><td>", "<tr><td>{}</td></tr>", "", "<p>Sudoku 12</p><table>{}</table><p>3 May</p>"), ("&#160;", "\n<TD class=\"c1\">", "<TR id=r{n}>\n<TD>{}", "\n", "<TABLE border=1>\n{}\n</TABLE>"),
    ("", "\"></td><td><input size=2 value=\"", "<tr><td><input value=\"{}\"></td></tr>", "\n", "{}"), (" ", "[/td][td]", "[tr][td]{}[/td][/tr]", "\n", "[table]{}[/table]"),
    (".", "", "{}", "\n", "<table><tr><td><pre>\n{}\n</pre></td></tr></table>"), (".", "", "{}", "", "<table><tr><td>Monday</td><td>{}</td></tr></table>"), ("0", "", "{}", "", "<span data-grid=\"{}\">"),
    (".", "</b> <b>", "<b>{}</b><br>", "\n", "{}"), (".", "", "{}", "<br/>", "{}"), ("0", "[/color] [color=#f00]", "[color=#00f]{}[/color]", "\n", "{}"),
    (" ", " & ", "{} \\\\ \\hline", "\n", "\\begin{tabular}{|c|c|c|}\n\\hline\n{}\n\\end{tabular}"), ("0", "} & \\textbf{", "\\textbf{{}} \\\\", "\n", "{}"), (" ", "|", "|{}|.", "\n", "{}"),
    ("0", ".000e+00,", "{}.000e+00", "\n", "{}"), ("0", ".000000 ", "{}.000000", "\n", "{}"), ("0", ",0;", "{},0", "\n", "{}"), ("0", " 0", "0{}", "\n", "{}"), ("0", ".0f, ", "{ {}.0f },", "\n", "{}"),
    ("0", "), np.int64(", "[np.int64({})]", ", ", "[{}]"), ("0", "), Some(", "[Some({})],", "\n", "{}"),
];

fn rows_in(grid: &Grid, &(blank, between, row, ..): &Layout) -> Vec<String> {
    let cells: Vec<String> = grid.to_string().chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    let label = |index: usize| row.replace("{n}", &(index + 1).to_string()).replace("{a}", &"ABCDEFGHI"[index..=index]);
    cells.chunks(9).enumerate().map(|(index, cells)| label(index).replace("{}", &cells.join(between))).collect()
}

fn laid_out(grid: &Grid, layout: &Layout) -> String {
    layout.4.replace("{}", &rows_in(grid, layout).join(layout.3))
}

/// Puzzles, some with a first or a middle row that is wholly empty.
fn test_grids() -> impl Iterator<Item = Grid> {
    (0..24).map(|seed| {
        let mut line = Puzzle::minimal(seed).givens().to_string();
        if let Some(row) = [Some(0), Some(4), None][seed as usize % 3] {
            line.replace_range(row * 9..row * 9 + 9, ".........");
        }
        line.parse().unwrap()
    })
}

#[test]
fn other_layouts_of_the_same_families_are_read() {
    let misread = |layout: &Layout| {
        let wrong = test_grids()
            .map(|grid| (grid, laid_out(&grid, layout)))
            .find(|(grid, text)| outcome(text) != format!("{grid}\n"));
        wrong.map(|(_, text)| format!("{text}\n=> {}", outcome(&text)))
    };
    let faults: Vec<_> = LAYOUTS.iter().filter_map(misread).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_cell_moved_to_another_row_is_never_read_as_a_grid() {
    for layout in LAYOUTS
        .iter()
        .filter(|layout| layout.3.contains('\n') || layout.2 != "{}" || ![layout.1, ""].contains(&layout.3))
    {
        for grid in test_grids() {
            let mut rows = rows_in(&grid, layout);
            let Some(digit) = grid.to_string()[18..27].chars().find(|cell| *cell != '.' && *cell != '3') else {
                continue;
            };
            let cell = format!("{digit}{}", layout.1);
            let Some(other) = grid.to_string()[54..63]
                .chars()
                .find(|cell| *cell != '.' && *cell != '7')
                .filter(|_| rows[2].contains(&cell))
            else {
                continue;
            };
            rows[2] = rows[2].replacen(&cell, "", 1);
            rows[6] = rows[6].replacen(other, &format!("{cell}{other}"), 1);
            let text = layout.4.replace("{}", &rows.join(layout.3));
            assert!(read(&text).iter().all(Result::is_err), "{text}");
        }
    }
}

#[test]
fn spreadsheet_padding_is_cut_or_refused_but_never_guessed() {
    let table: Layout = ("", "\t", "{}", "\n", "{}");
    let grid = *Puzzle::easy(3).givens();
    let (text, empty_row) = (laid_out(&grid, &table), "\t".repeat(8));
    let trimmed: Vec<_> = text.lines().map(str::trim_end).collect();
    let indented: Vec<_> = text.lines().map(|line| format!("\t{line}\t\t")).collect();
    for variant in [format!("{empty_row}\n{text}\n{empty_row}\n"), trimmed.join("\n"), indented.join("\n")] {
        assert_eq!(outcome(&variant), format!("{grid}\n"), "{variant}");
    }
    assert_eq!(outcome(&format!("{text}\n{empty_row}\n{text}")), format!("{grid}\n{grid}\n"));
    let first_row_empty = laid_out(&test_grids().next().unwrap(), &table);
    assert!(outcome(&format!("{first_row_empty}\n{empty_row}")).contains("hide where the grid starts"));
}

#[test]
fn a_bad_field_in_a_table_is_named() {
    let table = |row: &str| format!("{}{row}\n{}", "1,,,,,,,,\n".repeat(3), "2,,,,,,,,\n".repeat(5));
    assert!(outcome(&table("5,33,,1,2,4,6,7,8")).contains("more than one digit at row 4 column 2"));
    assert!(outcome(&table("5,,#REF!,,,,,,")).contains("'#' at row 4 column 3"));
    assert_eq!(outcome(&table("5,,3E+00,,,,,,")), outcome(&table("5,,3,,,,,,")));
    assert!(outcome(&table("5,,3kg,,,,,,")).contains("'k' at row 4 column 3"));
}

#[test]
fn a_solution_is_dropped_wherever_it_stands_and_a_lone_full_grid_is_kept() {
    let (puzzle, other) = (Puzzle::minimal(1), *Puzzle::minimal(2).solution());
    let (clues, solution) = (puzzle.givens(), puzzle.solution());
    let rows = |grid| rows_in(grid, &(".", " ", "{}", "", ""));
    let beside: String =
        rows(clues).iter().zip(rows(solution)).map(|(left, right)| format!("{left}    {right}\n")).collect();
    for text in [format!("{solution}\n{clues}"), format!("{solution},{clues}"), beside] {
        assert_eq!(outcome(&text), format!("{clues}\n"));
    }
    let list = format!("{other}\n{clues}\n{other}\n");
    assert_eq!(outcome(&list), list);
}

#[test]
fn chat_and_mail_damage_is_undone() {
    let grid = *Puzzle::minimal(2).givens();
    let line = grid.to_string();
    for text in [
        line.replace("...", "…"),
        format!("{}\n{}", &line[..72], &line[72..]),
        format!("\u{200b}{line}\u{a0}"),
        line.replace('.', "\\*"),
    ] {
        assert_eq!(outcome(&text), format!("{line}\n"), "{text}");
    }
}

#[test]
fn a_stray_is_placed_in_the_text_and_in_the_grid() {
    let zeros = Puzzle::minimal(2).givens().to_string().replace('.', "0");
    for stray in ['x', 'q', '!', 'é'] {
        let error = read(&format!("title\n  {}{stray}{}", &zeros[..32], &zeros[33..])).remove(0).unwrap_err();
        assert_eq!((error.line, error.column), (2, Some(35)));
        assert!(error.to_string().contains(&format!("'{stray}' at row 4 column 6")));
    }
}

#[test]
fn a_bad_grid_in_a_collection_costs_only_itself() {
    let [first, second, third] =
        [1, 2, 3].map(|seed| laid_out(Puzzle::easy(seed).givens(), &(".", "", "{}", "\n", "{}")));
    for (damaged, message) in
        [(&second[10..], "Line 11: Found 8 rows"), (&second[1..], "Line 11: Each row needs 9 cells, but row 1 has 8")]
    {
        let results = read(&format!("{first}\n\n{damaged}\n\n{third}"));
        assert!(
            matches!(&results[..], [Ok(_), Err(error), Ok(_)] if error.to_string().starts_with(message)),
            "{results:?}"
        );
    }
}

#[test]
fn a_damaged_line_among_puzzle_lines_is_named() {
    for (path, text) in samples("dropped") {
        let lines: Vec<_> =
            read(&text).into_iter().filter_map(Result::err).map(|error| format!("line {}", error.line)).collect();
        assert_eq!(lines, [expected(&path).trim()], "{path:?}");
    }
    let good = [1, 2, 3].map(|seed| Puzzle::easy(seed).givens().to_string());
    for (template, blank) in [("{}", "."), ("{}", "0"), ("7,{},easy", "."), ("Puzzle 7: {}", "0"), ("\"{}\";2.5", ".")]
    {
        for (place, length) in (0..3).flat_map(|place| (12..81).map(move |length| (place, length))) {
            let mut lines = good.clone();
            lines[place].truncate(length);
            let text = lines.map(|line| template.replace("{}", &line.replace('.', blank))).join("\n");
            let errors: Vec<_> = read(&text).into_iter().map(|result| result.err().map(|error| error.line)).collect();
            assert_eq!(errors, [0, 1, 2].map(|line| (line == place).then_some(line + 1)), "{text}");
        }
    }
}

#[test]
fn titles_dates_and_counts_among_puzzle_lines_are_no_damage() {
    let grid = *Puzzle::easy(1).givens();
    for other in [
        "2",
        "10000",
        "25.12.2026",
        "2026-12-25",
        "...",
        "Set 2, seed 123456789012345",
        "# cut: 4..8..7..2.3",
        "v1.2.3",
    ] {
        assert_eq!(
            outcome(&format!("{other}\n{grid}\n{other}\n{grid}\n{other}")),
            format!("{grid}\n{grid}\n"),
            "{other}"
        );
    }
}

#[test]
fn a_space_in_a_line_is_closed_up_but_a_rating_never_fills_a_gap() {
    let line = Puzzle::minimal(2).givens().to_string();
    for place in 9..=72 {
        assert_eq!(outcome(&format!("{} {}", &line[..place], &line[place..])), format!("{line}\n"));
    }
    assert!(outcome(&format!("{} 2.3", &line[..78])).contains("Found 78 cells"));
}

#[test]
fn a_grid_that_adds_to_the_one_before_is_a_puzzle_unless_its_pencil_marks_follow() {
    let (_, copy) = samples("unusual").into_iter().find(|(_, text)| text.matches("*---").count() > 5).unwrap();
    let two_grids: Vec<_> = copy.lines().take(29).collect();
    assert_eq!([read(&two_grids.join("\n")).len(), read(&copy).len()], [2, 1]);
}

#[test]
fn packed_forms_that_are_cut_short_or_of_another_kind_give_no_puzzle() {
    let id = "b8c9d1d3i2_4_7a1b8_9c3b8_7e9a4_1b3d1_6c1a6a9a8b8_2f";
    assert_eq!(outcome(&format!("https://example.org/solo.html#3x3%3A{id}")), outcome(&format!("3x3:{id}.")));
    assert!(outcome(&format!("3x3:{}", &id[..50])).contains("Found 75 cells"));
    assert!(outcome("https://sudokuexchange.com/play/?s=0PqooFan561hQ74fMgD9O42LX94G").contains("Found 78 cells"));
    for text in [format!("3x3x:{id}"), format!("3x3k:{id},a_b"), "https://example.org/?s=sudoku".into()] {
        assert!(read(&text).iter().all(Result::is_err), "{text}");
    }
}

#[test]
fn a_wrong_encoding_is_named_once_and_costs_no_sound_puzzle() {
    let line = Puzzle::minimal(2).givens().to_string();
    let latin_1: Vec<u8> = line.bytes().map(|cell| if cell == b'.' { 0xb7 } else { cell }).collect();
    let unmarked_utf_16: Vec<u8> = format!("{line}\n{line}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [latin_1, unmarked_utf_16] {
        let results = read(&format!("{}\n{line}", String::from_utf8_lossy(&bytes)));
        assert!(matches!(&results[..], [Err(error), Ok(_)] if error.problem == Problem::Encoding), "{results:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(9), cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(seeds in prop::collection::vec(0..50_u64, 1..5), format in prop::sample::select(Format::ALL), solved: bool, labelled: bool) {
        let puzzles: Vec<_> = seeds.into_iter().map(Puzzle::minimal).collect();
        let mut writer = Writer::new(format);
        let text: String = puzzles.iter().map(|puzzle| writer.entry(puzzle.givens(), solved.then_some(puzzle.solution()), labelled.then_some(Level::Hard))).collect();
        let text = text + writer.finish();
        prop_assert_eq!(outcome(&text), puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect::<String>());
        prop_assert!(format != Format::Json || serde_json::from_str::<serde_json::Value>(&text).is_ok());
    }

    #[test]
    fn no_text_panics(text in prop_oneof![".{0,300}", "[0-9.,;|x#+\\-\t \n\\[\\]\"]{0,400}", "([0-9,]{0,20}\n){0,30}"]) {
        prop_assert!(!outcome(&text).is_empty());
    }

    #[test]
    fn no_edit_of_a_layout_panics(layout in prop::sample::select(LAYOUTS), edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9,|\n\t \\[a<>&()é\\\\]{0,2}"), 1..6)) {
        let mut characters: Vec<String> = laid_out(Puzzle::minimal(1).givens(), &layout).chars().map(String::from).collect();
        for (place, replacement) in edits {
            *place.get_mut(&mut characters) = replacement;
        }
        prop_assert!(!outcome(&characters.concat()).is_empty());
    }
}

#[test]
fn boxed_puzzles_are_numbered_from_the_first_number() {
    let (mut writer, grid) = (Writer::new(Format::Boxed).numbered_from(31), *Puzzle::easy(1).givens());
    let text = writer.entry(&grid, None, None) + &writer.entry(&grid, Some(&grid), None);
    assert!(text.starts_with("Puzzle 31\n") && text.contains("Puzzle 32\n") && text.contains("Solution 32\n"));
}
