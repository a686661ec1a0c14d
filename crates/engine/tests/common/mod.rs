//! Plain reference solvers that share no code with the engine.

use ninefold_engine::Grid;

pub type Values = [usize; 81];

pub fn values(grid: &Grid) -> Values {
    let text = grid.to_string();
    std::array::from_fn(|index| char::from(text.as_bytes()[index]).to_digit(10).unwrap_or(0) as usize)
}

pub fn houses() -> Vec<[usize; 9]> {
    let each =
        |cell: fn(usize, usize) -> usize| (0..9).map(move |house| std::array::from_fn(|place| cell(house, place)));
    let boxes = each(|house, place| house / 3 * 27 + house % 3 * 3 + place / 3 * 9 + place % 3);
    boxes.chain(each(|house, place| house * 9 + place)).chain(each(|house, place| place * 9 + house)).collect()
}

/// Bit `d` is set if no other cell of the cell's houses holds `d`.
pub fn allowed(values: &Values, cell: usize) -> u16 {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let peers = (0..9).flat_map(|i| [row * 9 + i, i * 9 + column, corner + i / 3 * 9 + i % 3]);
    peers.filter(|&peer| peer != cell).fold(0b11_1111_1110, |mask, peer| mask & !(1 << values[peer]))
}

/// The number of solutions, up to `limit`, by backtracking.
pub fn count_solutions(grid: &Grid, limit: usize) -> usize {
    fn search(values: &mut Values, limit: usize) -> usize {
        let open = (0..81).filter(|&cell| values[cell] == 0);
        let Some(cell) = open.min_by_key(|&cell| allowed(values, cell).count_ones()) else { return 1 };
        let mut count = 0;
        for digit in 1..=9 {
            if count < limit && allowed(values, cell) >> digit & 1 == 1 {
                values[cell] = digit;
                count += search(values, limit - count);
                values[cell] = 0;
            }
        }
        count
    }
    let mut values = values(grid);
    let is_legal = (0..81).all(|cell| values[cell] == 0 || allowed(&values, cell) >> values[cell] & 1 == 1);
    if is_legal { search(&mut values, limit) } else { 0 }
}

/// Whether the techniques of Easy (0), Medium (1) or Hard (2) finish the puzzle.
pub fn is_finished_by(grid: &Grid, level: usize) -> bool {
    let (mut values, houses) = (values(grid), houses());
    let mut removed = [0_u16; 81];
    loop {
        let before = (values, removed);
        let options: [u16; 81] =
            std::array::from_fn(|cell| if values[cell] == 0 { allowed(&values, cell) & !removed[cell] } else { 0 });
        let union = |cells: &[usize]| cells.iter().fold(0, |mask, &cell| mask | options[cell]);
        for house in &houses {
            for chosen in (1..512_u16).filter(|chosen| chosen.count_ones() <= if level == 2 { 3 } else { 1 }) {
                let (inside, outside): (Vec<usize>, Vec<usize>) = house
                    .iter()
                    .partition(|&&cell| chosen >> house.iter().position(|&other| other == cell).unwrap() & 1 == 1);
                if inside.iter().any(|&cell| options[cell] == 0) {
                    continue;
                }
                let (naked, hidden) = (union(&inside), union(&inside) & !union(&outside));
                if hidden.count_ones() as usize == inside.len() {
                    inside.iter().for_each(|&cell| removed[cell] |= !hidden);
                }
                if level == 2 && naked.count_ones() as usize == inside.len() {
                    outside.iter().for_each(|&cell| removed[cell] |= naked);
                }
                let single = if level >= 1 && naked.count_ones() == 1 { naked } else { hidden };
                if let ([cell], 1) = (&inside[..], single.count_ones()) {
                    values[*cell] = single.trailing_zeros() as usize;
                }
            }
            for other in houses.iter().filter(|_| level == 2) {
                let (shared, rest): (Vec<usize>, Vec<usize>) = house.iter().partition(|cell| other.contains(cell));
                other
                    .iter()
                    .filter(|cell| !house.contains(cell))
                    .for_each(|&cell| removed[cell] |= union(&shared) & !union(&rest));
            }
        }
        if (values, removed) == before {
            return !values.contains(&0);
        }
    }
}
