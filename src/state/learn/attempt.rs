//! An exercise that is being worked on, as its draft has it.

use ninefold_engine::{Candidate, Technique};
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};

/// How much has been given away.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Help {
    #[default]
    None,
    Where,
    Pattern,
    Answer,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub subject: String,
    pub seed: u64,
    /// The techniques without which the seed's position is reached. Version 1 lacks the field.
    #[serde(default)]
    pub left_out: Vec<Technique>,
    pub marked: Vec<Candidate>,
    /// `None` until the player chooses.
    pub is_placing: Option<bool>,
    pub help: Help,
    pub has_failed: bool,
    pub is_solved: bool,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct V1(Attempt);

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

impl Versioned for Attempt {
    const VERSION: u32 = 2;

    /// Version 1 reached its positions without these techniques, and its marks fit no others.
    fn upgrade(text: &str) -> Result<Self, LoadError> {
        use Technique::*;
        let left_out = vec![
            RemotePair,
            AvoidableRectangle,
            SimpleColouring,
            HiddenRectangle,
            SueDeCoq,
            GroupedChain,
            AlsXyWing,
            PatternNet,
            NestedNet,
        ];
        versioned::decode(text).map(|V1(attempt)| Self { left_out, ..attempt })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_versions_of_a_draft_open_and_only_the_first_leaves_techniques_out() {
        let open = |text| versioned::decode::<Attempt>(text).unwrap();
        let first = open(include_str!("../../../end2end/fixtures/exercise-v1.json"));
        let second = open(include_str!("../../../end2end/fixtures/exercise-v2.json"));
        assert_eq!((first.seed, first.marked.len(), first.left_out.len()), (7, 1, 9));
        assert!(second == Attempt { left_out: Vec::new(), ..first });
    }
}
