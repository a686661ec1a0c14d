//! Text in lz-string's base64, or in its variant for addresses.

use crate::text::{Form, Problem};
use percent_encoding::percent_decode_str;

/// In characters. The largest puzzles that people set have a tenth of this.
pub const LONGEST_UNPACKED: usize = 500_000;

pub fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

/// What the start of a text holds. The packing has a mark of its own for its end.
pub fn unpack(text: &str, form: Form) -> Result<String, Problem> {
    let usual = |byte| match byte {
        b' ' => b'+',
        b'-' => b'/',
        byte => byte,
    };
    let packed: String =
        percent_decode_str(text).map(usual).take_while(|byte| value_of(*byte).is_some()).map(char::from).collect();
    if unpacked_length(&packed).ok_or(Problem::Damaged(form))? > LONGEST_UNPACKED {
        return Err(Problem::TooLarge);
    }
    lz_str::decompress_from_base64(&packed).map(|units| String::from_utf16_lossy(&units)).ok_or(Problem::Damaged(form))
}

fn value_of(letter: u8) -> Option<usize> {
    Some(usize::from(match letter {
        b'A'..=b'Z' => letter - b'A',
        b'a'..=b'z' => letter - b'a' + 26,
        b'0'..=b'9' => letter - b'0' + 52,
        b'+' => 62,
        b'/' => 63,
        _ => return None,
    }))
}

/// The length, as far as the limit. lz-str has none, and a link of 20 KB can unpack to 50 MB.
///
/// Each code stands for a new letter, for the end, or for an earlier phrase. It also adds a phrase, which is one letter
/// longer than the last.
fn unpacked_length(packed: &str) -> Option<usize> {
    let values = packed.bytes().filter_map(value_of);
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |bit| value >> bit & 1));
    let mut take = |count: u32| (0..count).try_fold(0, |code, bit| Some(code | bits.next()? << bit));
    let (mut phrases, mut last, mut total) = (vec![0; 3], None::<usize>, 0);
    while total <= LONGEST_UNPACKED {
        let length = match take(phrases.len().ilog2() + 1)? {
            letter @ (0 | 1) => {
                take(8 << letter)?;
                phrases.push(1);
                1
            }
            2 => break,
            next if next == phrases.len() => last? + 1,
            earlier => *phrases.get(earlier)?,
        };
        phrases.extend(last.replace(length).map(|last| last + 1));
        total += length;
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_length_is_known_beforehand_and_a_long_one_is_refused() {
        for text in ["a", "aaaaaaaaaaaa", "{\"Fraπ\": \"😀\"}", &"sudoku 123 ".repeat(999)] {
            assert_eq!(unpacked_length(&pack(text)), Some(text.encode_utf16().count()));
            assert_eq!(unpack(&(pack(text) + " and so on"), Form::Fpuzzles).as_deref(), Ok(text));
        }
        assert!(unpack(&pack(&" ".repeat(LONGEST_UNPACKED)), Form::Fpuzzles).is_ok());
        assert_eq!(unpack(&pack(&" ".repeat(LONGEST_UNPACKED + 1)), Form::Fpuzzles), Err(Problem::TooLarge));
    }
}
