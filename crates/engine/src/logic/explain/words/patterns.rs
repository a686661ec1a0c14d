//! Colouring, rectangles with a history, trios of sets and grouped chains, in words.

use super::link_keyword;
use crate::logic::Step;
use crate::logic::proof::{Group, GroupLink};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use ninefold_text::{StepText, Text, all_of, any_of, t};

impl Step {
    pub(super) fn colours(&self, digits: DigitSet, sides: [CellSet; 2], clash: Option<[Cell; 2]>) -> Vec<String> {
        let [first, second] = &sides.map(all_of);
        let Some(digit) = digits.only() else {
            let (digits, either) = (&self.say_all(digits), &self.say_any(digits));
            return vec![t(StepText::RemotePair { digits, first, second }), t(StepText::RemotePairEnds { either })];
        };
        let digit = &self.say(digit);
        let outcome = match &clash {
            Some([one, other]) => StepText::ColourClash { one, other, digit },
            None => StepText::ColourTrap { digit },
        };
        vec![t(StepText::Colours { digit, first, second }), t(outcome)]
    }

    pub(super) fn swappable(&self, corners: &[Candidate; 4]) -> String {
        let cells: CellSet = corners.iter().map(|corner| corner.cell).collect();
        let digits = &self.say_all(corners.iter().map(|corner| corner.digit).collect());
        t(StepText::Swappable { cells: &all_of(cells), digits })
    }

    pub(super) fn avoidable(&self, cells: CellSet, guardians: &String) -> String {
        let solved = &all_of(cells - self.position.open());
        t(StepText::Avoidable { solved, guardians, cells: &all_of(cells) })
    }

    pub(super) fn sue_de_coq(&self, core: CellSet, wings: &[(CellSet, House); 2]) -> Vec<String> {
        let cells = core | wings[0].0 | wings[1].0;
        let digits = &self.say_all(self.digits_in(cells));
        let wing = |(wing, house): &(CellSet, House)| {
            t(StepText::SueDeCoqWing { digits: &self.say_all(self.digits_in(*wing)), house })
        };
        vec![
            t(StepText::SueDeCoq { count: &cells.len(), cells: &all_of(cells), digits }),
            wing(&wings[0]),
            wing(&wings[1]),
            t(StepText::SueDeCoqEnds),
        ]
    }

    pub(super) fn almost_locked_wing(&self, pivot: CellSet, wings: &[(CellSet, Digit); 2]) -> Vec<String> {
        let target = &self.say_all(self.removed_digits());
        let [x, y] = &wings.map(|(_, digit)| self.say(digit));
        vec![
            self.almost_locked_set(pivot),
            self.almost_locked_set(wings[0].0),
            self.almost_locked_set(wings[1].0),
            t(StepText::AlmostLockedWing { x, y, target }),
        ]
    }

    pub(super) fn grouped(&self, links: &[GroupLink]) -> Vec<String> {
        let sentence = |(index, GroupLink { house, ends: [from, to] }): (usize, &GroupLink)| {
            let (digit, cells) = (&self.say(from.digit), &any_of(from.cells));
            let link = &link_keyword(index);
            match house {
                Some(house) => t(StepText::ChainInGroups { link, digit, from: cells, house, to: &any_of(to.cells) }),
                None => t(StepText::ChainInCell { link, cell: cells, digit, other: &self.say(to.digit) }),
            }
        };
        let end = |Group { cells, digit }| t(Text::Candidate { digit: &self.say(digit), cell: &any_of(cells) });
        let (first, last) = (&end(links[0].ends[0]), &end(links[links.len() - 1].ends[1]));
        links.iter().enumerate().map(sentence).chain([t(StepText::ChainEnds { first, last })]).collect()
    }
}
