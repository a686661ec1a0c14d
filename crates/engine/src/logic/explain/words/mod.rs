//! A step in words that need no drawing: they name each cell.

mod forcing;
mod patterns;
mod sums;

use crate::logic::proof::{Escape, Proof, StrongLink};
use crate::logic::{Step, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet, House};
use ninefold_text::{StepText, Text, all_of, any_of, t};

impl Step {
    /// Where to look, without giving the step away.
    pub fn nudge(&self) -> String {
        match &self.proof {
            Proof::HiddenSingle(_, house)
            | Proof::Locked { base: house, .. }
            | Proof::Subset { house, .. }
            | Proof::CommonPeers(_, house) => t(StepText::LookWithin { within: &self.within(house) }),
            Proof::NakedSingle(candidate) | Proof::ClueSingle(candidate, _) | Proof::Guess(candidate) => {
                t(StepText::LookAtCell { row: &(candidate.cell.row() + 1), column: &(candidate.cell.column() + 1) })
            }
            Proof::Fish { digit, .. } | Proof::StrongLinks { digit, .. } => {
                t(StepText::LookAtDigit { digit: &self.say(*digit) })
            }
            Proof::Colours { digits, .. } if digits.len() == 1 => {
                t(StepText::LookAtDigit { digit: &self.say_all(*digits) })
            }
            Proof::Sum(sum, _) => t(StepText::LookAtCage { total: &sum.total }),
            Proof::Limits(limits, _) => t(StepText::LookAtClue { rule: &self.clue_of(*limits).rule }),
            Proof::Equation(equation) => {
                t(StepText::AddUp { houses: &House::list(&equation.houses(self.position.geometry())) })
            }
            Proof::Leftovers { lines, .. } => t(StepText::LookAt { place: &House::list(lines) }),
            _ => t(StepText::LookAtCells { count: self.focus().len(), cells: &all_of(self.focus()) }),
        }
    }

    /// The whole argument, about this very position, ending in what to do.
    pub fn explanation(&self) -> String {
        let sentences = self.links_through_clues().into_iter().chain(self.argument()).chain([self.conclusion()]);
        sentences.collect::<Vec<_>>().join(" ")
    }

    /// The explanation, in which [a long net](Step::is_long) is only outlined.
    pub fn summary(&self) -> String {
        match &self.proof {
            Proof::Net(case) if self.is_long() => {
                let (cell, digit) = (&case.assumed.cell, &self.say(case.assumed.digit));
                [t(StepText::Nested { cell, digit, count: case.inner_count() }), self.conclusion()].join(" ")
            }
            _ => self.explanation(),
        }
    }

    pub(in crate::logic::explain) fn say(&self, digit: Digit) -> String {
        self.symbols.of(digit)
    }

    pub(in crate::logic::explain) fn say_all(&self, digits: DigitSet) -> String {
        all_of(digits.iter().map(|digit| self.say(digit)))
    }

    pub(in crate::logic::explain) fn say_any(&self, digits: DigitSet) -> String {
        any_of(digits.iter().map(|digit| self.say(digit)))
    }

    fn say_candidate(&self, Candidate { cell, digit }: Candidate) -> String {
        t(Text::Candidate { digit: &self.say(digit), cell: &cell })
    }

    /// What to do, without the reason.
    pub fn conclusion(&self) -> String {
        if let Some(Candidate { cell, digit }) = &self.placement {
            return t(StepText::Put { digit: &self.say(*digit), cell });
        }
        let removed_from =
            |digit| self.eliminations.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for digit in self.position.digits() {
            let from: CellSet = removed_from(digit);
            match groups.iter_mut().find(|(known, _)| *known == from) {
                Some((_, group)) => *group |= digit,
                None if !from.is_empty() => groups.push((from, digit.into())),
                None => {}
            }
        }
        let removal = |(from, group)| t(StepText::Removal { digits: &self.say_all(group), cells: &all_of(from) });
        let removals = groups.into_iter().map(removal);
        let removals = removals.reduce(|start, last| t(Text::ListSemicolon { start: &start, last: &last }));
        t(StepText::Remove { removals: &removals.unwrap_or_default() })
    }

    fn argument(&self) -> Vec<String> {
        let sentence = match &self.proof {
            Proof::HiddenSingle(Candidate { cell, digit }, house) if self.technique == Technique::LastCell => {
                t(StepText::LastCell { cell, house, digit: &self.say(*digit) })
            }
            Proof::HiddenSingle(Candidate { cell, digit }, house) => {
                t(StepText::HiddenSingle { house, cell, digit: &self.say(*digit) })
            }
            Proof::NakedSingle(Candidate { cell, digit }) => {
                t(StepText::NakedSingle { digit: &self.say(*digit), cell })
            }
            Proof::Locked { digit, base, cover } => t(StepText::Locked {
                base,
                digit: &self.say(*digit),
                cover,
                cells: &any_of(self.position.places(*digit) & *base),
            }),
            Proof::Subset { house, cells, digits, hidden } => {
                let (cells, digits) = (&all_of(*cells), &self.say_all(*digits));
                t(if *hidden {
                    StepText::HiddenSubset { house, digits, cells }
                } else {
                    StepText::NakedSubset { cells, digits, house }
                })
            }
            Proof::Fish { digit, base, cover, fins } => fish(&self.say(*digit), base, cover, *fins),
            Proof::Guess(_) => t(StepText::Guess),
            Proof::CommonPeers(digit, house) => {
                let cells = &any_of(self.position.places(*digit) & *house);
                t(StepText::CommonPeers { house, digit: &self.say(*digit), cells })
            }
            Proof::Leftovers { lines, sides, lacking } => {
                let ([inside, outside], lacking) = (&sides.map(all_of), &all_of(*lacking));
                let digits = &self.say_any(self.removed_digits());
                let lines = &House::list(lines);
                t(match sides[0].len() {
                    1 => StepText::OneLeftover { lines, inside, outside, lacking, digits },
                    _ => StepText::Leftovers { lines, inside, outside, lacking, digits },
                })
            }
            Proof::Limits(limits, proof) => return self.limits_argument(*limits, proof, false),
            Proof::ClueSingle(single, left) => return self.single_argument(*single, *left, &single.cell.to_string()),
            Proof::Sum(sum, proof) => return self.sum_argument(sum, *proof),
            Proof::Equation(equation) => return self.equation_argument(equation),
            Proof::StrongLinks { digit, links } => return strong_links(&self.say(*digit), links),
            Proof::AlmostLocked { sets, linking } => return self.almost_locked(*sets, *linking),
            Proof::Deadly { cells, guardians, escape } => return self.deadly(*cells, guardians, escape),
            Proof::Chain { nodes, closed } => return self.chain(nodes, *closed),
            Proof::Contradiction(inferences) => return self.contradiction(inferences),
            Proof::Cases { house, branches } => return self.cases(*house, branches),
            Proof::Colours { digits, sides, clash, .. } => return self.colours(*digits, *sides, *clash),
            Proof::Rectangle(corners, inferences) => {
                return [self.case_by_chain(inferences), vec![self.swappable(corners)]].concat();
            }
            Proof::SueDeCoq { core, wings } => return self.sue_de_coq(*core, wings),
            Proof::AlmostLockedWing { pivot, wings } => return self.almost_locked_wing(*pivot, wings),
            Proof::Grouped(links) => return self.grouped(links),
            Proof::Net(case) => return self.net_argument(case),
        };
        vec![sentence]
    }

    fn chain(&self, nodes: &[Candidate], closed: bool) -> Vec<String> {
        let (first, last) = (&nodes[0], &nodes[nodes.len() - 1]);
        let mut sentences = Vec::new();
        if self.technique == Technique::WWing {
            sentences.push(t(StepText::Twins { first: &first.cell, last: &last.cell }));
        }
        let links = nodes.chunks_exact(2).enumerate();
        sentences.extend(links.map(|(index, pair)| self.strong_link(index, pair[0], pair[1])));
        let [first_end, last_end] = &[*first, *last].map(|end| self.say_candidate(end));
        sentences.push(t(if first == last {
            StepText::ChainContradicts
        } else if closed {
            StepText::ChainLoops
        } else {
            StepText::ChainEnds { first: first_end, last: last_end }
        }));
        sentences
    }

    /// The house in which these are a digit's only two places. A link within a cell has none.
    pub(in crate::logic::explain) fn house_of_link(&self, from: Candidate, to: Candidate) -> Option<House> {
        let ends = CellSet::of(from.cell) | to.cell;
        let mut houses = self.position.geometry().shared_houses(ends);
        houses.find(|&house| from.cell != to.cell && self.position.places(from.digit) & house == ends)
    }

    fn strong_link(&self, index: usize, from @ Candidate { cell, digit }: Candidate, forced: Candidate) -> String {
        let link = &link_keyword(index);
        match self.house_of_link(from, forced) {
            Some(house) => t(StepText::ChainInHouse {
                link,
                cell: &cell,
                digit: &self.say(digit),
                other: &forced.cell,
                house: &house,
            }),
            None => {
                t(StepText::ChainInCell { link, cell: &cell, digit: &self.say(digit), other: &self.say(forced.digit) })
            }
        }
    }

    pub(in crate::logic::explain) fn digits_in(&self, set: CellSet) -> DigitSet {
        set.iter().map(|cell| self.position.options(cell)).collect()
    }

    fn almost_locked_set(&self, set: CellSet) -> String {
        match set.only() {
            Some(cell) => t(StepText::CellIs { cell: &cell, digits: &self.say_any(self.digits_in(set)) }),
            None => t(StepText::AlmostLocked { cells: &all_of(set), digits: &self.say_all(self.digits_in(set)) }),
        }
    }

    fn almost_locked(&self, [body, tip]: [CellSet; 2], linking: DigitSet) -> Vec<String> {
        let shared = (self.digits_in(body) & self.digits_in(tip)) - linking;
        let target = &self.say_all(shared & self.removed_digits());
        let describe = |set| self.almost_locked_set(set);
        if body.len() == 2 && tip.len() == 1 {
            let holding =
                |set: CellSet, digits| set.iter().filter(move |&cell| self.position.options(cell).meets(digits));
            let pivot: CellSet = holding(body, linking).collect();
            let forces = |wing| {
                t(StepText::Wing { digits: &self.say_any(self.digits_in(wing) - shared), wing: &all_of(wing), target })
            };
            let outcome = t(StepText::OneOf { cells: &all_of(holding(body | tip, shared)), digit: target });
            return vec![describe(pivot), forces(tip), forces(body - pivot), outcome];
        }
        let outcome = match linking.only() {
            Some(link) => t(StepText::OneLink { link: &self.say(link), target }),
            None => t(StepText::TwoLinks { links: &self.say_all(linking) }),
        };
        vec![describe(body), describe(tip), outcome]
    }

    fn deadly(&self, pattern: CellSet, guardians: &[Candidate], escape: &Escape) -> Vec<String> {
        let extras: DigitSet = guardians.iter().map(|guardian| guardian.digit).collect();
        let guarded: CellSet = guardians.iter().map(|guardian| guardian.cell).collect();
        let (guardians, cells, digits) = (
            &all_of(guardians.iter().map(|&guardian| self.say_candidate(guardian))),
            &all_of(guarded),
            &self.say_any(extras),
        );
        let danger = if self.technique == Technique::Bug {
            t(StepText::Grave { guardians })
        } else if self.technique == Technique::AvoidableRectangle {
            self.avoidable(pattern, guardians)
        } else {
            t(StepText::Deadly {
                guardians,
                cells: &all_of(pattern),
                digits: &self.say_all(self.digits_in(pattern) - extras),
            })
        };
        let outcome = match escape {
            Escape::OneCell => t(StepText::EscapeCell { cell: cells, digits }),
            Escape::OneDigit => t(StepText::OneOf { cells, digit: digits }),
            Escape::Subset { house, cells: others, digits: held } => {
                t(StepText::EscapeSubset { cells, digits, others: &all_of(*others), held: &self.say_all(*held), house })
            }
            Escape::LockedDigit { house, digit } => {
                t(StepText::EscapeLocked { house, digit: &self.say(*digit), cells })
            }
        };
        vec![danger, outcome]
    }
}

/// A chain's first link is supposed, and the others follow.
pub(in crate::logic::explain) const fn link_keyword(index: usize) -> &'static str {
    if index == 0 { "first" } else { "next" }
}

fn fish(digit: &String, base: &[House], cover: &[House], fins: CellSet) -> String {
    let (base, cover) = (&all_of(base), &all_of(cover));
    if fins.is_empty() {
        t(StepText::Fish { base, digit, cover })
    } else {
        t(StepText::FinnedFish { base, digit, cover, fins: &all_of(fins) })
    }
}

fn strong_links(digit: &String, links: &[StrongLink]) -> Vec<String> {
    let sentence = |(index, StrongLink { house, ends }): (usize, &StrongLink)| {
        let [from, to] = &ends.map(any_of);
        t(if index == 0 {
            StepText::FirstLink { digit, from, house, to }
        } else {
            StepText::NextLink { from, house, to }
        })
    };
    let (first, last) = (&any_of(links[0].ends[0]), &any_of(links[links.len() - 1].ends[1]));
    links.iter().enumerate().map(sentence).chain([t(StepText::LinkEnds { digit, first, last })]).collect()
}
