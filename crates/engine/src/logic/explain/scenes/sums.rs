//! The scenes of steps about sums.

use super::Scene;
use crate::Sum;
use crate::layout::Equation;
use crate::logic::finders::sums::Fillings;
use crate::logic::{Step, proof::SumProof};
use ninefold_text::{StepText, t};

impl Step {
    pub(super) fn sum_scenes(&self, sum: &Sum, proof: SumProof) -> Vec<Scene> {
        let Fillings { open, left, .. } = Fillings::of(&self.position, sum);
        let (total, placed, left, count) = (&sum.total, &(sum.total - left), &left, open.len());
        let need = t(if open == sum.cells {
            StepText::DrawnCageNeeds { total, count }
        } else {
            StepText::DrawnCageHas { total, placed, left, count }
        });
        let ways = self.ways_in_words(sum, proof);
        let outcome = match proof {
            SumProof::Remainder => return vec![self.ending(need)],
            SumProof::Combinations if self.is_about_order(sum) => t(StepText::CageOrder),
            SumProof::Combinations => t(StepText::DrawnInNoWay),
            SumProof::InEveryWay(digit) => t(StepText::DrawnCageHolds { digit: &digit }),
            SumProof::Confined(digit, house) => {
                let confined = t(StepText::DrawnCageConfined { digit: &digit, within: &self.within(&house) });
                return vec![self.on_proof(confined), self.on_proof(need), self.ending(ways)];
            }
        };
        vec![self.on_proof(format!("{need} {ways}")), self.ending(outcome)]
    }

    pub(super) fn equation_scenes(&self, equation: &Equation) -> Vec<Scene> {
        let whole = (equation.house_count() * self.layout().size().house_sum()) as i32;
        let houses = t(StepText::DrawnHousesMake { count: equation.house_count(), total: &whole });
        let (caged, total) = (&(whole - equation.total), &equation.total.abs());
        let cages = t(match (equation.innies.len(), equation.outies.len()) {
            (count, 0) => StepText::DrawnInnies { caged, total, count },
            (0, count) => StepText::DrawnOuties { caged, total, count },
            _ => StepText::DrawnInniesAndOuties { caged },
        });
        let rest: Vec<_> = self
            .equation_left(equation)
            .into_iter()
            .chain(self.placement.is_none().then(|| t(StepText::NoWayToSum)))
            .collect();
        if rest.is_empty() {
            return vec![self.ending(format!("{houses} {cages}"))];
        }
        vec![self.on_proof(format!("{houses} {cages}")), self.ending(rest.join(" "))]
    }
}
