//! Steps about sums, in words.

use crate::layout::Equation;
use crate::logic::finders::{rule_of_45::left_of, sums::Fillings};
use crate::logic::{Step, proof::SumProof};
use crate::{CellSet, DigitSet, House, Sum};
use ninefold_text::{StepText, all_of, any_of, t};

/// More ways than this are counted and not listed.
const MOST_LISTED: usize = 6;

impl Step {
    pub(super) fn sum_argument(&self, sum: &Sum, proof: SumProof) -> Vec<String> {
        let Fillings { open, left, ways, .. } = Fillings::of(&self.position, sum);
        let (cells, left) = (&all_of(open), &left);
        let placed = &(sum.total - left);
        let need = t(if open == sum.cells {
            StepText::CageNeeds { cells, left }
        } else {
            StepText::CageHas { cage: sum, placed, left, cells }
        });
        let in_order = Sum::new(*left, open).combinations(self.layout().size());
        let mut ways: Vec<_> = in_order.iter().copied().filter(|way| ways.contains(way)).collect();
        let listed = |ways: &[DigitSet]| any_of(ways.iter().map(|way| way.to_sum()));
        let fitting = match ways.len() {
            count @ ..=MOST_LISTED => t(StepText::CageWays { count, ways: &listed(&ways) }),
            count => t(StepText::CageManyWays { count: &count }),
        };
        match proof {
            SumProof::Remainder => vec![need],
            SumProof::Combinations => {
                let in_some_way: DigitSet = ways.iter().copied().collect();
                let is_about_order = self.eliminations.iter().any(|gone| in_some_way.contains(gone.digit));
                [need, fitting].into_iter().chain(is_about_order.then(|| t(StepText::CageOrder))).collect()
            }
            SumProof::InEveryWay(digit) => {
                let cells = &any_of(self.position.places(digit) & open);
                vec![need, fitting, t(StepText::CageHolds { digit: &digit, cells })]
            }
            SumProof::Confined(digit, house) => {
                let cells = &any_of(self.position.places(digit) & house);
                ways.retain(|way| way.contains(digit));
                let (digit, ways) = (&digit, &listed(&ways));
                vec![
                    t(StepText::CageConfined { house: &house, digit, cells, cage: sum }),
                    need,
                    t(StepText::CageWaysWith { digit, ways }),
                ]
            }
        }
    }

    pub(super) fn equation_argument(&self, equation: &Equation) -> Vec<String> {
        let (geometry, open) = (self.position.geometry(), self.position.open());
        let whole = (equation.house_count() * geometry.size.house_sum()) as i32;
        let (houses, caged) = (&House::list(&equation.houses(geometry)), &(whole - equation.total));
        let (innies, outies) = (&all_of(equation.innies), &all_of(equation.outies));
        let mut sentences = vec![t(StepText::HousesMake { houses, total: &whole })];
        sentences.push(match (equation.innies.len(), equation.outies.len()) {
            (count, 0) => t(StepText::Innies { caged, total: &equation.total, cells: innies, count }),
            (0, count) => t(StepText::Outies { caged, total: &-equation.total, cells: outies, count }),
            _ => t(StepText::InniesAndOuties { caged, innies, outies }),
        });
        if !equation.is_one_sided() || !equation.cells().is_subset(open) {
            let words =
                equation_in_words(equation.innies & open, equation.outies & open, left_of(&self.position, equation));
            sentences.push(t(if equation.cells().is_subset(open) {
                StepText::So { equation: &words }
            } else {
                StepText::WithDigits { equation: &words }
            }));
        }
        sentences.extend(self.placement.is_none().then(|| t(StepText::NoWayToSum)));
        sentences
    }
}

/// `r1c1 + r1c2 = r4c3 + 5`, with no negative number.
fn equation_in_words(innies: CellSet, outies: CellSet, difference: i32) -> String {
    let (larger, smaller) = if difference > 0 || outies.is_empty() { (innies, outies) } else { (outies, innies) };
    let terms = |cells: CellSet| cells.iter().map(|cell| cell.to_string());
    let rest = terms(smaller).chain((difference != 0).then(|| difference.abs().to_string()));
    format!("{} = {}", terms(larger).collect::<Vec<_>>().join(" + "), rest.collect::<Vec<_>>().join(" + "))
}
