//! Tables and emphasis in HTML, forum code and LaTeX.

use super::limits::FEWEST_BRACKETED_CELLS;
use super::symbol::rubbed_out;

const EMPHASIS_TAGS: [&str; 11] = ["b", "i", "u", "em", "strong", "span", "font", "color", "size", "pre", "code"];
const LATEX_EMPHASIS: [&str; 4] = ["\\textbf{", "\\mathbf{", "\\textit{", "\\emph{"];

/// Where the first of `names`, such as `table` or `/table`, opens, in either kind of bracket.
pub(super) fn find_tag(text: &str, names: &[&str]) -> Option<usize> {
    let is_there =
        |&(start, _): &(usize, &str)| names.iter().any(|name| name_of(&text[start + 1..]).eq_ignore_ascii_case(name));
    text.match_indices(['<', '[']).find(is_there).map(|(start, _)| start)
}

/// How often a line gives a column by its number, as in `<y>3</y>`, `"col": 3` or `column="3"`.
pub(super) fn count_columns_named(text: &str) -> usize {
    let names_one = |&(place, _): &(usize, &str)| {
        let key =
            text[..place].trim_end_matches(['"', '\'']).rsplit(|before: char| !before.is_ascii_alphabetic()).next();
        ["y", "col", "column"].iter().any(|name| key.is_some_and(|key| key.eq_ignore_ascii_case(name)))
            && text[place + 1..].trim_start_matches([' ', '"']).starts_with(|next: char| next.is_ascii_digit())
    };
    text.match_indices(['>', ':', '=']).filter(names_one).count()
}

fn name_of(tag: &str) -> &str {
    let is_past_name =
        |&(place, character): &(usize, char)| !(character.is_ascii_alphanumeric() || (place, character) == (0, '/'));
    &tag[..tag.char_indices().find(is_past_name).map_or(tag.len(), |(place, _)| place)]
}

/// Each tag, without its brackets, with the text that follows it.
fn tags(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split(['<', '[']).skip(1).map(|part| part.split_once(['>', ']']).unwrap_or((part, "")))
}

/// A table's rows as tab-separated lines, each with the number of line breaks before it. `None` for
/// a table that only lays out a page.
pub(super) fn table_rows(table: &str) -> Option<Vec<(usize, String)>> {
    let (mut rows, mut breaks) = (Vec::<(usize, Vec<String>)>::new(), 0);
    for (tag, text) in tags(table) {
        let name = name_of(tag).to_ascii_lowercase();
        match (name.as_str(), rows.last_mut()) {
            ("tr", _) => rows.push((breaks, Vec::new())),
            ("td" | "th", Some((_, cells))) => cells.push(String::new()),
            _ => {}
        }
        if let Some(cell) = rows.last_mut().and_then(|(_, cells)| cells.last_mut()) {
            cell.push_str(if name == "input" { value_of(tag) } else { "" });
            cell.extend(without_entities(text).split_whitespace());
        }
        breaks += tag.matches('\n').count() + text.matches('\n').count();
    }
    let has_grid = rows.iter().any(|(_, cells)| cells.len() >= FEWEST_BRACKETED_CELLS);
    has_grid.then(|| rows.into_iter().map(|(breaks, cells)| (breaks, cells.join("\t"))).collect())
}

fn value_of(tag: &str) -> &str {
    let value = tag
        .split_whitespace()
        .find_map(|attribute| attribute.strip_prefix("value=").or(attribute.strip_prefix("VALUE=")));
    value.unwrap_or_default().trim_matches(['"', '\'', '/'])
}

/// In a grid, a named entity is some kind of space or placeholder.
fn without_entities(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (entity, rest) = part.split_once(';').unwrap_or(("", part));
        let code = match entity.strip_prefix("#x") {
            Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16).ok(),
            None => entity.strip_prefix('#').and_then(|decimal| decimal.parse().ok()),
        };
        plain.extend(code.and_then(char::from_u32).into_iter().chain(rest.chars()));
    }
    plain
}

/// A line without the markup that only decorates its cells. What is left keeps its columns.
pub(super) fn undecorated(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(['<', '[', '\\']) {
        plain.push_str(&rest[..start]);
        rest = &rest[start..];
        let (replacement, length) = decoration(rest).unwrap_or((rest[..1].to_owned(), 1));
        plain.push_str(&replacement);
        rest = &rest[length..];
    }
    plain.push_str(rest);
    // LaTeX's sudoku package ends each row with a full stop.
    if plain.trim_start().starts_with('|') && plain.matches('|').count() == 10 && plain.trim_end().ends_with("|.") {
        plain.truncate(plain.trim_end().len() - 1);
    }
    plain
}

/// What takes the place of the decoration that `text` starts with, and how many bytes that has.
fn decoration(text: &str) -> Option<(String, usize)> {
    if text.starts_with("\\hline") {
        return Some((rubbed_out("\\hline"), "\\hline".len()));
    }
    if let Some(command) = LATEX_EMPHASIS.iter().find(|command| text.starts_with(*command)) {
        let cell = text[command.len()..].strip_prefix(|cell: char| cell.is_ascii_digit())?.strip_prefix('}');
        let length = text.len() - cell?.len();
        return Some((rubbed_out(command) + &text[command.len()..length - 1] + &rubbed_out("}"), length));
    }
    let name = name_of(text.strip_prefix(['<', '['])?).trim_start_matches('/').to_ascii_lowercase();
    let is_break = name == "br";
    if !is_break && !EMPHASIS_TAGS.contains(&name.as_str()) {
        return None;
    }
    let end = 1 + text[1..].find(['<', '[', '>', ']'])?;
    let tag = text.get(..=end).filter(|tag| tag.ends_with(['>', ']']))?;
    // A tag may carry a whole puzzle as an attribute.
    let has_puzzle = tag.matches(|character: char| character.is_ascii_digit() || character == '.').count() >= 81;
    (!has_puzzle).then(|| (if is_break { "  ".to_owned() } else { rubbed_out(tag) }, tag.len()))
}
