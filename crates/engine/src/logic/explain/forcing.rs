//! Forcing chains and nets in words. Each forced digit is listed with its reason; the
//! eliminations between them follow from the rules, and are left to the drawing.

use crate::board::{Candidate, House};
use crate::logic::step::{Cause, Inference};
use ninefold_text::{Text, all_of, any_of, t};

pub(super) fn contradiction(inferences: &[Inference]) -> Vec<String> {
    let Some(&Inference { candidate: clash, .. }) = inferences.last() else { return Vec::new() };
    let mut sentences = branch(inferences, clash);
    sentences.push(t(Text::StepContradiction { cell: &clash.cell, digit: &clash.digit }));
    sentences
}

pub(super) fn cases(house: Option<House>, branches: &[Vec<Inference>]) -> Vec<String> {
    let assumed = || branches.iter().map(|branch| branch[0].candidate);
    let Candidate { cell, digit } = branches[0][0].candidate;
    let mut sentences = vec![match house {
        Some(house) => {
            t(Text::StepCases { house: &house, digit: &digit, cells: &any_of(assumed().map(|case| case.cell)) })
        }
        None => t(Text::StepCellIs { cell: &cell, digits: &any_of(assumed().map(|case| case.digit)) }),
    }];
    for inferences in branches {
        sentences.extend(branch(inferences, inferences[inferences.len() - 1].candidate));
    }
    sentences.push(t(Text::StepCasesAgree));
    sentences
}

fn branch(inferences: &[Inference], goal: Candidate) -> Vec<String> {
    let told = inferences[1..].iter().filter(|inference| inference.holds || inference.candidate == goal);
    let consequences = all_of(told.map(clause));
    let mut sentences = vec![t(Text::StepSuppose { clause: &clause(&inferences[0]) })];
    if !consequences.is_empty() {
        sentences.push(t(Text::StepThen { clause: &consequences }));
    }
    sentences
}

fn clause(Inference { candidate: Candidate { cell, digit }, holds, cause }: &Inference) -> String {
    let clause = &if *holds { Text::ClauseIs { cell, digit } } else { Text::ClauseIsNot { cell, digit } };
    t(match cause {
        Cause::Assumed => *clause,
        Cause::ExcludedBy(rival) => Text::ClauseExcluded { clause, rival },
        Cause::LastInCell => Text::ClauseLastInCell { clause },
        Cause::LastInHouse(house) => Text::ClauseLastInHouse { clause, house },
    })
}
