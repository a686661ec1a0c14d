//! Solving in Explainer's order. That starts again from the simplest technique after every step, so each finder is
//! pointed at only what has changed since it last found nothing.

use super::candidates::Candidates;
use super::finders::{ANY, singles, templates};
use super::position::{Focus, Position};
use super::{
    Step,
    fill::{Settled, fill_medium},
    ladder,
};
use crate::{CellSet, Digit, DigitSet, HouseKind};

/// In tenths: the highest rating of a hidden single, of a naked one, and of any step in a Medium Killer.
const HIDDEN_SINGLES: u8 = 15;
const ALL_SINGLES: u8 = 23;
const HIGHEST_MEDIUM: u8 = 24;
/// From here on, a pattern in one digit takes longer to look for than that digit's templates.
const COSTLY: u8 = 32;

/// Shows `observe` each step, apart from simple ones that can no longer raise the rating. Gives up, with false, where
/// no step is rated `ceiling` or lower.
pub(super) fn rate(mut position: Position, ceiling: u8, observe: &mut dyn FnMut(&Step)) -> bool {
    let (mut memory, mut settled, mut highest) = (Memory::new(&position), Settled::default(), 0);
    while !position.is_solved() {
        let Some(step) = memory.next_step(&mut position, ceiling) else { return false };
        observe(&step);
        step.apply(&mut position);
        highest = step.tenths.max(highest);
        if !position.geometry().has_only_peers() {
            if step.tenths >= HIGHEST_MEDIUM {
                fill_medium(&mut position, &mut settled);
            }
        } else if highest >= ALL_SINGLES {
            singles::fill_all(&mut position);
        } else if highest >= HIDDEN_SINGLES {
            singles::fill_hidden(&mut position);
        }
    }
    true
}

struct Memory {
    last_seen: Candidates,
    /// For each rung, what has changed since it found nothing.
    unsearched: [Focus; ladder::RATING.len()],
    /// For each digit, its places when its templates were last tried, and whether they left one out.
    templates: [(CellSet, bool); Digit::MOST],
    /// A subset in one extra house can leave a single in another, so these cells never count as unchanged.
    extras: CellSet,
}

impl Memory {
    fn new(position: &Position) -> Self {
        Self {
            last_seen: position.all_candidates(),
            unsearched: [Focus::all(position.geometry().size); _],
            templates: Default::default(),
            extras: position.houses().filter(|house| house.kind() == HouseKind::Extra).collect(),
        }
    }

    fn next_step(&mut self, position: &mut Position, ceiling: u8) -> Option<Step> {
        let lost = std::mem::replace(&mut self.last_seen, position.all_candidates()) - self.last_seen;
        let digits: DigitSet = position.digits().iter().filter(|&digit| !lost.of(digit).is_empty()).collect();
        let cells = lost.0.into_iter().collect::<CellSet>() | self.extras;
        for unsearched in &mut self.unsearched {
            *unsearched = Focus { digits: unsearched.digits | digits, cells: unsearched.cells | cells };
        }
        let mut promising = None;
        for (rung, &(lowest, find)) in ladder::RATING.iter().enumerate().take_while(|(_, rung)| rung.0 <= ceiling) {
            position.focus = self.unsearched[rung];
            if lowest >= COSTLY {
                position.focus.digits &= *promising.get_or_insert_with(|| self.digits_with_dead_places(position));
            }
            let found = find(position, ANY);
            position.focus = Focus::all(position.geometry().size);
            match found {
                Some(step) => return (step.tenths <= ceiling).then_some(step),
                None => self.unsearched[rung] = Focus::default(),
            }
        }
        None
    }

    fn digits_with_dead_places(&mut self, position: &Position) -> DigitSet {
        let has_one = |digit: &Digit| {
            let (places, known) = (position.places(*digit), &mut self.templates[digit.index()]);
            if known.0 != places {
                *known = (places, templates::leave_one_out(position.geometry(), places));
            }
            known.1
        };
        position.digits().iter().filter(has_one).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Puzzle, Recipe, Rules, Size, Variant};

    fn hard_puzzles() -> impl Iterator<Item = Puzzle> {
        let of_kind = |kind| Recipe::level(Level::Expert).with_variant(Variant::new(kind, Size::Nine));
        let recipes =
            [Recipe::level(Level::Master), of_kind(Rules::DIAGONAL), of_kind(Rules::JIGSAW), of_kind(Rules::KILLER)];
        let generated =
            recipes.into_iter().flat_map(|recipe| (0..8).map(move |index| recipe.generate(3, index).unwrap()));
        generated.chain((0..150).map(Puzzle::minimal))
    }

    #[test]
    fn remembering_finds_the_steps_that_starting_afresh_does() {
        let effect = |step: &Step| (step.technique, step.tenths, step.placement, step.eliminations.clone());
        for puzzle in hard_puzzles() {
            let mut position = Position::of(&puzzle);
            let mut memory = Memory::new(&position);
            while !position.is_solved() {
                let afresh = ladder::RATING.iter().find_map(|(_, find)| find(&position, ANY));
                let remembering = memory.next_step(&mut position, u8::MAX);
                assert_eq!(remembering.as_ref().map(effect), afresh.as_ref().map(effect), "{}", puzzle.setup());
                let Some(step) = afresh else { break };
                step.apply(&mut position);
            }
        }
    }

    #[test]
    fn a_puzzle_is_rated_as_its_grade_says_and_not_otherwise() {
        let graded: Vec<_> = hard_puzzles().map(|puzzle| (puzzle.clone(), puzzle.grade())).collect();
        for pair in graded.windows(2).filter(|pair| pair[0].1.solved_by_logic) {
            let ((puzzle, own), (_, other)) = (&pair[0], &pair[1]);
            assert!(puzzle.is_rated(own.rating));
            assert_eq!(puzzle.is_rated(other.rating), own.rating == other.rating);
        }
    }
}
