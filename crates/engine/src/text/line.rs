//! Splits a line into whole puzzles, rows and prose.

use super::limits::{
    DELIMITERS_IN_A_ROW, FEWEST_BRACKETED_CELLS, FEWEST_CELLS_IN_CODE, LONG_RUN, RUN_CELL_PERCENT, SHORTEST_SPLIT_PART,
    is_larger_grid,
};
use super::markup::undecorated;
use super::packed::from_candidates;
use super::row::{Row, Stretch, read_stretch};
use super::spelling::with_plain_digits;
use super::symbol::{LineAndColumn, Symbol, commonest, keeps_rules, symbols, text_of};
use crate::{Candidate, DigitSet, Size};

pub(super) enum Piece {
    /// A long run of cells. It need not have 81.
    Run(Vec<Symbol>),
    Row(Row),
    /// A blank line or a bracket: rows on either side may belong to different grids.
    Gap,
    /// A rule with a bar between every two cells.
    Rule,
    /// A move in a saved game.
    Entry(Candidate),
    /// Words, in lower case.
    Prose(String),
}

pub(super) fn plain_symbols(text: &str, start: LineAndColumn) -> Vec<Symbol> {
    // In source code, rows may share one string.
    symbols(&with_plain_digits(&undecorated(text).replace("\\n", "  ")), start)
}

pub(super) fn pieces(symbols: &mut Vec<Symbol>) -> Vec<Piece> {
    let text = text_of(symbols);
    if text.trim_matches(' ').is_empty() {
        return vec![Piece::Gap];
    }
    if is_saved_move(text.trim()) {
        return saved_entry(text.trim()).map(Piece::Entry).into_iter().collect();
    }
    if text.contains("://") {
        blank_out_link_syntax(symbols);
    }
    let runs = long_runs(symbols);
    if !runs.is_empty() {
        return runs.into_iter().map(Piece::Run).collect();
    }
    let small = small_runs(symbols);
    if !small.is_empty() {
        return small.into_iter().map(Piece::Run).collect();
    }
    // Some programs draw the bars between boxes with `!`.
    if matches!(text.matches('!').count(), 2 | 4) {
        symbols.iter_mut().filter(|symbol| symbol.character == '!').for_each(|symbol| symbol.character = '|');
    }
    if let Some(row) = cells_in_brackets(symbols) {
        return vec![Piece::Row(row)];
    }
    let has_brackets = symbols.iter().any(is_bracket);
    if has_brackets {
        let comment = symbols
            .windows(2)
            .position(|pair| matches!([pair[0].character, pair[1].character], [' ', '#'] | ['/', '/']));
        symbols.truncate(comment.unwrap_or(symbols.len()));
    }
    let mut pieces = Vec::new();
    for (index, stretch) in symbols.split(is_bracket).enumerate() {
        if index > 0 {
            pieces.push(Piece::Gap);
        }
        // Beside a bracket, a comma joins lists and a lone number is a size or a label.
        let content = stretch.iter().filter(|symbol| !symbol.is_separator()).count();
        if has_brackets
            && content <= 1
            && stretch.iter().filter(|symbol| symbol.character == ',').count() < DELIMITERS_IN_A_ROW
        {
            continue;
        }
        match read_stretch(stretch) {
            Stretch::Rows(rows) => pieces.extend(rows.into_iter().map(Piece::Row)),
            Stretch::Frame => {}
            Stretch::Rule => pieces.push(Piece::Rule),
            Stretch::Prose => pieces.push(Piece::Prose(text_of(stretch).to_ascii_lowercase())),
        }
    }
    // Code around a row, such as `vec!`, does not end its grid.
    if pieces.iter().filter(|piece| matches!(piece, Piece::Row(row) if row.width() >= FEWEST_CELLS_IN_CODE)).count()
        == 1
    {
        pieces.retain(|piece| !matches!(piece, Piece::Prose(_)));
    }
    pieces
}

fn is_bracket(symbol: &Symbol) -> bool {
    "[](){}".contains(symbol.character)
}

/// `[5][3][ ]…`: each cell in brackets of its own.
fn cells_in_brackets(symbols: &[Symbol]) -> Option<Row> {
    let is_cell = |part: &&[Symbol]| part[0].character == '[' && part[2].character == ']' && !is_bracket(&part[1]);
    let cells: Vec<_> = symbols.windows(3).filter(is_cell).map(|part| part[1]).collect();
    (cells.len() >= FEWEST_BRACKETED_CELLS).then(|| Row::new(cells))
}

/// `#` also numbers puzzles and marks blanks, so a comment has a word or nothing after it.
pub(super) fn is_comment(symbols: &[Symbol]) -> bool {
    let text = text_of(symbols);
    let text = text.trim_start();
    let words = text.trim_start_matches(['#', ' ']);
    text.starts_with("//")
        || text.starts_with('%')
        || (text.starts_with('#') && (text.trim_end() == "#" || words.starts_with(char::is_alphabetic)))
}

/// Simple Sudoku lists a game's moves under its givens: `I` enters and `E` excludes, then a cell and a digit.
fn is_saved_move(text: &str) -> bool {
    text.strip_prefix(['I', 'E'])
        .is_some_and(|rest| (3..=5).contains(&rest.len()) && rest.bytes().all(|byte| byte.is_ascii_digit()))
}

fn saved_entry(text: &str) -> Option<Candidate> {
    let (cell, digit) = text.strip_prefix('I')?.split_at(2);
    Some(Size::Nine.cell(cell.parse().ok()?)?.with(Size::Nine.digit(digit.parse::<u8>().ok()?)?))
}

fn blank_out_link_syntax(symbols: &mut [Symbol]) {
    // A full stop after a link ends the sentence, though the link's blanks be dots.
    for word in symbols.split_mut(|symbol| symbol.is_separator()) {
        if let [cells @ .., last] = word
            && last.character == '.'
            && cells.iter().rev().take_while(|symbol| matches!(symbol.character, '0'..='9' | '.')).count() == 81
        {
            last.character = ' ';
        }
    }
    let mut escaped = 0;
    for symbol in symbols {
        if symbol.character == '%' {
            escaped = 3;
        }
        if escaped > 0 || "?#".contains(symbol.character) {
            symbol.character = '/';
        }
        escaped = usize::saturating_sub(escaped, 1);
    }
}

fn long_runs(symbols: &[Symbol]) -> Vec<Vec<Symbol>> {
    let words: Vec<_> = symbols.split(|symbol| symbol.is_separator() && symbol.character != '+').collect();
    let run = |(place, word): (usize, &&[Symbol])| {
        if word.len() < LONG_RUN {
            return None;
        }
        let joined = |first: usize| rejoined(words.get(first)?, words.get(first + 1)?);
        from_candidates(word)
            .or_else(|| joined(place))
            .or_else(|| joined(place.checked_sub(1)?))
            .or_else(|| run_of(word))
    };
    words.iter().enumerate().filter_map(run).collect()
}

/// One-line 4×4 and 6×6 puzzles among other words. A lone one is a row, since it may be part of a wrapped grid.
fn small_runs(symbols: &[Symbol]) -> Vec<Vec<Symbol>> {
    let words = || symbols.split(Symbol::is_separator).filter(|word| !word.is_empty());
    let runs = words().filter(|word| keeps_rules(word));
    if words().nth(1).is_some() { runs.map(<[Symbol]>::to_vec).collect() } else { Vec::new() }
}

/// Forums and mail programs break a long word with a space.
fn rejoined(first: &[Symbol], second: &[Symbol]) -> Option<Vec<Symbol>> {
    let is_part = |part: &[Symbol]| {
        part.iter().all(Symbol::is_cell) && (part.len() >= SHORTEST_SPLIT_PART || text_of(part).contains(".."))
    };
    (first.len() + second.len() == 81 && is_part(first) && is_part(second)).then(|| [first, second].concat())
}

fn run_of(word: &[Symbol]) -> Option<Vec<Symbol>> {
    // Within a name or an address, 81 digits in a row stand out by themselves.
    let digits = word.split(|symbol| !symbol.character.is_ascii_digit()).find(|digits| digits.len() == 81);
    if let Some(digits) = digits
        && word.iter().filter(|symbol| !symbol.is_cell()).count() > 1
    {
        return Some(digits.to_vec());
    }
    let is_blank = |symbol: &Symbol| symbol.blank().map(|_| symbol.character);
    let blank = commonest(word.iter(), is_blank);
    let mut cells = Vec::new();
    let mut symbols = word.iter().peekable();
    while let Some(symbol) = symbols.next() {
        // In saved games, `+5` is a digit that the player placed.
        let entry = symbols.next_if(|next| symbol.character == '+' && next.digit().is_some()).and_then(Symbol::digit);
        cells.push(match entry {
            Some(_) => symbol.as_character(blank.unwrap_or('.')).holding(entry, DigitSet::EMPTY),
            None => *symbol,
        });
    }
    // A full stop or emphasis around a puzzle is not a cell, unless it is the puzzle's own blank.
    let is_inner = |symbol: &Symbol| symbol.character.is_alphanumeric() || Some(symbol.character) == blank;
    let (start, end) = (cells.iter().position(is_inner)?, cells.iter().rposition(is_inner)?);
    if end - start == 80 {
        cells = cells[start..=end].to_vec();
    }
    let is_rule =
        cells.iter().all(|cell| !cell.character.is_ascii_digit()) && (cells.len() != 81 || blank != Some('.'));
    let known = cells.iter().filter(|cell| cell.is_cell()).count();
    let is_other_size = is_larger_grid(cells.len()) && known * 2 > cells.len();
    (!is_rule && (known * 100 >= cells.len() * RUN_CELL_PERCENT || is_other_size)).then_some(cells)
}
