use super::{forcing, list};
use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::logic::step::{Escape, Proof, StrongLink};
use crate::logic::{Step, Technique};

fn cells(cells: CellSet, conjunction: &str) -> String {
    list(cells.iter(), conjunction)
}

fn digits(digits: DigitSet, conjunction: &str) -> String {
    list(digits.iter(), conjunction)
}

impl Step {
    /// Where to look, without giving the step away.
    pub fn nudge(&self) -> String {
        match &self.proof {
            Proof::HiddenSingle(_, house) | Proof::Locked { base: house, .. } | Proof::Subset { house, .. } => {
                format!("Look at {house}.")
            }
            Proof::NakedSingle(candidate) | Proof::Guess(candidate) => {
                format!("Look at {}.", candidate.cell.spelled_out())
            }
            Proof::Fish { digit, .. } | Proof::StrongLinks { digit, .. } => {
                format!("Look at where {digit} can still go.")
            }
            _ => format!("Look at {}.", cells(self.focus(), "and")),
        }
    }

    /// The whole argument, about this very position, ending in what to do.
    pub fn explanation(&self) -> String {
        format!("{} {}", self.argument(), self.conclusion())
    }

    fn conclusion(&self) -> String {
        if let Some(Candidate { cell, digit }) = self.placement {
            return format!("Put {digit} in {cell}.");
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
        let parts: Vec<_> = groups
            .into_iter()
            .map(|(from, group)| format!("{} from {}", digits(group, "and"), cells(from, "and")))
            .collect();
        format!("Remove {}.", parts.join("; "))
    }

    fn argument(&self) -> String {
        match &self.proof {
            Proof::HiddenSingle(Candidate { cell, digit }, house) if self.technique == Technique::LastCell => {
                format!("{cell} is the last empty cell in {house}, and {digit} is the missing digit.")
            }
            Proof::HiddenSingle(Candidate { cell, digit }, house) => {
                format!("In {house}, {cell} is the only place left for {digit}.")
            }
            Proof::NakedSingle(Candidate { cell, digit }) => format!("Every digit but {digit} is ruled out of {cell}."),
            Proof::Locked { digit, base, cover } => format!(
                "In {base}, the {digit} can only go in {}. Those cells lie in {cover}, so the rest of {cover} cannot have it.",
                cells(self.position.places(*digit) & *base, "or")
            ),
            Proof::Subset { house, cells: subset, digits: held, hidden: false } => format!(
                "{} can hold only {} between them, so they use up those digits in {house}.",
                cells(*subset, "and"),
                digits(*held, "and")
            ),
            Proof::Subset { house, cells: subset, digits: held, hidden: true } => format!(
                "In {house}, the digits {} can only go in {}, which leaves no room there for other digits.",
                digits(*held, "and"),
                cells(*subset, "and")
            ),
            Proof::Fish { digit, base, cover, fins } => fish(*digit, base, cover, *fins),
            Proof::StrongLinks { digit, links } => strong_links(*digit, links),
            Proof::AlmostLocked { sets, linking } => self.almost_locked(*sets, *linking),
            Proof::Deadly { cells: pattern, guardians, escape } => self.deadly(*pattern, guardians, *escape),
            Proof::Chain { nodes, closed } => self.chain(nodes, *closed),
            Proof::Contradiction(inferences) => forcing::contradiction(inferences),
            Proof::Cases { house, branches } => forcing::cases(*house, branches),
            Proof::Guess(_) => {
                "This position is beyond Ninefold's logic, so this is a guess, checked against the solution.".to_owned()
            }
        }
    }

    fn chain(&self, nodes: &[Candidate], closed: bool) -> String {
        let (first, last) = (nodes[0], nodes[nodes.len() - 1]);
        let strong_link = |pair: &[Candidate]| {
            let (Candidate { cell, digit }, forced) = (pair[0], pair[1]);
            let ends = CellSet::of(cell) | forced.cell;
            match ends.shared_houses().find(|&house| cell != forced.cell && self.position.places(digit) & house == ends)
            {
                Some(house) => {
                    format!("{cell} is not {digit}, so {} is (the only other place in {house})", forced.cell)
                }
                None => format!("{cell} is not {digit}, so it is {}", forced.digit),
            }
        };
        let links: Vec<_> = nodes.chunks_exact(2).map(strong_link).collect();
        let opening = match self.technique {
            Technique::WWing => format!("{} and {} have the same two candidates. ", first.cell, last.cell),
            _ => String::new(),
        };
        let ending = if first == last {
            "That contradicts where we began.".to_owned()
        } else if closed {
            "The ends exclude each other, which closes the chain into a loop: each weak link in it has one true end."
                .to_owned()
        } else {
            format!("So at least one end is true, {first} or {last}, and whatever conflicts with both is false.")
        };
        format!("{opening}Suppose {}. {ending}", links.join(". Then "))
    }

    fn digits_in(&self, set: CellSet) -> DigitSet {
        set.iter().map(|cell| self.position.options(cell)).collect()
    }

    fn almost_locked(&self, [body, tip]: [CellSet; 2], linking: DigitSet) -> String {
        let shared = (self.digits_in(body) & self.digits_in(tip)) - linking;
        let removed: DigitSet = self.eliminations.iter().map(|gone| gone.digit).collect();
        let target = digits(shared & removed, "and");
        if body.len() == 2 && tip.len() == 1 {
            let pivot: CellSet = body.iter().filter(|&cell| self.position.options(cell).meets(linking)).collect();
            let forces = |wing: CellSet| {
                format!(
                    "If it is {}, then {} is {target}.",
                    digits(self.digits_in(wing) - shared, "or"),
                    cells(wing, "")
                )
            };
            return format!(
                "{} is {}. {} {} So one of {} is {target}, and a cell that sees each of them is not.",
                cells(pivot, ""),
                digits(self.digits_in(pivot), "or"),
                forces(tip),
                forces(body - pivot),
                cells((body | tip).iter().filter(|&cell| self.position.options(cell).meets(shared)).collect(), "and"),
            );
        }
        let describe = |set: CellSet| match set.len() {
            1 => format!("{} is {}", cells(set, ""), digits(self.digits_in(set), "or")),
            _ => format!("{} hold all but one of {}", cells(set, "and"), digits(self.digits_in(set), "and")),
        };
        let link = digits(linking, "and");
        let outcome = match linking.len() {
            1 => format!(
                "Every {link} in one set sees every {link} in the other, so one set goes without it and needs all its other digits. So {target} is in one of the sets, and a cell that sees each place for it there loses it."
            ),
            _ => format!(
                "For both {link}, each place in one set sees each in the other. So each set takes one of the two, and needs all its other digits. A cell that sees every place left for such a digit loses it."
            ),
        };
        format!("{}. {}. {outcome}", describe(body), describe(tip))
    }

    fn deadly(&self, pattern: CellSet, guardians: &[Candidate], escape: Escape) -> String {
        let extras: DigitSet = guardians.iter().map(|guardian| guardian.digit).collect();
        let guarded = cells(guardians.iter().map(|guardian| guardian.cell).collect(), "and");
        let danger = match self.technique {
            Technique::Bug => "every open cell would have two candidates and every digit two places in each house, which never gives exactly one solution".to_owned(),
            _ => format!(
                "{} would hold only {}, which could be swapped to give a second solution",
                cells(pattern, "and"),
                digits(self.digits_in(pattern) - extras, "and")
            ),
        };
        let outcome = match escape {
            Escape::OneCell => format!("So {guarded} is {}.", digits(extras, "or")),
            Escape::OneDigit => {
                format!("So one of {guarded} is {}, and a cell that sees each of them is not.", digits(extras, ""))
            }
            Escape::Subset { house, cells: others, digits: held } => format!(
                "So one of {guarded} is {}. With {}, that uses up {} in {house}.",
                digits(extras, "or"),
                cells(others, "and"),
                digits(held, "and")
            ),
            Escape::LockedDigit { house, digit } => {
                format!(
                    "In {house}, the {digit} must be in one of {guarded}, so the other must be one of those extra candidates."
                )
            }
        };
        format!("Suppose {} could be ruled out. Then {danger}. {outcome}", list(guardians, "and"))
    }
}

fn fish(digit: Digit, base: &[House], cover: &[House], fins: CellSet) -> String {
    let (base, cover) = (list(base, "and"), list(cover, "and"));
    if fins.is_empty() {
        return format!(
            "In {base}, the {digit} can only go in {cover}. That takes one {digit} from each of those, and leaves none for their other cells."
        );
    }
    format!(
        "In {base}, the {digit} can only go in {cover}, or in the fin {}. Either the fin has {digit}, or the pattern takes every {digit} of {cover}. So a cell in those lines that sees the whole fin loses it.",
        cells(fins, "and")
    )
}

fn strong_links(digit: Digit, links: &[StrongLink]) -> String {
    let end = |link: &StrongLink, side: usize| list(link.ends[side].iter(), "or");
    let (first, last) = (end(&links[0], 0), end(&links[links.len() - 1], 1));
    let mut text = format!("If {digit} is not in {first}, {} has it in {}.", links[0].house, end(&links[0], 1));
    for link in &links[1..] {
        text += &format!(" Then it is not in {}, so {} has it in {}.", end(link, 0), link.house, end(link, 1));
    }
    text + &format!(" So {digit} is in {first}, or in {last}, and a cell that sees both ends cannot have it.")
}
