//! A step shown a part at a time.

use super::{Diagram, Role};
use crate::logic::{Step, position::Position, proof::Proof};
use crate::{CellMap, DigitSet, Grid};
use ninefold_text::{StepText, t};
use serde::{Deserialize, Serialize};

/// A part of a step's argument, with the board to show beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// The case that it is in, such as `[2, 1]` for the first one within the second. Empty outside any case.
    pub case: Vec<usize>,
    /// What there is to say.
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

    pub(super) fn new(position: &Position, text: String, diagram: Diagram) -> Self {
        let candidates = CellMap::from_fn(position.open(), |cell| position.options(cell));
        Self { case: Vec::new(), text, diagram, grid: *position.grid(), candidates }
    }
}

impl Step {
    /// The step built up in order: where to look, the argument, and what follows. A chain grows a link at a time,
    /// and a proof by cases has a scene for each.
    ///
    /// ```
    /// let (_, step) = ninefold_engine::Technique::XWing.practice(1).unwrap();
    /// let scenes = step.scenes();
    /// assert_eq!(scenes[0].text, step.nudge());
    /// assert_eq!(scenes[scenes.len() - 1].diagram, step.diagram());
    /// ```
    pub fn scenes(&self) -> Vec<Scene> {
        let scene = |text, diagram| Scene::new(&self.position, text, diagram);
        let mut scenes = vec![scene(self.nudge(), Diagram { area: self.focus(), ..Diagram::default() })];
        let (mut argument, mut ending) = (self.argument(), vec![self.conclusion()]);
        match &self.proof {
            Proof::Net(case) => {
                scenes.extend(self.net_scenes(case));
                let (cell, digit) = (&case.assumed.cell, &self.say(case.assumed.digit));
                ending.insert(0, t(StepText::AssumptionFailed { cell, digit }));
            }
            Proof::Cases { house, branches } => {
                scenes[0].text = argument.remove(0);
                for (number, branch) in (1..).zip(branches) {
                    let diagram = self.drawing_of(&Proof::Cases { house: *house, branches: vec![branch.clone()] });
                    scenes.push(Scene { case: vec![number], ..scene(self.case_by_chain(branch).join(" "), diagram) });
                }
                ending.splice(..0, argument.pop());
            }
            proof if proof.link_count() > 1 => {
                ending.splice(..0, argument.pop());
                let opening = argument.len() - proof.link_count();
                for count in 1..=proof.link_count() {
                    let told: Vec<_> = argument.drain(..if count == 1 { opening + 1 } else { 1 }).collect();
                    scenes.push(scene(told.join(" "), self.drawing_of(&proof.first_links(count))));
                }
            }
            proof => {
                let mut diagram = self.drawing_of(proof);
                diagram.pattern(self.placement.into_iter().collect(), Role::Pattern);
                scenes.push(scene(argument.join(" "), diagram));
            }
        }
        scenes.push(scene(ending.join(" "), self.diagram()));
        scenes
    }

    /// Whether it is a net too large for one drawing, and so best read by its [`Step::scenes`].
    pub fn is_long(&self) -> bool {
        matches!(&self.proof, Proof::Net(case) if !case.is_one_scene())
    }
}

impl Proof {
    /// The strong links of a chain.
    fn link_count(&self) -> usize {
        match self {
            Self::Chain { nodes, .. } => nodes.len() / 2,
            Self::StrongLinks { links, .. } => links.len(),
            Self::Grouped(links) => links.len(),
            _ => 0,
        }
    }

    fn first_links(&self, count: usize) -> Self {
        match self {
            Self::Chain { nodes, .. } => Self::Chain { nodes: nodes[..2 * count].to_vec(), closed: false },
            Self::StrongLinks { digit, links } => Self::StrongLinks { digit: *digit, links: links[..count].to_vec() },
            Self::Grouped(links) => Self::Grouped(links[..count].to_vec()),
            other => other.clone(),
        }
    }
}
