use crate::{Cell, Grid, Level};
use serde::{Deserialize, Serialize, Serializer};
use std::{io, str::FromStr};

/// A way to write puzzles. [`super::read`] reads each of them back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// 81 characters a line; a solution goes on the next line.
    #[default]
    Line,
    /// Nine lines of nine, with an empty line between grids.
    Grid,
    /// Framed and titled, for people to read.
    Boxed,
    /// A header, then a record for each puzzle.
    Csv,
    /// An array with an object for each puzzle.
    Json,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Line, Self::Grid, Self::Boxed, Self::Csv, Self::Json];

    /// The name for a menu.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Line => "One line",
            Self::Grid => "Nine lines",
            Self::Boxed => "Boxed grid",
            Self::Csv => "CSV",
            Self::Json => "JSON",
        }
    }

    /// The usual ending of a file's name.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Json => "json",
            _ => "txt",
        }
    }
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "line" | "one-line" => Self::Line,
            "grid" | "nine-lines" => Self::Grid,
            "boxed" => Self::Boxed,
            "csv" => Self::Csv,
            "json" => Self::Json,
            _ => return Err("use line, grid, boxed, csv or json"),
        })
    }
}

/// Writes puzzles one at a time, so that a long batch can be streamed.
///
/// ```
/// use ninefold_engine::{Puzzle, text::{Format, Writer}};
///
/// let puzzle = Puzzle::easy(1);
/// let mut writer = Writer::new(Format::Csv);
/// let text = writer.entry(puzzle.clues(), Some(puzzle.solution()), None) + writer.finish();
/// assert_eq!(text, format!("puzzle,solution\n{},{}\n", puzzle.clues(), puzzle.solution()));
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    written: usize,
}

impl Writer {
    /// A writer that has written nothing yet.
    pub const fn new(format: Format) -> Self {
        Self { format, written: 0 }
    }

    /// The text for the next puzzle. Give a solution, and a level, for all puzzles or for none.
    /// `Line` and `Grid` leave out the level, as other programs would take a label for cells.
    pub fn entry(&mut self, clues: &Grid, solution: Option<&Grid>, level: Option<Level>) -> String {
        self.written += 1;
        let (number, is_first) = (self.written, self.written == 1);
        let grids = [Some(clues), solution].into_iter().flatten();
        let fields = || {
            let level = level.map(|level| level.name().to_ascii_lowercase());
            let values = [Some(clues.to_string()), solution.map(Grid::to_string), level];
            ["puzzle", "solution", "level"].into_iter().zip(values).filter_map(|(name, value)| Some((name, value?)))
        };
        let gap = if is_first { "" } else { "\n" };
        match self.format {
            Format::Line => grids.map(|grid| format!("{grid}\n")).collect(),
            Format::Grid => gap.to_owned() + &grids.map(nine_lines).collect::<Vec<_>>().join("\n"),
            Format::Boxed => {
                let level = level.map_or(String::new(), |level| format!(" ({level})"));
                let answer = solution.map_or(String::new(), |grid| format!("\nSolution {number}\n{}", boxed(grid)));
                format!("{gap}Puzzle {number}{level}\n{}{answer}", boxed(clues))
            }
            Format::Csv => {
                let (names, values): (Vec<_>, Vec<_>) = fields().unzip();
                let header = if is_first { names.join(",") + "\n" } else { String::new() };
                header + &values.join(",") + "\n"
            }
            Format::Json => {
                format!("{}\n  {}", if is_first { "[" } else { "," }, json_object(fields()))
            }
        }
    }

    /// The text that closes the output.
    pub const fn finish(self) -> &'static str {
        match (self.format, self.written) {
            (Format::Json, 0) => "[]\n",
            (Format::Json, _) => "\n]\n",
            _ => "",
        }
    }
}

/// JSON on one line, with a space after each colon and comma.
struct Spaced;

impl serde_json::ser::Formatter for Spaced {
    fn begin_object_key<W: ?Sized + io::Write>(&mut self, writer: &mut W, is_first: bool) -> io::Result<()> {
        writer.write_all(if is_first { b"" } else { b", " })
    }

    fn begin_object_value<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(b": ")
    }
}

fn json_object<'a>(fields: impl Iterator<Item = (&'a str, String)>) -> String {
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), Spaced);
    serializer.collect_map(fields).expect("strings always serialize");
    String::from_utf8(serializer.into_inner()).expect("JSON is UTF-8")
}

fn nine_lines(grid: &Grid) -> String {
    let line = grid.to_string();
    (0..9).flat_map(|row| [&line[row * 9..][..9], "\n"]).collect()
}

fn boxed(grid: &Grid) -> String {
    const RULE: &str = "+-------+-------+-------+\n";
    let mut text = RULE.to_owned();
    for (cell, character) in Cell::all().zip(grid.to_string().chars()) {
        if cell.column() % 3 == 0 {
            text += "| ";
        }
        text.extend([character, ' ']);
        if cell.column() == 8 {
            text += "|\n";
            text += if cell.row() % 3 == 2 { RULE } else { "" };
        }
    }
    text
}
