//! Steps in the form that passes between the page and a worker.

use ninefold_engine::{Candidate, CellMap, CellSet, Diagram, DigitSet, Grid, Scene, Step, StepKey, Technique};
use serde::{Deserialize, Serialize};

/// A step already put into words and a drawing, so that the page needs none of the logic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepView {
    pub technique: Technique,
    pub key: StepKey,
    pub nudge: String,
    pub focus: CellSet,
    /// The words of its first scene, which point at the drawing.
    pub explanation: String,
    /// The whole argument, for someone who cannot see the drawing.
    pub spoken: String,
    pub conclusion: String,
    pub diagram: Diagram,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub grid: Grid,
    pub candidates: CellMap<DigitSet>,
    /// The cells that only an assumption has filled.
    pub supposed: CellSet,
    /// Whether the digits show it, with no candidates.
    pub is_plain: bool,
    /// The parts that it is read in, if there are several.
    pub scenes: Vec<Scene>,
}

impl StepView {
    /// Whether it is a single, or a digit that sums or clues alone give.
    pub fn is_plain_to_see(&self) -> bool {
        let is_sum = self.placement.is_some() && self.technique.is_about_sums();
        is_sum || self.technique <= Technique::NakedSingle || self.technique == Technique::ClueSingle
    }

    /// The step as one of its scenes shows it; as it is, if it has no such scene.
    #[must_use]
    pub fn in_scene(&self, index: usize) -> Self {
        let Some(Scene { text, diagram, grid, candidates, .. }) = self.scenes.get(index).cloned() else {
            return self.clone();
        };
        Self {
            explanation: text,
            spoken: if index + 1 == self.scenes.len() { self.spoken.clone() } else { String::new() },
            diagram,
            grid,
            candidates,
            supposed: grid.filled() - self.grid.filled(),
            ..self.clone()
        }
    }
}

impl From<&Step> for StepView {
    fn from(step: &Step) -> Self {
        let scenes = step.scenes();
        Self {
            technique: step.technique(),
            key: step.key(),
            nudge: step.nudge(),
            focus: step.focus(),
            explanation: scenes[0].text.clone(),
            spoken: step.summary(),
            conclusion: step.conclusion(),
            diagram: step.diagram(),
            placement: step.placement(),
            eliminations: step.eliminations().to_vec(),
            grid: *step.grid(),
            candidates: CellMap::from_fn(step.layout().cells(), |cell| step.candidates(cell)),
            supposed: CellSet::EMPTY,
            is_plain: step.is_plain(),
            scenes: if scenes.len() > 1 { scenes } else { Vec::new() },
        }
    }
}
