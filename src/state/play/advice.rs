use ninefold_engine::{CellSet, Technique};
use ninefold_game::Day;
use ninefold_worker::StepView;
use std::sync::Arc;

/// How much of a hint has been given away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum Stage {
    Where,
    Technique,
    Explanation,
}

/// What the panel beside the board has to say.
#[derive(Clone, PartialEq)]
pub enum Advice {
    /// What the new puzzle was chosen for.
    Needs(Technique),
    /// The simplest step of the position that was skipped to.
    NeedsNow(Technique),
    FullButWrong,
    Mistakes(CellSet),
    /// Cells whose notes lack their true digit.
    LostNotes(CellSet),
    LookingForHint,
    Hint(Stage, Arc<StepView>),
    /// A hint whose removals have just been made.
    Applied(Arc<StepView>),
    /// What a look at the solution would cost.
    SolutionWarning {
        is_daily: bool,
    },
    Solution,
    DailyOffer,
    /// The game is the daily puzzle of a day that has passed.
    DailyIsOver(Day),
}

impl Advice {
    /// Whether the player opened it, and so expects Back to close it.
    pub fn is_asked_for(&self) -> bool {
        !matches!(
            self,
            Self::Needs(_) | Self::NeedsNow(_) | Self::FullButWrong | Self::DailyOffer | Self::DailyIsOver(_)
        )
    }
}
