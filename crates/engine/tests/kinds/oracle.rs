//! A plain backtracker. It knows a puzzle only by its JSON, and shares no code with the engine.

use ninefold_engine::{Setup, text::Fields};
use serde_json::Value;

struct Group {
    cells: Vec<usize>,
    sum: usize,
}

struct Search {
    side: usize,
    values: Vec<usize>,
    groups: Vec<Group>,
    groups_of: Vec<Vec<usize>>,
    found: Vec<String>,
}

fn groups(json: &Value, side: usize) -> Vec<Group> {
    let (height, width) = (side.isqrt(), side / side.isqrt());
    let all = |label: &dyn Fn(usize) -> usize| -> Vec<Vec<usize>> {
        (0..side).map(|wanted| (0..side * side).filter(|&cell| label(cell) == wanted).collect()).collect()
    };
    let mut houses = [all(&|cell| cell / side), all(&|cell| cell % side)].concat();
    houses.extend(match json["regions"].as_str() {
        Some(letters) => all(&|cell| usize::from(letters.as_bytes()[cell] - b'A')),
        None => all(&|cell| cell / side / height * height + cell % side / width),
    });
    if json["diagonals"] == true {
        houses.extend([(0..side).map(|i| i * (side + 1)).collect(), (1..=side).map(|i| i * (side - 1)).collect()]);
    }
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let cage = |cage: &Value| Group {
        cells: cage["cells"].as_array().unwrap().iter().map(number).collect(),
        sum: number(&cage["sum"]),
    };
    let houses = houses.into_iter().map(|cells| Group { cells, sum: side * (side + 1) / 2 });
    houses.chain(json["cages"].as_array().into_iter().flatten().map(cage)).collect()
}

impl Search {
    /// The digits that repeat none, and leave each sum within reach.
    fn allowed(&self, cell: usize) -> Vec<usize> {
        let mut allowed: Vec<usize> = (1..=self.side).collect();
        for Group { cells, sum } in self.groups_of[cell].iter().map(|&group| &self.groups[group]) {
            let (mut taken, mut total, mut open) = (0, 0, 0);
            for value in cells.iter().filter(|&&other| other != cell).map(|&other| self.values[other]) {
                (taken, total, open) = (taken | 1 << value, total + value, open + usize::from(value == 0));
            }
            let least = open * (open + 1) / 2;
            let reach = total + least..=total + open * (self.side + 1) - least;
            allowed.retain(|digit| {
                taken >> digit & 1 == 0 && sum.checked_sub(*digit).is_some_and(|rest| reach.contains(&rest))
            });
        }
        allowed
    }

    fn extend(&mut self, tries: &mut usize) -> Option<()> {
        *tries = tries.checked_sub(1)?;
        let open = (0..self.values.len()).filter(|&cell| self.values[cell] == 0);
        let Some((cell, digits)) = open.map(|cell| (cell, self.allowed(cell))).min_by_key(|(_, digits)| digits.len())
        else {
            self.found.push(self.values.iter().map(|&value| &"0123456789ABCDEFG"[value..=value]).collect());
            return Some(());
        };
        for digit in digits {
            if self.found.len() < 2 {
                self.values[cell] = digit;
                self.extend(tries)?;
                self.values[cell] = 0;
            }
        }
        Some(())
    }
}

/// Up to two solutions, unless that takes more than so many tries.
pub fn solutions(setup: &Setup, mut tries: usize) -> Option<Vec<String>> {
    let json = serde_json::to_value(Fields::of(setup)).unwrap();
    let values: Vec<_> =
        json["puzzle"].as_str().unwrap().chars().map(|cell| cell.to_digit(17).unwrap_or(0) as usize).collect();
    let side = values.len().isqrt();
    let groups = groups(&json, side);
    let groups_of = (0..values.len())
        .map(|cell| (0..groups.len()).filter(|&group| groups[group].cells.contains(&cell)).collect())
        .collect();
    let mut search = Search { side, values, groups, groups_of, found: Vec::new() };
    if (0..side * side).all(|cell| search.values[cell] == 0 || search.allowed(cell).contains(&search.values[cell])) {
        search.extend(&mut tries)?;
    }
    Some(search.found)
}
