use super::{Fields, fpuzzles_link};
use crate::{Grid, Layout, Level, Setup, Size, Variant};
use ninefold_text::Text;
use serde::{Deserialize, Serialize};
use std::{fmt, io, str::FromStr};

/// A way to write puzzles. [`super::scan`] reads each of them back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// A link to f-puzzles on each line, which SudokuPad opens too.
    Fpuzzles,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Line, Self::Grid, Self::Boxed, Self::Csv, Self::Json, Self::Fpuzzles];

    /// Whether it can hold a puzzle with these rules. Only JSON and links have room for further rules and for drawings,
    /// and only JSON for a rule that Ninefold knows only by its name.
    pub fn holds(self, layout: &Layout) -> bool {
        let about = layout.about();
        match self {
            Self::Json => true,
            _ if about.is_some_and(|about| !about.unknown_rules.is_empty()) => false,
            Self::Fpuzzles => true,
            _ => layout.is_plain() && about.is_none_or(|about| about.drawing.is_empty()),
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
            "fpuzzles" | "f-puzzles" => Self::Fpuzzles,
            _ => return Err("use line, grid, boxed, csv, json or fpuzzles"),
        })
    }
}

/// A [`Format`] cannot hold a puzzle of this kind, which would read back as another puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The puzzle's kind and size.
    pub variant: Variant,
    /// Whether it is refused for its setter's own drawings or rules.
    is_for_setter: bool,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_for_setter { Text::FormatRefusesSetter } else { Text::FormatRefuses { kind: &self.variant.rules } }
            .fmt(f)
    }
}

impl std::error::Error for Refusal {}

/// Writes puzzles one at a time, so that a long batch can be streamed.
///
/// ```
/// use ninefold_engine::{Puzzle, text::{Format, Writer}};
///
/// let puzzle = Puzzle::easy(1);
/// let mut writer = Writer::new(Format::Csv);
/// let text = writer.entry(puzzle.givens(), Some(puzzle.solution()), None) + writer.finish();
/// assert_eq!(text, format!("puzzle,solution\n{},{}\n", puzzle.givens(), puzzle.solution()));
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    written: usize,
    first_number: usize,
}

impl Writer {
    /// A writer that has written nothing yet.
    pub const fn new(format: Format) -> Self {
        Self { format, written: 0, first_number: 1 }
    }

    /// Gives the first puzzle this number, if the format has numbers.
    #[must_use]
    pub const fn numbered_from(self, first_number: usize) -> Self {
        Self { first_number, ..self }
    }

    /// The text for the next classic puzzle. Give a solution, and a level, for all puzzles or for none.
    /// `Line` and `Grid` leave out the level, as other programs would take a label for cells.
    pub fn entry(&mut self, clues: &Grid, solution: Option<&Grid>, level: Option<Level>) -> String {
        self.write(&Layout::CLASSIC, clues, solution, level)
    }

    /// The text for the next puzzle of any kind, if the format can hold it. Solution and level are as in [`Self::entry`].
    pub fn entry_in(
        &mut self,
        layout: &Layout,
        clues: &Grid,
        solution: Option<&Grid>,
        level: Option<Level>,
    ) -> Result<String, Refusal> {
        if !self.format.holds(layout) {
            let is_for_setter = layout.is_plain() || self.format == Format::Fpuzzles;
            return Err(Refusal { variant: layout.variant(), is_for_setter });
        }
        Ok(self.write(layout, clues, solution, level))
    }

    fn write(&mut self, layout: &Layout, clues: &Grid, solution: Option<&Grid>, level: Option<Level>) -> String {
        self.written += 1;
        let (number, is_first, size) = (self.first_number + self.written - 1, self.written == 1, layout.size());
        let grids = [Some(clues), solution].into_iter().flatten();
        let solution_and_level =
            || (solution.map(|grid| size.line(grid)), level.map(|level| level.name().to_ascii_lowercase()));
        let gap = if is_first { "" } else { "\n" };
        match self.format {
            Format::Line => grids.map(|grid| size.line(grid) + "\n").collect(),
            Format::Grid => gap.to_owned() + &grids.map(|grid| rows(grid, size)).collect::<Vec<_>>().join("\n"),
            Format::Boxed => {
                let level = level.map_or(String::new(), |level| format!(" ({})", level.name()));
                let answer =
                    solution.map_or(String::new(), |grid| format!("\nSolution {number}\n{}", boxed(grid, size)));
                format!("{gap}Puzzle {number}{level}\n{}{answer}", boxed(clues, size))
            }
            Format::Csv => {
                let (solution, level) = solution_and_level();
                let fields = [("puzzle", Some(size.line(clues))), ("solution", solution), ("level", level)];
                let (names, values): (Vec<_>, Vec<_>) =
                    fields.into_iter().filter_map(|(name, value)| Some((name, value?))).unzip();
                let header = if is_first { names.join(",") + "\n" } else { String::new() };
                header + &values.join(",") + "\n"
            }
            Format::Fpuzzles => fpuzzles_link(&Setup::new(layout.clone(), *clues), solution) + "\n",
            Format::Json => {
                let (solution, level) = solution_and_level();
                let object = Object { fields: Fields::of(&Setup::new(layout.clone(), *clues)), solution, level };
                format!("{}\n  {}", if is_first { "[" } else { "," }, spaced_json(&object))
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

#[derive(Serialize)]
struct Object {
    #[serde(flatten)]
    fields: Fields,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
}

/// JSON on one line, with a space after each colon and comma.
struct Spaced;

impl serde_json::ser::Formatter for Spaced {
    fn begin_object_key<W: ?Sized + io::Write>(&mut self, writer: &mut W, is_first: bool) -> io::Result<()> {
        writer.write_all(if is_first { b"" } else { b", " })
    }

    fn begin_array_value<W: ?Sized + io::Write>(&mut self, writer: &mut W, is_first: bool) -> io::Result<()> {
        self.begin_object_key(writer, is_first)
    }

    fn begin_object_value<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(b": ")
    }
}

fn spaced_json(value: &impl Serialize) -> String {
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), Spaced);
    value.serialize(&mut serializer).expect("strings and numbers always serialize");
    String::from_utf8(serializer.into_inner()).expect("JSON is UTF-8")
}

/// The grid with a line for each row.
pub fn rows(grid: &Grid, size: Size) -> String {
    let (line, side) = (size.line(grid), size.side());
    (0..side).flat_map(|row| [&line[row * side..][..side], "\n"]).collect()
}

/// The grid with a frame around each box.
pub fn boxed(grid: &Grid, size: Size) -> String {
    let (width, height) = (size.box_width(), size.box_height());
    let rule = format!("+{}", "-".repeat(2 * width + 1)).repeat(height) + "+\n";
    let mut text = rule.clone();
    for (cell, character) in size.cells().iter().zip(size.line(grid).chars()) {
        if cell.column() % width == 0 {
            text += "| ";
        }
        text.extend([character, ' ']);
        if cell.column() + 1 == size.side() {
            text += "|\n";
            text += if (cell.row() + 1) % height == 0 { &rule } else { "" };
        }
    }
    text
}
