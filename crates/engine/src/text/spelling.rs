//! The ways in which programs spell a small number: `5.000e+00`, `05`, `5,0`, `Some(5)`.

use super::limits::DELIMITERS_IN_A_ROW;
use super::symbol::rubbed_out;

/// The line with each cell as one digit, if it is a row of such numbers. What is left keeps its columns.
pub(super) fn with_plain_digits(text: &str) -> String {
    let text = unwrapped(text);
    let has_decimal_commas = text.contains([';', '\t']);
    let is_delimiter = |character: char| {
        character.is_whitespace() || ";|&[](){}\"'".contains(character) || (character == ',' && !has_decimal_commas)
    };
    let fields = || text.split_inclusive(is_delimiter).map(|field| (field, field.trim_end_matches(is_delimiter)));
    let has_digit = |word: &&str| word.contains(|character: char| character.is_ascii_digit()) && *word != "-1";
    let numbers = || fields().map(|(_, word)| word).filter(has_digit);
    let has_nine_fields = numbers().count() >= 9 || text.matches([',', ';', '\t']).count() >= DELIMITERS_IN_A_ROW;
    // Fewer, or beside a larger number, they may be packed cells: `005 000 003`.
    if !numbers().all(|word| digit_of(word).is_some()) || !has_nine_fields {
        return text;
    }
    let plain = |(field, word): (&str, &str)| match digit_of(word) {
        Some(digit) => format!("{digit}{}{}", rubbed_out(&word[1..]), &field[word.len()..]),
        None => field.to_owned(),
    };
    fields().map(plain).collect()
}

fn digit_of(word: &str) -> Option<u8> {
    if let [digit @ b'0'..=b'9'] = word.as_bytes() {
        return Some(digit - b'0');
    }
    let number: f64 = word.trim_end_matches(['f', 'L']).replace(',', ".").parse().ok()?;
    (0..=9).find(|&digit| f64::from(digit) == number)
}

/// Takes a digit out of a call such as `Some(5)` or `np.int64(5)`.
fn unwrapped(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for part in text.split_inclusive(')') {
        let call = part.strip_suffix(')').and_then(|call| call.rsplit_once('('));
        let Some((before, argument)) = call.filter(|(_, argument)| digit_of(argument).is_some()) else {
            plain.push_str(part);
            continue;
        };
        let start =
            before.trim_end_matches(|character: char| character.is_ascii_alphanumeric() || "._:".contains(character));
        let name = &before[start.len()..];
        if name.len() > 1 && name.starts_with(char::is_alphabetic) {
            plain.extend([start, &rubbed_out(name), &rubbed_out("("), argument, &rubbed_out(")")]);
        } else {
            plain.push_str(part);
        }
    }
    plain
}
