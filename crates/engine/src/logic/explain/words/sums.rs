//! Steps about sums, in words.

use crate::layout::Equation;
use crate::logic::finders::{rule_of_45::left_of, sums::Fillings};
use crate::logic::{Step, proof::SumProof};
use crate::{CellSet, House, Sum};
use ninefold_text::{StepText, all_of, any_of, t};

/// More ways than this are counted and not listed.
const MOST_LISTED: usize = 6;

impl Step {
    pub(super) fn sum_argument(&self, sum: &Sum, proof: SumProof) -> Vec<String> {
        let Fillings { open, left, .. } = Fillings::of(&self.position, sum);
        let (cells, placed, left) = (&all_of(open), &(sum.total - left), &left);
        let need = t(if open == sum.cells {
            StepText::CageNeeds { cells, left }
        } else {
            StepText::CageHas { cage: sum, placed, left, cells }
        });
        let ways = self.ways_in_words(sum, proof);
        match proof {
            SumProof::Remainder => vec![need],
            SumProof::Combinations => {
                [need, ways].into_iter().chain(self.is_about_order(sum).then(|| t(StepText::CageOrder))).collect()
            }
            SumProof::InEveryWay(digit) => {
                let cells = &any_of(self.position.places(digit) & open);
                vec![need, ways, t(StepText::CageHolds { digit: &digit, cells })]
            }
            SumProof::Confined(digit, house) => {
                let cells = &any_of(self.position.places(digit) & house);
                vec![t(StepText::CageConfined { house: &house, digit: &digit, cells, cage: sum }), need, ways]
            }
        }
    }

    /// The ways to fill a sum's empty cells.
    pub(in crate::logic::explain) fn ways_in_words(&self, sum: &Sum, proof: SumProof) -> String {
        let Fillings { open, left, ways, .. } = Fillings::of(&self.position, sum);
        let in_order = Sum::new(left, open).combinations(self.layout().size());
        let ways = in_order.iter().filter(|way| ways.contains(way));
        match (proof, ways.clone().count()) {
            (SumProof::Confined(digit, _), _) => {
                let ways = &any_of(ways.filter(|way| way.contains(digit)).map(|way| way.to_sum()));
                t(StepText::CageWaysWith { digit: &digit, ways })
            }
            (_, count @ ..=MOST_LISTED) => t(StepText::CageWays { count, ways: &any_of(ways.map(|way| way.to_sum())) }),
            (_, count) => t(StepText::CageManyWays { count: &count }),
        }
    }

    /// Whether the step removes a digit that the sum can have in another cell.
    pub(in crate::logic::explain) fn is_about_order(&self, sum: &Sum) -> bool {
        Fillings::of(&self.position, sum).ways.iter().any(|way| way.meets(self.removed_digits()))
    }

    pub(super) fn equation_argument(&self, equation: &Equation) -> Vec<String> {
        let geometry = self.position.geometry();
        let whole = (equation.house_count() * geometry.size.house_sum()) as i32;
        let (houses, caged) = (&House::list(&equation.houses(geometry)), &(whole - equation.total));
        let (innies, outies) = (&all_of(equation.innies), &all_of(equation.outies));
        let mut sentences = vec![t(StepText::HousesMake { houses, total: &whole })];
        sentences.push(match (equation.innies.len(), equation.outies.len()) {
            (count, 0) => t(StepText::Innies { caged, total: &equation.total, cells: innies, count }),
            (0, count) => t(StepText::Outies { caged, total: &-equation.total, cells: outies, count }),
            _ => t(StepText::InniesAndOuties { caged, innies, outies }),
        });
        sentences.extend(self.equation_left(equation));
        sentences.extend(self.placement.is_none().then(|| t(StepText::NoWayToSum)));
        sentences
    }

    /// What the equation says of its empty cells, unless that is plain already.
    pub(in crate::logic::explain) fn equation_left(&self, equation: &Equation) -> Option<String> {
        let (open, left) = (self.position.open(), left_of(&self.position, equation));
        let words = &equation_in_words(equation.innies & open, equation.outies & open, left);
        if equation.cells().is_subset(open) {
            (!equation.is_one_sided()).then(|| t(StepText::So { equation: words }))
        } else {
            Some(t(StepText::WithDigits { equation: words }))
        }
    }
}

/// `r1c1 + r1c2 = r4c3 + 5`, with no negative number.
fn equation_in_words(innies: CellSet, outies: CellSet, difference: i32) -> String {
    let (larger, smaller) = if difference > 0 || outies.is_empty() { (innies, outies) } else { (outies, innies) };
    let terms = |cells: CellSet| cells.iter().map(|cell| cell.to_string());
    let rest = terms(smaller).chain((difference != 0).then(|| difference.abs().to_string()));
    format!("{} = {}", terms(larger).collect::<Vec<_>>().join(" + "), rest.collect::<Vec<_>>().join(" + "))
}
