//! A Killer's cages, from their outlines or tints, and their sums.

use super::edge::{Edge, join};
use super::{FAINTEST_CLUE, PLAIN, Sight, TINT_GAP};
use crate::ranking::best_first;
use crate::reading::{SURE, SeenSum, has_one_solution};
use crate::{cut::View, network, patch::Patch};
use ninefold_engine::{Cell, CellMap, CellSet, Clue, Grid, Layout, Rule, Size, Sum};

const SUM_SIDE: usize = 32;
/// How much of a cell's cut is looked at for a sum. `train/camera.py` has the same.
const SUM_SHARE: f32 = 50.0 / 88.0;
/// The network's outputs are the tens, then this one for no sum, and then the units.
const NO_SUM: usize = 5;
const HIGHEST_SUM: usize = 49;
/// Another reading of a sum is tried if it has these odds. The total then rules out nearly all, so they can be low.
const LEAST_ODDS: f32 = 1e-5;
const MOST_OPTIONS: usize = 40;
const MOST_TRIES: usize = 6;
const SETTLED_FROM: f32 = 0.2;

/// What may be in a cell's corner.
#[derive(Clone, Default)]
struct Corner {
    has_sum: f32,
    /// The chance of each sum, if there is one.
    chances: Vec<f32>,
}

#[derive(Clone)]
struct Cage {
    cells: CellSet,
    first: Cell,
    /// Of each sum that so many cells can have.
    chances: Vec<f32>,
    sum: SeenSum,
}

#[derive(Clone)]
pub struct Cages {
    all: Vec<Cage>,
    size: Size,
    are_outlined: bool,
}

impl Corner {
    fn read(view: View, cell: Cell) -> Self {
        let seen =
            network::SUMS.run(&Patch::whole(SUM_SIDE, view.greys(cell, SUM_SIDE, SUM_SHARE)).ink(FAINTEST_CLUE, true));
        let [any, tens, units] = [&seen[..=NO_SUM], &seen[..NO_SUM], &seen[NO_SUM + 1..]].map(network::chances);
        Self {
            has_sum: 1.0 - any[NO_SUM],
            chances: (0..=HIGHEST_SUM).map(|sum| tens[sum / 10] * units[sum % 10]).collect(),
        }
    }
}

impl Cages {
    pub(super) fn read(view: View, all: &[Edge], sights: &CellMap<Sight>) -> Option<Self> {
        let size = view.size();
        // An outline is on both sides of an edge, unless one of the cells is in no cage.
        let outline = |&Edge { cells: [a, b], .. }: &Edge| {
            let [own, other] = if a.row() == b.row() {
                [sights[a].sides[1], sights[b].sides[3]]
            } else {
                [sights[a].sides[2], sights[b].sides[0]]
            };
            0.7 * own.max(other) + 0.3 * own.min(other)
        };
        let tint = |edge: &Edge| edge.tint_step - TINT_GAP;
        let borders = |strength: &dyn Fn(&Edge) -> f32| all.iter().filter(|edge| strength(edge) > PLAIN / 2.0).count();
        let are_outlined = borders(&outline) > all.len() / 6;
        let strength: &dyn Fn(&Edge) -> f32 = if are_outlined { &outline } else { &tint };
        if size.is_large() || (!are_outlined && borders(&tint) < all.len() / 3) {
            return None;
        }
        let corners: Vec<_> = size.cells().iter().map(|cell| Corner::read(view, cell)).collect();
        let corner = |cell| &corners[size.place(cell)];
        // A sum stands in a cage's first cell. Elsewhere, it is a pencil mark.
        let has_sum = |cells: CellSet| cells.first().is_some_and(|first| corner(first).has_sum > 0.5);
        let is_whole = borders(strength) > all.len() / 3;
        let groups = join(size.cells(), all, strength, |strength, [a, b]| {
            let later = if a.first() < b.first() { b } else { a };
            let lacks_sum = later.first().is_some_and(|first| corner(first).has_sum < 0.05);
            let limit = if has_sum(later) {
                -2.0 * PLAIN
            } else if lacks_sum && is_whole {
                2.0 * PLAIN
            } else {
                0.0
            };
            strength < limit && ((a | b).len() <= size.side() || !is_whole)
        });
        let cage = |&cells: &CellSet| {
            let first = cells.first().filter(|_| cells.len() <= size.side() && (is_whole || has_sum(cells)))?;
            let agreement = |edge: &Edge| {
                network::chance(strength(edge) * if edge.is_border_of(cells) { 1.0 } else { -1.0 } + PLAIN)
            };
            let own = all.iter().filter(|edge| edge.cells.iter().any(|&cell| cells.contains(cell)));
            Cage::new(cells, corner(first), size, own.map(agreement).fold(1.0, f32::min))
        };
        let cages = Self { all: groups.iter().filter_map(cage).collect(), size, are_outlined };
        let plain = cages.all.iter().filter(|cage| has_sum(cage.cells) && cage.sum.confidence > 0.5).count();
        let sums_inside =
            size.cells().iter().filter(|&cell| corner(cell).has_sum > 0.5).count().saturating_sub(cages.all.len());
        let has_shapes = cages.all.len() <= size.cell_count() * 3 / 4;
        (has_shapes && plain > cages.all.len() / 2 && plain >= 3 && (are_outlined || sums_inside < plain))
            .then_some(cages)
    }

    pub fn are_outlined(&self) -> bool {
        self.are_outlined
    }

    pub fn sum_in(&self, cell: Cell) -> Option<SeenSum> {
        self.all.iter().find(|cage| cage.first == cell).map(|cage| cage.sum)
    }

    pub fn sure_count(&self) -> usize {
        self.all.iter().filter(|cage| !cage.sum.is_doubtful()).count()
    }

    pub fn added_to(&self, layout: &Layout) -> Layout {
        let clues = self.all.iter().map(|cage| Clue::new(Rule::CAGES, cage.cells, Some(cage.sum.total)));
        clues.fold(layout.clone(), |layout, clue| layout.clone().with(clue).unwrap_or(layout))
    }

    /// How much the sums are short of the whole grid's, which is 405 in 9×9. It is 0 if some cells have no cage.
    fn shortfall(&self) -> isize {
        let total: usize = self.all.iter().map(|cage| cage.sum.total).sum();
        if self.is_whole() { (self.size.side() * self.size.house_sum()) as isize - total as isize } else { 0 }
    }

    /// The likeliest reading with one or two other sums that has the right total and one solution, unless this one has.
    pub fn repaired(self, layout: &Layout, givens: Grid) -> Self {
        let is_puzzle = |cages: &Self| cages.shortfall() == 0 && has_one_solution(&cages.added_to(layout), givens);
        if is_puzzle(&self) {
            return self.confirmed();
        }
        let mut options = Vec::new();
        for (place, Cage { chances, sum, .. }) in self.all.iter().enumerate() {
            let others = chances.iter().enumerate().filter(|&(total, _)| total != sum.total);
            options.extend(
                others
                    .map(|(total, chance)| (place, total, chance / chances[sum.total]))
                    .filter(|option| option.2 >= LEAST_ODDS),
            );
        }
        let mut options = best_first(options, |&(.., odds)| odds);
        options.truncate(MOST_OPTIONS);
        let mut readings = Vec::new();
        for (index, first) in options.iter().enumerate() {
            let seconds = options[..index].iter().filter(|second| second.0 != first.0).map(Some).chain([None]);
            readings.extend(seconds.map(|second| [Some(first), second].into_iter().flatten().collect::<Vec<_>>()));
        }
        let odds = |changes: &Vec<&(usize, usize, f32)>| changes.iter().map(|change| change.2).product::<f32>();
        let changed =
            best_first(readings, odds).into_iter().filter(|changes| odds(changes) >= LEAST_ODDS).map(|changes| {
                let mut cages = self.clone();
                changes.into_iter().for_each(|&(place, total, _)| cages.all[place].sum.total = total);
                cages
            });
        let found = changed.filter(|cages| cages.shortfall() == 0).take(MOST_TRIES).find(is_puzzle);
        found.map_or(self, Self::confirmed)
    }

    /// One wrong sum would have spoilt the total, so a small doubt is settled.
    fn confirmed(mut self) -> Self {
        let is_whole = self.is_whole();
        for Cage { sum, .. } in self.all.iter_mut().filter(|cage| is_whole && cage.sum.confidence > SETTLED_FROM) {
            sum.confidence = sum.confidence.max(SURE);
        }
        self
    }

    fn is_whole(&self) -> bool {
        self.all.iter().map(|cage| cage.cells).collect::<CellSet>() == self.size.cells()
    }
}

impl Cage {
    fn new(cells: CellSet, corner: &Corner, size: Size, chance_of_outline: f32) -> Option<Self> {
        let can_be = |total| !Sum::new(total, cells).combinations(size).is_empty();
        let chances: Vec<_> = corner
            .chances
            .iter()
            .enumerate()
            .map(|(total, &chance)| if can_be(total) { chance.max(1e-9) } else { 0.0 })
            .collect();
        let total =
            (0..chances.len()).filter(|&total| can_be(total)).max_by(|&a, &b| chances[a].total_cmp(&chances[b]))?;
        let sum = SeenSum { total, likeliest: total, confidence: chances[total] * corner.has_sum * chance_of_outline };
        Some(Self { cells, first: cells.first()?, chances, sum })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninefold_engine::{Level, Recipe, Rules, Variant};

    #[test]
    fn the_total_and_the_one_solution_choose_among_doubtful_sums() {
        let puzzle =
            Recipe::level(Level::Medium).with_variant(Variant::new(Rules::KILLER, Size::Nine)).generate(1, 0).unwrap();
        let sums = puzzle.layout().sums();
        // The chance of a cage's own sum, and of the one below it.
        let repaired = |doubts: [[f32; 2]; 2]| {
            let mut doubts = doubts.into_iter();
            let cage = |sum: &Sum| {
                let mut chances = vec![0.0; HIGHEST_SUM + 1];
                let doubt = Some(sum).filter(|sum| sum.cells.len() == 3 && sum.total > 7).and_then(|_| doubts.next());
                [chances[sum.total], chances[sum.total - 1]] = doubt.unwrap_or([1.0, 0.0]);
                Cage::new(sum.cells, &Corner { has_sum: 1.0, chances }, Size::Nine, 1.0)
            };
            let cages = Cages { all: sums.iter().filter_map(cage).collect(), size: Size::Nine, are_outlined: true };
            let cages = cages.repaired(&Layout::CLASSIC, *puzzle.givens());
            (
                cages.added_to(&Layout::CLASSIC) == *puzzle.layout(),
                cages.all.iter().filter(|cage| cage.sum.is_repaired()).count(),
            )
        };
        assert_eq!(repaired([[0.6, 0.4], [0.01, 0.99]]), (true, 1));
        assert_eq!(repaired([[0.3, 0.7], [0.1, 0.9]]), (true, 2));
        assert_eq!(repaired([[1.0, 0.0], [0.0, 1.0]]), (false, 0));
    }
}
