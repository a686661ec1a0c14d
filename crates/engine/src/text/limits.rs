//! The sizes by which the reader tells one thing from another.

/// A run this long, nearly all cells, is meant as a whole puzzle whatever surrounds it.
pub const LONG_RUN: usize = 45;
/// "Nearly all" of such a run.
pub const RUN_CELL_PERCENT: usize = 85;
/// A row with a smaller share of cells among its characters is prose.
pub const ROW_CELL_PERCENT: usize = 70;
/// So many cells in ragged rows are more than a title or a date.
pub const LONG_SCRAP: usize = 45;
/// A lone row this long is a puzzle gone wrong; a shorter one may be a date or a count.
pub const SUSPICIOUS_WIDTH: usize = 20;
/// Among one-line puzzles, a word of cells this long is one that was cut short.
pub const LONG_FRAGMENT: usize = 12;
/// Among one-line puzzles, a word this long was cut short if it cannot be a date or a count.
pub const FEWEST_CELLS_IN_FRAGMENT: usize = 4;
/// A part that a space has split off a puzzle is joined on from this length. A shorter one may be a rating.
pub const SHORTEST_SPLIT_PART: usize = 9;
/// An unusual character is a line's mark for a blank if it stands so often.
pub const FEWEST_PLACEHOLDERS: usize = 3;
/// A forum post marks a cell of pencil marks with at most so many signs.
pub const MOST_STEP_MARKS: usize = 2;
/// A row wider than this has most of a puzzle, and the next line may hold the rest.
pub const HALF_PUZZLE: usize = 40;
/// Nine cells and a label. A wider line is no row of a grid.
pub const LABELLED_WIDTH: usize = 10;
/// A row amid code is taken for one from so many cells on.
pub const FEWEST_CELLS_IN_CODE: usize = 7;
/// The delimiters between nine fields.
pub const DELIMITERS_IN_A_ROW: usize = 8;
/// A row with a cell missing is still a row, to be reported.
pub const FEWEST_BRACKETED_CELLS: usize = 8;
/// A rule has more dashes than this; a row of blanks written as dashes has fewer.
pub const LONGEST_ROW_OF_DASHES: usize = 20;
/// A table's row with more characters that are no cells is a heading.
pub const MOST_STRAYS: usize = 2;
/// Nine groups with so many cells in all are a grid, perhaps with a slip or two.
pub const NEARLY_A_GRID: std::ops::RangeInclusive<usize> = 79..=83;
/// How many rows are looked at to find where a grid ends: a hundred grids.
pub const LOOKAHEAD_ROWS: usize = 900;
/// When so many rows follow one another, the first of them are read and let go.
pub const HELD_ROWS: usize = 8 * LOOKAHEAD_ROWS;
/// Nine rows, with a rule under each and a few of labels or padding.
pub const MOST_LINES_TO_A_GRID: usize = 22;
/// A very long line is read in parts of at least so many bytes.
pub const PART_BYTES: usize = 1 << 14;
/// No form of a puzzle has more cells: it is nine places for each of 81.
pub const LONGEST_PUZZLE: usize = 729;
/// A square of rows with one of these sides is named as such, if it is not read as a grid.
pub const OTHER_SIDES: [usize; 4] = [8, 12, 16, 25];
/// Those of them that use letters as digits.
pub const LARGER_SIDES: [usize; 3] = [12, 16, 25];
/// A row of such a grid has at least so many plain digits and blanks.
pub const FEWEST_CELLS_IN_LARGER_ROW: usize = 4;

/// Whether so many cells make one of the larger grids.
pub fn is_larger_grid(cells: usize) -> bool {
    LARGER_SIDES.iter().any(|side| side * side == cells)
}
