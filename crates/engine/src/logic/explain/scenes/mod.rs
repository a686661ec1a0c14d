//! A step shown a part at a time, each short enough for a phone. The words point at the drawing.

mod chains;
mod forcing;
mod patterns;
mod singles;
mod sums;

use super::Diagram;
use crate::logic::{Step, position::Position, proof::Proof};
use crate::{CellMap, DigitSet, Grid, House, HouseKind};
use ninefold_text::{StepText, t};
use serde::{Deserialize, Serialize};

/// A longer list of digits would hide that they go from different cells.
const MOST_NAMED: usize = 2;
/// The boxes of a 9×9 grid, as the catalogues name them.
const BOXES: [[&str; 3]; 3] =
    [["top-left", "top", "top-right"], ["left", "centre", "right"], ["bottom-left", "bottom", "bottom-right"]];

/// A part of a step's argument, with the board to show beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// The case that it is in, such as `[2, 1]` for the first one within the second. Empty outside any case.
    pub case: Vec<usize>,
    /// What there is to say. It names the parts of the diagram by [their colours](Diagram).
    pub text: String,
    /// What there is to draw.
    pub diagram: Diagram,
    /// The digits, with those that the open assumptions have led to.
    pub grid: Grid,
    /// Each cell's candidates.
    pub candidates: CellMap<DigitSet>,
}

impl Scene {
    /// A case's numbers as people write them: `2.1`.
    pub fn case_name(numbers: &[usize]) -> String {
        numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(".")
    }

    pub(in crate::logic::explain) fn new(position: &Position, text: String, diagram: Diagram) -> Self {
        let candidates = CellMap::from_fn(position.open(), |cell| position.options(cell));
        Self { case: Vec::new(), text, diagram, grid: *position.grid(), candidates }
    }
}

impl Step {
    /// The reason for the step, and then what to do. A simple step has one scene, and a chain has one for each link.
    ///
    /// ```
    /// let (_, step) = ninefold_engine::Technique::XChain.practice(1).unwrap();
    /// let scenes = step.scenes();
    /// assert!(scenes[0].text.starts_with("Suppose"));
    /// assert_eq!(scenes[scenes.len() - 1].diagram, step.diagram());
    /// ```
    pub fn scenes(&self) -> Vec<Scene> {
        let opening = self.links_through_clues().map(|words| self.scene(words, Diagram::default()));
        opening.or_else(|| self.silent_rule()).into_iter().chain(self.scenes_of_proof()).collect()
    }

    fn scenes_of_proof(&self) -> Vec<Scene> {
        match &self.proof {
            Proof::HiddenSingle(single, house) => vec![self.hidden_single_scene(*single, house)],
            Proof::NakedSingle(single) => vec![self.naked_single_scene(*single)],
            Proof::Guess(_) => vec![self.ending(t(StepText::Guess))],
            Proof::Locked { digit, base, cover } => vec![self.ending(t(StepText::DrawnLocked {
                digit: &self.say(*digit),
                base: &self.within(base),
                cover: &self.within(cover),
            }))],
            Proof::CommonPeers(digit, house) => {
                vec![
                    self.ending(t(StepText::DrawnCommonPeers {
                        digit: &self.say(*digit),
                        within: &self.within(house),
                    })),
                ]
            }
            Proof::Subset { house, digits, hidden, .. } => {
                let (digits, within) = (&self.say_all(*digits), &self.within(house));
                vec![self.ending(t(if *hidden {
                    StepText::DrawnHiddenSubset { digits, within }
                } else {
                    StepText::DrawnNakedSubset { digits, within }
                }))]
            }
            Proof::Fish { digit, base, fins, .. } => self.fish_scenes(*digit, base, *fins),
            Proof::Colours { digits, clash, .. } => self.colouring_scenes(*digits, clash.is_some()),
            Proof::AlmostLocked { sets, linking } => self.almost_locked_scenes(*sets, *linking),
            Proof::AlmostLockedWing { pivot, wings } => self.almost_locked_wing_scenes(*pivot, wings),
            Proof::SueDeCoq { core, wings } => self.sue_de_coq_scenes(*core, wings),
            Proof::Deadly { cells, guardians, escape } => self.deadly_scenes(*cells, guardians, escape),
            Proof::Leftovers { lines, lacking, .. } => self.leftover_scenes(lines, *lacking),
            Proof::Limits(limits, proof) => self.clue_scenes(self.limits_argument(*limits, proof, true)),
            Proof::ClueSingle(single, left) => {
                self.clue_scenes(self.single_argument(*single, *left, &t(StepText::GreenCell)))
            }
            Proof::Sum(sum, proof) => self.sum_scenes(sum, *proof),
            Proof::Equation(equation) => self.equation_scenes(equation),
            Proof::StrongLinks { .. } | Proof::Chain { .. } | Proof::Grouped(_) => self.chain_scenes(),
            Proof::Contradiction(inferences) => self.contradiction_scenes(inferences),
            Proof::Rectangle(corners, inferences) => self.rectangle_scenes(corners, inferences),
            Proof::Cases { house, branches } => self.case_scenes(*house, branches),
            Proof::Net(case) => self.net_scenes(case),
        }
    }

    /// Whether it is a net too large for one drawing, and so best read by its [`Step::scenes`].
    pub fn is_long(&self) -> bool {
        matches!(&self.proof, Proof::Net(case) if !case.is_one_scene())
    }

    fn scene(&self, text: String, diagram: Diagram) -> Scene {
        Scene::new(&self.position, text, diagram)
    }

    /// A scene that shows the proof, and not yet what follows from it.
    pub(super) fn on_proof(&self, text: String) -> Scene {
        self.scene(text, self.drawing_of(&self.proof))
    }

    /// The last scene: the last of the reason, and what to do.
    pub(super) fn ending(&self, reason: String) -> Scene {
        let action = match self.placement {
            Some(placed) => t(StepText::DrawnPut { digit: &self.say(placed.digit) }),
            None if self.removed_digits().len() > MOST_NAMED => t(StepText::DrawnRemoveAll),
            None => t(StepText::DrawnRemove { digits: &self.say_all(self.removed_digits()) }),
        };
        self.scene(format!("{reason} {action}"), self.diagram())
    }

    pub(in crate::logic::explain) fn removed_digits(&self) -> DigitSet {
        self.eliminations.iter().map(|gone| gone.digit).collect()
    }

    /// A house as someone who sees the board would say it: "in the top left box".
    pub(in crate::logic::explain) fn within(&self, house: &House) -> String {
        let (size, corner) = (self.layout().size(), house.cell(0));
        let third = |start: usize, length: usize| match start {
            0 => 0,
            _ if start + length == size.side() => 2,
            _ => 1,
        };
        t(match house.kind() {
            HouseKind::Block if !self.layout().has_boxes() => StepText::WithinRegion,
            HouseKind::Block if size.box_width() <= BOXES.len() => StepText::WithinBox {
                position: &BOXES[third(corner.row(), size.box_height())][third(corner.column(), size.box_width())],
            },
            _ => StepText::Within { house },
        })
    }
}
