//! The scenes of fish, colouring, sets of cells, rectangles and leftovers.

use super::{Diagram, Scene};
use crate::logic::explain::Role;
use crate::logic::proof::{Escape, Proof};
use crate::logic::{Step, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet, House, HouseKind};
use ninefold_text::{StepText, t};

impl Step {
    pub(super) fn fish_scenes(&self, digit: Digit, base: &[House], fins: CellSet) -> Vec<Scene> {
        let (digit, lines) = (&self.say(digit), &if base[0].kind() == HouseKind::Row { "rows" } else { "columns" });
        let fish = t(StepText::DrawnFish { lines, digit, count: &base.len() });
        if fins.is_empty() {
            return vec![self.ending(fish)];
        }
        vec![
            self.on_proof(format!("{} {fish}", t(StepText::DrawnFinAside))),
            self.ending(t(StepText::DrawnFin { digit })),
        ]
    }

    pub(super) fn colouring_scenes(&self, digits: DigitSet, has_clash: bool) -> Vec<Scene> {
        let (all, either) = (&self.say_all(digits), &self.say_any(digits));
        let (colours, outcome) = match digits.only() {
            None => (StepText::DrawnRemotePair { either }, StepText::DrawnRemotePairEnds { digits: all }),
            Some(_) if has_clash => (StepText::DrawnColours { digit: all }, StepText::DrawnColourClash),
            Some(_) => (StepText::DrawnColours { digit: all }, StepText::DrawnColourTrap),
        };
        vec![self.on_proof(t(colours)), self.ending(t(outcome))]
    }

    /// A scene for each set, in which the earlier ones are shaded.
    fn set_scenes(&self, sets: &[CellSet]) -> Vec<Scene> {
        let scene = |(place, &set): (usize, &CellSet)| {
            let mut diagram = Diagram { area: sets[..place].iter().copied().collect(), ..Diagram::default() };
            diagram.pattern(self.position.candidates(set, DigitSet::ALL), Role::Pattern);
            let digits = self.digits_in(set);
            let text = match set.len() {
                1 => t(StepText::DrawnCellIs { digits: &self.say_any(digits) }),
                count => t(StepText::DrawnAlmostLocked { count: &count, digits: &self.say_all(digits) }),
            };
            self.scene(text, diagram)
        };
        sets.iter().enumerate().map(scene).collect()
    }

    pub(super) fn almost_locked_scenes(&self, sets: [CellSet; 2], linking: DigitSet) -> Vec<Scene> {
        let target = &self.say_all(self.removed_digits());
        if let Some(pivot) = self.pivot() {
            let options = self.position.options(pivot);
            let [first, second] = &[linking, options - linking - self.removed_digits()].map(|own| self.say_all(own));
            return vec![
                self.on_proof(t(StepText::DrawnWing { digits: &self.say_any(options), first, second, target })),
                self.ending(t(StepText::DrawnWingEnds { target })),
            ];
        }
        let outcome = match linking.only() {
            Some(link) => t(StepText::DrawnOneLink { link: &self.say(link), target }),
            None => t(StepText::DrawnTwoLinks { links: &self.say_all(linking) }),
        };
        [self.set_scenes(&sets), vec![self.ending(outcome)]].concat()
    }

    pub(super) fn almost_locked_wing_scenes(&self, pivot: CellSet, wings: &[(CellSet, Digit); 2]) -> Vec<Scene> {
        let ([x, y], target) = (&wings.map(|(_, digit)| self.say(digit)), &self.say_all(self.removed_digits()));
        let mut scenes = self.set_scenes(&[pivot, wings[0].0, wings[1].0]);
        scenes.push(self.on_proof(t(StepText::DrawnAlmostLockedWing { x, y })));
        scenes.push(self.ending(t(StepText::DrawnWingEnds { target })));
        scenes
    }

    pub(super) fn sue_de_coq_scenes(&self, core: CellSet, [in_box, in_line]: &[(CellSet, House); 2]) -> Vec<Scene> {
        let (count, block, line) =
            (&(core | in_box.0 | in_line.0).len(), &self.within(&in_box.1), &self.within(&in_line.1));
        vec![
            self.on_proof(t(StepText::DrawnSueDeCoq { count, block, line })),
            self.ending(t(StepText::DrawnSueDeCoqEnds)),
        ]
    }

    pub(super) fn deadly_scenes(&self, cells: CellSet, guardians: &[Candidate], escape: &Escape) -> Vec<Scene> {
        let extras: DigitSet = guardians.iter().map(|guardian| guardian.digit).collect();
        let (pair, digits) = (&self.say_all(self.digits_in(cells) - extras), &self.say_any(extras));
        let danger = match self.technique {
            Technique::Bug => StepText::DrawnGrave,
            Technique::AvoidableRectangle => StepText::DrawnAvoidable,
            _ => StepText::DrawnDeadly { digits: pair },
        };
        let outcome = match escape {
            Escape::OneCell => t(StepText::DrawnEscapeCell { digits }),
            Escape::OneDigit => t(StepText::DrawnEscapeDigit { digit: digits }),
            Escape::Subset { house, digits: held, .. } => {
                t(StepText::DrawnEscapeSubset { within: &self.within(house), held: &self.say_all(*held) })
            }
            Escape::LockedDigit { house, digit } => {
                t(StepText::DrawnEscapeLocked { within: &self.within(house), digit: &self.say(*digit) })
            }
        };
        let pattern = Proof::Deadly { cells, guardians: guardians.to_vec(), escape: Escape::OneCell };
        vec![self.scene(t(danger), self.drawing_of(&pattern)), self.ending(outcome)]
    }

    pub(super) fn leftover_scenes(&self, lines: &[House], lacking: CellSet) -> Vec<Scene> {
        let side = &if lines.iter().any(|line| line.cells().meets(lacking)) { "inside" } else { "outside" };
        vec![
            self.on_proof(t(StepText::DrawnLeftovers)),
            self.ending(t(StepText::DrawnLeftoverLacks { side, digits: &self.say_any(self.removed_digits()) })),
        ]
    }
}
