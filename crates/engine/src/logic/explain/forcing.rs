//! Forcing chains and nets in words. Each forced digit is listed with its reason; the
//! eliminations between them follow from the rules, and are left to the drawing.

use super::list;
use crate::board::{Candidate, House};
use crate::logic::step::{Cause, Inference};

pub(super) fn contradiction(inferences: &[Inference]) -> String {
    let Some(Inference { candidate: Candidate { cell, digit }, .. }) = inferences.last() else {
        return String::new();
    };
    let clash = Candidate { cell: *cell, digit: *digit };
    format!(
        "{} But {cell} cannot both be {digit} and not be {digit}, so the assumption was wrong.",
        branch(inferences, clash)
    )
}

pub(super) fn cases(house: Option<House>, branches: &[Vec<Inference>]) -> String {
    let assumed: Vec<_> = branches.iter().map(|branch| branch[0].candidate).collect();
    let mut text = match house {
        Some(house) => {
            format!(
                "In {house}, the {} goes in {}.",
                assumed[0].digit,
                list(assumed.iter().map(|case| case.cell), "or")
            )
        }
        None => format!("{} is {}.", assumed[0].cell, list(assumed.iter().map(|case| case.digit), "or")),
    };
    for inferences in branches {
        text += &format!(" {}", branch(inferences, inferences[inferences.len() - 1].candidate));
    }
    text + " Every case ends the same way."
}

fn branch(inferences: &[Inference], goal: Candidate) -> String {
    let told = inferences[1..].iter().filter(|inference| inference.holds || inference.candidate == goal);
    let consequences: Vec<_> = told.map(clause).collect();
    let assumption = clause(&inferences[0]);
    if consequences.is_empty() {
        return format!("Suppose {assumption}.");
    }
    format!("Suppose {assumption}. Then {}.", list(consequences, "and"))
}

fn clause(&Inference { candidate: Candidate { cell, digit }, holds, cause }: &Inference) -> String {
    let reason = match cause {
        Cause::Assumed => String::new(),
        Cause::ExcludedBy(rival) => format!(" (because of the {rival})"),
        Cause::LastInCell => " (its last candidate)".to_owned(),
        Cause::LastInHouse(house) => format!(" (last place in {house})"),
    };
    format!("{cell} is {}{digit}{reason}", if holds { "" } else { "not " })
}
