//! The Help page's topics, and what its diagrams show.

pub mod backtracking;
pub mod diagrams;

use super::Page;
use ninefold_text::Text;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Rules,
    Kinds,
    Pages,
    Levels,
    RatingAndEffort,
    Generating,
    Solving,
    Questions,
    History,
    About,
}

impl Topic {
    pub fn name(self) -> Text<'static> {
        match self {
            Self::Rules => Text::HelpRules,
            Self::Kinds => Text::HelpKinds,
            Self::Pages => Text::HelpPages,
            Self::Levels => Text::HelpLevels,
            Self::RatingAndEffort => Text::HelpGrades,
            Self::Generating => Text::HelpGenerating,
            Self::Solving => Text::HelpSolving,
            Self::Questions => Text::HelpQuestions,
            Self::History => Text::HelpHistory,
            Self::About => Text::HelpAbout,
        }
    }

    pub fn slug(self) -> &'static str {
        self.into()
    }

    pub fn path(self) -> String {
        format!("{}#{}", Page::Help.path(), self.slug())
    }
}
