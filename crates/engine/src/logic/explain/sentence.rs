use super::forcing;
use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::logic::step::{Escape, Proof, StrongLink};
use crate::logic::{Step, Technique};
use ninefold_text::{Text, all_of, any_of, t};

impl Step {
    /// Where to look, without giving the step away.
    pub fn nudge(&self) -> String {
        match &self.proof {
            Proof::HiddenSingle(_, house) | Proof::Locked { base: house, .. } | Proof::Subset { house, .. } => {
                t(Text::StepLookAt { place: house })
            }
            Proof::NakedSingle(candidate) | Proof::Guess(candidate) => {
                t(Text::StepLookAt { place: &candidate.cell.spelled_out() })
            }
            Proof::Fish { digit, .. } | Proof::StrongLinks { digit, .. } => t(Text::StepLookAtDigit { digit }),
            _ => t(Text::StepLookAt { place: &all_of(self.focus()) }),
        }
    }

    /// The whole argument, about this very position, ending in what to do.
    pub fn explanation(&self) -> String {
        let mut sentences = self.argument();
        sentences.push(self.conclusion());
        sentences.join(" ")
    }

    fn conclusion(&self) -> String {
        if let Some(Candidate { cell, digit }) = &self.placement {
            return t(Text::StepPut { digit, cell });
        }
        let removed_from =
            |digit| self.eliminations.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for digit in Digit::all() {
            let from: CellSet = removed_from(digit);
            match groups.iter_mut().find(|(known, _)| *known == from) {
                Some((_, group)) => *group |= digit,
                None if !from.is_empty() => groups.push((from, digit.into())),
                None => {}
            }
        }
        let removal = |(from, group)| t(Text::StepRemoval { digits: &all_of::<Digit>(group), cells: &all_of(from) });
        let removals = groups.into_iter().map(removal);
        let removals = removals.reduce(|start, last| t(Text::ListSemicolon { start: &start, last: &last }));
        t(Text::StepRemove { removals: &removals.unwrap_or_default() })
    }

    fn argument(&self) -> Vec<String> {
        let sentence = match &self.proof {
            Proof::HiddenSingle(Candidate { cell, digit }, house) if self.technique == Technique::LastCell => {
                t(Text::StepLastCell { cell, house, digit })
            }
            Proof::HiddenSingle(Candidate { cell, digit }, house) => t(Text::StepHiddenSingle { house, cell, digit }),
            Proof::NakedSingle(Candidate { cell, digit }) => t(Text::StepNakedSingle { digit, cell }),
            Proof::Locked { digit, base, cover } => {
                t(Text::StepLocked { base, digit, cover, cells: &any_of(self.position.places(*digit) & *base) })
            }
            Proof::Subset { house, cells, digits, hidden } => {
                let (cells, digits) = (&all_of(*cells), &all_of(*digits));
                t(if *hidden {
                    Text::StepHiddenSubset { house, digits, cells }
                } else {
                    Text::StepNakedSubset { cells, digits, house }
                })
            }
            Proof::Fish { digit, base, cover, fins } => fish(digit, base, cover, *fins),
            Proof::Guess(_) => t(Text::StepGuess),
            Proof::StrongLinks { digit, links } => return strong_links(digit, links),
            Proof::AlmostLocked { sets, linking } => return self.almost_locked(*sets, *linking),
            Proof::Deadly { cells, guardians, escape } => return self.deadly(*cells, guardians, escape),
            Proof::Chain { nodes, closed } => return self.chain(nodes, *closed),
            Proof::Contradiction(inferences) => return forcing::contradiction(inferences),
            Proof::Cases { house, branches } => return forcing::cases(*house, branches),
        };
        vec![sentence]
    }

    fn chain(&self, nodes: &[Candidate], closed: bool) -> Vec<String> {
        let (first, last) = (&nodes[0], &nodes[nodes.len() - 1]);
        let mut sentences = Vec::new();
        if self.technique == Technique::WWing {
            sentences.push(t(Text::StepTwins { first: &first.cell, last: &last.cell }));
        }
        for (index, pair) in nodes.chunks_exact(2).enumerate() {
            let clause = &self.strong_link(pair[0], pair[1]);
            sentences.push(t(if index == 0 { Text::StepSuppose { clause } } else { Text::StepThen { clause } }));
        }
        sentences.push(t(if first == last {
            Text::StepChainContradicts
        } else if closed {
            Text::StepChainLoops
        } else {
            Text::StepChainEnds { first, last }
        }));
        sentences
    }

    fn strong_link(&self, Candidate { cell, digit }: Candidate, forced: Candidate) -> String {
        let ends = CellSet::of(cell) | forced.cell;
        match ends.shared_houses().find(|&house| cell != forced.cell && self.position.places(digit) & house == ends) {
            Some(house) => t(Text::ChainInHouse { cell: &cell, digit: &digit, other: &forced.cell, house: &house }),
            None => t(Text::ChainInCell { cell: &cell, digit: &digit, other: &forced.digit }),
        }
    }

    fn digits_in(&self, set: CellSet) -> DigitSet {
        set.iter().map(|cell| self.position.options(cell)).collect()
    }

    fn almost_locked(&self, [body, tip]: [CellSet; 2], linking: DigitSet) -> Vec<String> {
        let shared = (self.digits_in(body) & self.digits_in(tip)) - linking;
        let removed: DigitSet = self.eliminations.iter().map(|gone| gone.digit).collect();
        let target = &all_of(shared & removed);
        let describe = |set: CellSet| match set.only() {
            Some(cell) => t(Text::StepCellIs { cell: &cell, digits: &any_of(self.digits_in(set)) }),
            None => t(Text::StepAlmostLocked { cells: &all_of(set), digits: &all_of(self.digits_in(set)) }),
        };
        if body.len() == 2 && tip.len() == 1 {
            let holding =
                |set: CellSet, digits| set.iter().filter(move |&cell| self.position.options(cell).meets(digits));
            let pivot: CellSet = holding(body, linking).collect();
            let forces = |wing| {
                t(Text::StepWing { digits: &any_of(self.digits_in(wing) - shared), wing: &all_of(wing), target })
            };
            let outcome = t(Text::StepOneOf { cells: &all_of(holding(body | tip, shared)), digit: target });
            return vec![describe(pivot), forces(tip), forces(body - pivot), outcome];
        }
        let outcome = match linking.only() {
            Some(link) => t(Text::StepOneLink { link: &link, target }),
            None => t(Text::StepTwoLinks { links: &all_of(linking) }),
        };
        vec![describe(body), describe(tip), outcome]
    }

    fn deadly(&self, pattern: CellSet, guardians: &[Candidate], escape: &Escape) -> Vec<String> {
        let extras: DigitSet = guardians.iter().map(|guardian| guardian.digit).collect();
        let guarded: CellSet = guardians.iter().map(|guardian| guardian.cell).collect();
        let (guardians, cells, digits) = (&all_of(guardians), &all_of(guarded), &any_of(extras));
        let danger = if self.technique == Technique::Bug {
            t(Text::StepGrave { guardians })
        } else {
            t(Text::StepDeadly {
                guardians,
                cells: &all_of(pattern),
                digits: &all_of(self.digits_in(pattern) - extras),
            })
        };
        let outcome = match escape {
            Escape::OneCell => t(Text::StepEscapeCell { cell: cells, digits }),
            Escape::OneDigit => t(Text::StepOneOf { cells, digit: digits }),
            Escape::Subset { house, cells: others, digits: held } => {
                t(Text::StepEscapeSubset { cells, digits, others: &all_of(*others), held: &all_of(*held), house })
            }
            Escape::LockedDigit { house, digit } => t(Text::StepEscapeLocked { house, digit, cells }),
        };
        vec![danger, outcome]
    }
}

fn fish(digit: &Digit, base: &[House], cover: &[House], fins: CellSet) -> String {
    let (base, cover) = (&all_of(base), &all_of(cover));
    if fins.is_empty() {
        t(Text::StepFish { base, digit, cover })
    } else {
        t(Text::StepFinnedFish { base, digit, cover, fins: &all_of(fins) })
    }
}

fn strong_links(digit: &Digit, links: &[StrongLink]) -> Vec<String> {
    let sentence = |(index, StrongLink { house, ends }): (usize, &StrongLink)| {
        let [from, to] = &ends.map(any_of);
        t(if index == 0 {
            Text::StepFirstLink { digit, from, house, to }
        } else {
            Text::StepNextLink { from, house, to }
        })
    };
    let (first, last) = (&any_of(links[0].ends[0]), &any_of(links[links.len() - 1].ends[1]));
    links.iter().enumerate().map(sentence).chain([t(Text::StepLinkEnds { digit, first, last })]).collect()
}
