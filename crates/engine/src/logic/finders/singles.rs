use super::Wanted;
use crate::logic::{Step, Technique, position::Position, proof::Proof};

pub fn last_cell(position: &Position, wanted: Wanted) -> Option<Step> {
    position.houses().find_map(|house| {
        let cell = (position.open() & house).only()?;
        let single = cell.with(position.options(cell).only()?);
        Some(Step::placing(position, Technique::LastCell, 10, single, Proof::HiddenSingle(single, house)))
            .filter(wanted)
    })
}

pub fn hidden(position: &Position, wanted: Wanted) -> Option<Step> {
    position.houses().find_map(|house| {
        let tenths = if house.is_block() { 12 } else { 15 };
        let step = |single| {
            Step::placing(position, Technique::HiddenSingle, tenths, single, Proof::HiddenSingle(single, house))
        };
        position.hidden_singles(house).map(step).find(wanted)
    })
}

pub fn naked(position: &Position, wanted: Wanted) -> Option<Step> {
    position.open().iter().find_map(|cell| {
        let single = cell.with(position.options(cell).only()?);
        Some(Step::placing(position, Technique::NakedSingle, 23, single, Proof::NakedSingle(single))).filter(wanted)
    })
}

/// Places every hidden single, and those that follow, without the cost of recording steps.
pub fn fill_hidden(position: &mut Position) {
    let mut changed = position.open();
    while !changed.is_empty() && !position.is_solved() {
        let changed_before = std::mem::take(&mut changed);
        for index in 0..position.geometry().houses.len() {
            let house = position.geometry().houses[index];
            if !(changed_before | changed).meets(house.cells()) || !position.open().meets(house.cells()) {
                continue;
            }
            for digit in position.lone_digits(house).iter() {
                if let Some(cell) = (position.places(digit) & house).only() {
                    changed |= position.changed_by(cell.with(digit));
                    position.place(cell.with(digit));
                }
            }
        }
    }
}

/// Places every hidden and naked single, and those that follow, without recording steps.
pub fn fill_all(position: &mut Position) {
    let mut before = None;
    while before != Some(position.open()) {
        fill_hidden(position);
        before = Some(position.open());
        for cell in position.open().iter() {
            if let Some(digit) = position.options(cell).only() {
                position.place(cell.with(digit));
            }
        }
    }
}
