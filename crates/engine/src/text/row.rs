//! What a row is: a stretch of cells, however they are separated, labelled or framed.

use super::limits::{
    DELIMITERS_IN_A_ROW, FEWEST_CELLS_IN_LARGER_ROW, LARGER_SIDES, LONGEST_ROW_OF_DASHES, MOST_STEP_MARKS, MOST_STRAYS,
    NEARLY_A_GRID, ROW_CELL_PERCENT,
};
use super::symbol::{EMPTY_FIELD, LineAndColumn, PENCILLED, Symbol, text_of};

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// Never empty. It may hold strays.
    pub cells: Vec<Symbol>,
    /// Whether the cells are the fields of a table, where an empty one is a blank.
    pub tabular: bool,
    /// Whether a blank line or a bracket came before it.
    pub after_gap: bool,
    /// Whether a table's rule came after it.
    pub underlined: bool,
}

pub(super) enum Stretch {
    Rows(Vec<Row>),
    Frame,
    /// A frame with a bar between every two cells, as under the header of a Markdown table.
    Rule,
    Prose,
}

pub(super) fn joined(rows: &[Row]) -> Vec<Symbol> {
    rows.iter().flat_map(|row| &row.cells).copied().collect()
}

impl Row {
    pub fn new(cells: Vec<Symbol>) -> Self {
        Self { cells, tabular: false, after_gap: false, underlined: false }
    }

    pub fn line(&self) -> usize {
        self.cells[0].line
    }

    pub fn place(&self) -> LineAndColumn {
        self.cells[0].place()
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn has_digit(&self) -> bool {
        self.cells.iter().any(|cell| cell.digit().is_some())
    }
}

/// Reads a line, or the part of one between brackets.
pub(super) fn read_stretch(symbols: &[Symbol]) -> Stretch {
    if let Some(row) = quoted_row(symbols) {
        return Stretch::Rows(vec![row]);
    }
    let marks: Vec<char> =
        symbols.iter().map(|symbol| symbol.character).filter(|mark| !" \t,;|\">".contains(*mark)).collect();
    let is_drawing = marks.iter().all(|mark| "-=+*.:_~#^".contains(*mark));
    let bars = symbols.iter().filter(|symbol| symbol.character == '|').count();
    if is_drawing
        && bars >= DELIMITERS_IN_A_ROW
        && marks.len() > LONGEST_ROW_OF_DASHES
        && marks.iter().all(|mark| "-:".contains(*mark))
    {
        return Stretch::Rule;
    }
    if is_drawing && marks.iter().any(|&mark| mark != marks[0] || "=+:~^".contains(mark)) {
        return Stretch::Frame;
    }
    if let Some(row) = table_row(symbols).or_else(|| spaces_as_blanks(symbols)) {
        return Stretch::Rows(vec![row]);
    }
    let mut words: Vec<&[Symbol]> = symbols.split(Symbol::is_separator).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        return Stretch::Frame;
    }
    strip_labels(&mut words, symbols);
    if let Some(cells) =
        words.iter().map(|word| one_cell(word)).collect::<Option<Vec<_>>>().filter(|cells| cells.len() == 9)
        && cells.iter().all(Symbol::is_cell)
    {
        return Stretch::Rows(vec![Row::new(cells)]);
    }
    if let Some(row) = marked_pencil_row(&words) {
        return Stretch::Rows(vec![row]);
    }
    let groups: Vec<Vec<Symbol>> = words.iter().map(|word| cells_of(word)).collect();
    let cells = groups.concat();
    let known = cells.iter().filter(|cell| cell.is_cell()).count();
    let is_word = |word: &Vec<Symbol>| {
        word.windows(3).any(|letters| letters.iter().all(|letter| letter.character.is_lowercase() && !letter.is_cell()))
    };
    let is_other_size = LARGER_SIDES.contains(&cells.len()) && known >= FEWEST_CELLS_IN_LARGER_ROW;
    if groups.iter().any(is_word) || (known * 100 < cells.len() * ROW_CELL_PERCENT && !is_other_size) {
        return Stretch::Prose;
    }
    Stretch::Rows(match (groups.len(), cells.len()) {
        // Nine groups of about nine are the rows of a whole grid.
        (9, count)
            if NEARLY_A_GRID.contains(&count)
                && !groups
                    .iter()
                    .all(|group| group.is_sorted_by(|a, b| a.digit().is_some() && a.character < b.character)) =>
        {
            groups.into_iter().map(Row::new).collect()
        }
        (9, 10..) if groups.iter().all(|group| is_pencil_marks(group)) => {
            vec![pencil_row(&groups)]
        }
        _ => vec![Row::new(cells)],
    })
}

/// A line's only string, if it is nine cells, whatever code stands around it.
fn quoted_row(symbols: &[Symbol]) -> Option<Row> {
    let mut strings = symbols.split(|symbol| symbol.character == '"').skip(1).filter(|part| part.len() > 3);
    let cells = strings.next().filter(|cells| cells.len() == 9 && cells.iter().all(Symbol::is_cell))?;
    strings.next().is_none().then(|| Row::new(cells.to_vec()))
}

fn pencil_row(groups: &[Vec<Symbol>]) -> Row {
    Row::new(groups.iter().map(|group| Symbol::pencilled(group).unwrap_or(group[0])).collect())
}

/// Pencil marks among which a post points out a step: `*57`, `56-7`, `a23`.
fn marked_pencil_row(words: &[&[Symbol]]) -> Option<Row> {
    let digits_of = |word: &&[Symbol]| {
        let (digits, marks): (Vec<Symbol>, Vec<Symbol>) = word.iter().partition(|symbol| symbol.digit().is_some());
        let are_step_marks = marks.len() <= MOST_STEP_MARKS && marks.iter().all(|mark| mark.blank() != Some('.'));
        (is_pencil_marks(&digits) && (marks.is_empty() || (are_step_marks && digits.len() > 1))).then_some(digits)
    };
    let length = |words: &[&[Symbol]]| words.iter().map(|word| word.len()).sum::<usize>();
    if words.len() != 9 || length(words) >= *NEARLY_A_GRID.start() {
        return None;
    }
    let groups: Vec<_> = words.iter().map(digits_of).collect::<Option<_>>()?;
    (groups.concat().len() < length(words)).then(|| pencil_row(&groups))
}

fn is_pencil_marks(group: &[Symbol]) -> bool {
    group.iter().filter_map(Symbol::digit).collect::<crate::DigitSet>().len() == group.len()
}

/// What programs write for a blank, and `5.0` for 5, are one cell.
fn one_cell(word: &[Symbol]) -> Option<Symbol> {
    let is_nothing = || {
        ["none", "null", "nil", "nan", "na", "n/a", "undefined", "-1"]
            .contains(&text_of(word).to_ascii_lowercase().as_str())
    };
    match word {
        [symbol] => Some(*symbol),
        [symbol, ..] if word.len() <= 9 && is_nothing() => Some(symbol.as_character(EMPTY_FIELD)),
        [digit, point, zeros @ ..]
            if digit.character.is_ascii_digit()
                && point.character == '.'
                && matches!(text_of(zeros).as_str(), "" | "0" | "00") =>
        {
            Some(*digit)
        }
        _ => None,
    }
}

fn cells_of(word: &[Symbol]) -> Vec<Symbol> {
    // Outside a table, `5.0` may be three cells.
    match one_cell(word) {
        Some(cell) if word[0].character.is_alphabetic() => vec![cell],
        _ => word.to_vec(),
    }
}

/// Drops a label before a row or a whole grid, and a remark after it.
fn strip_labels(words: &mut Vec<&[Symbol]>, symbols: &[Symbol]) {
    let width = |words: &[&[Symbol]]| words.iter().map(|word| cells_of(word).len()).sum::<usize>();
    let is_text =
        |word: &&[Symbol]| cells_of(word).iter().any(|cell| cell.character.is_alphabetic() && !cell.is_cell());
    if matches!(width(words), 9 | 81) {
        return;
    }
    let label = row_label_length(words, symbols);
    let prose = words.iter().take_while(|word| is_text(word)).count();
    for (start, wanted) in [(label, 9), (label, 81), (prose, 81), (prose + 1, 81)] {
        let rest = words.get(start..).unwrap_or_default();
        let length =
            rest.iter().take_while(|word| !is_text(word) && (word.len() > 1 || word[0].character != '#')).count();
        if width(&rest[..length]) == wanted && (start <= label.max(prose) || prose > 0) {
            *words = rest[..length].to_vec();
            return;
        }
    }
}

/// How many words make up `A`, `r3`, `Row 3`, `3.` or `3:` at the start of a line.
fn row_label_length(words: &[&[Symbol]], symbols: &[Symbol]) -> usize {
    let has_colon = || symbols.iter().any(|next| next.column == words[0][0].column + 1 && next.character == ':');
    match text_of(words[0]).to_ascii_lowercase().as_bytes() {
        b"row" | b"line" => 2,
        [b'a'..=b'j'] | [b'r', b'0'..=b'9'] | [b'r', b'o', b'w', b'0'..=b'9'] | [b'0'..=b'9', b'.'] => 1,
        [b'0'..=b'9'] if has_colon() => 1,
        _ => 0,
    }
}

fn trimmed(mut field: &[Symbol]) -> &[Symbol] {
    let is_padding = |symbol: &Symbol| " \t\"".contains(symbol.character);
    while let [first, rest @ ..] = field
        && is_padding(first)
    {
        field = rest;
    }
    while let [rest @ .., last] = field
        && is_padding(last)
    {
        field = rest;
    }
    // Markdown's bold.
    match field {
        [a, b, inner, c, d] if [a, b, c, d].iter().all(|mark| mark.character == '*') => std::slice::from_ref(inner),
        _ => field,
    }
}

/// Cells with a delimiter between each two, so that an empty field is a blank.
fn table_row(symbols: &[Symbol]) -> Option<Row> {
    let count = |delimiter: &char| symbols.iter().filter(|symbol| symbol.character == *delimiter).count();
    let delimiter =
        ['&', '|', ';', ',', '\t'].into_iter().max_by_key(count).filter(|delimiter| count(delimiter) > 0)?;
    let mut fields: Vec<_> = symbols.split(|symbol| symbol.character == delimiter).collect();
    // Where cells are padded, two bars that touch are one heavy bar.
    if delimiter == '|' && fields.iter().filter(|field| field.len() >= 3).count() >= 9 {
        let last = fields.len() - 1;
        let inner = fields[1..last].iter().copied().filter(|field| !field.is_empty());
        fields = [fields[0]].into_iter().chain(inner).chain([fields[last]]).collect();
    }
    let mut fields: Vec<_> = fields.into_iter().map(trimmed).collect();
    if delimiter == '|' {
        // Bars also frame boxes, with no field outside the frame.
        let is_framed = fields[0].is_empty() && fields[fields.len() - 1].is_empty();
        if fields.len() < 9 && !(is_framed && matches!(fields.len() - 2, 4 | 6)) {
            return None;
        }
        if fields.len() != 9 && is_framed {
            fields = fields[1..fields.len() - 1].to_vec();
        }
    }
    let empty = symbols[0].as_character(EMPTY_FIELD);
    let mut cells: Vec<_> =
        fields.iter().map(|field| if field.is_empty() { Some(empty) } else { one_cell(field) }).collect();
    // A row may have a name.
    if cells.len() > 9
        && cells[0].is_none()
        && fields[0][0].character.is_alphabetic()
        && cells[1..].iter().flatten().any(|cell| cell.character != EMPTY_FIELD)
    {
        cells[0] = Some(fields[0][0].as_character('r'));
    }
    // Among digits and empty fields, a field that is no cell is a slip. Read as words, the row would lose its blanks.
    let has = |test: fn(&Symbol) -> bool| cells.iter().flatten().any(test);
    if cells.len() >= 9 && has(|cell| cell.digit().is_some()) && has(|cell| cell.character == EMPTY_FIELD) {
        let is_title = |index, field: &[Symbol]| index == 0 && field[0].character.is_alphabetic();
        for (index, field) in fields.iter().enumerate() {
            if cells[index].is_none() && !is_title(index, field) {
                let stray = field.iter().find(|symbol| !symbol.character.is_ascii_digit());
                cells[index] = Some(stray.map_or(field[0].as_character(PENCILLED), |stray| *stray));
            }
        }
    }
    let cells: Vec<Symbol> = cells.into_iter().collect::<Option<_>>()?;
    let strays = cells.iter().filter(|cell| !cell.is_cell()).count();
    (strays <= MOST_STRAYS).then_some(Row { tabular: true, ..Row::new(cells) })
}

/// Digits and spaces at fixed places: nine characters, or three boxes between bars.
fn spaces_as_blanks(symbols: &[Symbol]) -> Option<Row> {
    if !symbols.iter().all(|symbol| symbol.digit().is_some() || " |".contains(symbol.character)) {
        return None;
    }
    let mut boxes: Vec<_> = symbols.split(|symbol| symbol.character == '|').collect();
    if boxes.len() == 5 && trimmed(boxes[0]).is_empty() && trimmed(boxes[4]).is_empty() {
        boxes = boxes[1..4].to_vec();
    }
    let (start, stride) = match (boxes.len(), boxes[0].len()) {
        (1, 9) | (3, 3) => (0, 1),
        (3, 5) => (0, 2),
        (3, 7) => (1, 2),
        (3, 9) => (1, 3),
        _ => return None,
    };
    let cells: Vec<_> = boxes.iter().flat_map(|part| part.iter().skip(start).step_by(stride)).copied().collect();
    let digits = |symbols: &[Symbol]| symbols.iter().filter_map(Symbol::digit).count();
    let is_regular = boxes.iter().all(|part| part.len() == boxes[0].len()) && digits(&cells) == digits(symbols);
    is_regular.then(|| Row::new(cells))
}
