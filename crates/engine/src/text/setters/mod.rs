//! The links and the JSON of the programs in which people set variant puzzles.

mod colours;
mod fpuzzles;
mod fpuzzles_export;
mod import;
mod interactive_solver;
mod packing;
mod sketch;
mod sudoku_maker;
mod sudoku_pad;
mod values;

pub(super) use fpuzzles::{is_one as is_fpuzzles, read as read_fpuzzles};
pub use fpuzzles_export::{fpuzzles_link, sudokupad_link};
pub(super) use packing::LONGEST_UNPACKED;

use super::{Form, Problem};
use crate::Setup;
use percent_encoding::percent_decode_str;
use serde_json::Value;

/// How every packed JSON object starts.
const PACKED_OBJECT: &str = "N4Ig";
/// SudokuPad's own names are shorter than this, and its packed puzzles longer.
const SHORTEST_PACKED: usize = 40;
const SUDOKU_PAD_HOSTS: [&str; 3] = ["sudokupad.app", "sudokupad.svencodes.com", "crackingthecryptic.com"];

/// The puzzles of such links in a line.
pub(super) fn read(line: &str) -> Vec<Result<Setup, Problem>> {
    if !line.contains('/') && !line.contains(PACKED_OBJECT) {
        return Vec::new();
    }
    // JSON may have a backslash before each slash.
    line.replace('\\', "").split("://").filter_map(read_link).collect()
}

/// The link's puzzle may have spaces, which were plus signs, and whatever follows it does no harm.
fn read_link(text: &str) -> Option<Result<Setup, Problem>> {
    let lower_case = text.to_ascii_lowercase();
    let after = |part: &str| Some(&text[lower_case.find(part)? + part.len()..]);
    if let Some(rest) = after("f-puzzles.com/") {
        let short = || parameter(rest, "id=").map(|_| Err(Problem::ShortLink("f-puzzles")));
        return parameter(rest, "load=").map(read_packed_fpuzzles).or_else(short);
    }
    if let Some(rest) = after("sudokumaker.app/") {
        let json = packed_json(parameter(rest, "puzzle=")?, Form::SudokuMaker);
        return Some(json.and_then(|json| sudoku_maker::read(&json)));
    }
    if let Some(rest) = after("interactive-sudoku-solver") {
        let query =
            parameter(rest, "q=")?.split(|next: char| next.is_whitespace() || "&\"')>,]”".contains(next)).next()?;
        return Some(interactive_solver::read(&percent_decode_str(query).decode_utf8_lossy()));
    }
    if let Some(path) = SUDOKU_PAD_HOSTS.iter().find_map(|host| after(&format!("{host}/"))) {
        let name = parameter(path, "puzzleid=").unwrap_or(path.trim_start_matches("sudoku/"));
        let is_puzzle = !lower_case.contains("crackingthecryptic.com/") || name != path;
        let by_name =
            || if name.starts_with("scf") { Problem::UnreadLink("SudokuPad") } else { Problem::ShortLink("SudokuPad") };
        return read_sudoku_pad(name)
            .or_else(|| (is_puzzle && name.starts_with(char::is_alphanumeric)).then(|| Err(by_name())));
    }
    let bare = text.trim_start_matches([' ', '\t', '"', '\u{feff}']);
    if bare.starts_with(PACKED_OBJECT) {
        Some(read_packed_fpuzzles(bare))
    } else {
        read_sudoku_pad(bare).filter(|_| bare.contains(PACKED_OBJECT))
    }
}

/// All that follows a parameter's name in an address.
fn parameter<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    let first_word = address.split(char::is_whitespace).next()?;
    let (start, _) = first_word.match_indices(name).find(|&(start, _)| address[..start].ends_with(['?', '&']))?;
    Some(&address[start + name.len()..])
}

fn read_sudoku_pad(name: &str) -> Option<Result<Setup, Problem>> {
    let packed = |prefixes: [&str; 2]| {
        let rest = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix))?;
        (rest.starts_with(PACKED_OBJECT) || rest.split(['?', '&']).next()?.len() >= SHORTEST_PACKED).then_some(rest)
    };
    let as_drawn = |packed| packing::unpack(packed, Form::SudokuPad).and_then(|text| sudoku_pad::read(&text));
    packed(["fpuzzles", "fpuz"]).map(read_packed_fpuzzles).or_else(|| packed(["scl", "ctc"]).map(as_drawn))
}

fn read_packed_fpuzzles(packed: &str) -> Result<Setup, Problem> {
    match packed_json(packed, Form::Fpuzzles)? {
        Value::Object(object) if is_fpuzzles(&object) => read_fpuzzles(object),
        json if json["puzzle"]["cells"].is_array() => sudoku_maker::read(&json),
        _ => Err(Problem::Damaged(Form::Fpuzzles)),
    }
}

fn packed_json(packed: &str, form: Form) -> Result<Value, Problem> {
    serde_json::from_str(&packing::unpack(packed, form)?).map_err(|_| Problem::Damaged(form))
}
