//! So many lines in which a digit is confined to as many crossing lines, apart from any fins.

use super::Wanted;
use super::combinations::{bits, find_narrow_rows, transposed};
use crate::CellSet;
use crate::logic::Technique::{FinnedJellyfish, FinnedSwordfish, FinnedXWing, Jellyfish, Swordfish, XWing};
use crate::logic::{Step, Technique, position::Position, proof::Proof};

pub fn plain(position: &Position, size: usize, wanted: Wanted) -> Option<Step> {
    let (technique, tenths) = [(XWing, 32), (Swordfish, 38), (Jellyfish, 52)][size - 2];
    find(position, size, 0, technique, tenths, wanted)
}

pub fn finned(position: &Position, size: usize, wanted: Wanted) -> Option<Step> {
    // Fins share a box with a cover line, which leaves them two lines at most.
    find(position, size, 2, [FinnedXWing, FinnedSwordfish, FinnedJellyfish][size - 2], 0, wanted)
}

fn find(
    position: &Position,
    size: usize,
    fin_lines: usize,
    technique: Technique,
    tenths: u8,
    wanted: Wanted,
) -> Option<Step> {
    position.focus.digits.iter().find_map(|digit| {
        let places = position.places(digit);
        let rows = places.by_row();
        let (across, down) = (position.geometry().rows(), position.geometry().columns());
        [(rows, across, down), (transposed(rows), down, across)].into_iter().find_map(|(table, bases, covers)| {
            let (base_line, cover_line) = (|line: usize| bases[line], |line: usize| covers[line]);
            find_narrow_rows(table, size, size + fin_lines, &mut |base, touched| {
                let in_base = places & bits(base).map(base_line).collect::<CellSet>();
                let mut covers = submasks(touched).filter(|cover| cover.count_ones() as usize == size);
                covers.find_map(|cover| {
                    let in_cover: CellSet = bits(cover).map(cover_line).collect();
                    let fins = in_base - in_cover;
                    if fins.is_empty() != (fin_lines == 0) {
                        return None;
                    }
                    let eliminations =
                        position.candidates((in_cover - in_base) & position.geometry().common_peers(fins), digit);
                    Step::removing(position, technique, tenths, eliminations, || Proof::Fish {
                        digit,
                        base: bits(base).map(base_line).collect(),
                        cover: bits(cover).map(cover_line).collect(),
                        fins,
                    })
                    .filter(wanted)
                })
            })
        })
    })
}

fn submasks(mask: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(mask), move |&part| Some(part.checked_sub(1)? & mask))
}
