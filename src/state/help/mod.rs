//! The Help page's topics, and what its diagrams show.

pub mod backtracking;
pub mod diagrams;

use super::Page;
use ninefold_text::HelpText;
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
    pub fn name(self) -> HelpText<'static> {
        match self {
            Self::Rules => HelpText::Rules,
            Self::Kinds => HelpText::Kinds,
            Self::Pages => HelpText::Pages,
            Self::Levels => HelpText::Levels,
            Self::RatingAndEffort => HelpText::Grades,
            Self::Generating => HelpText::Generating,
            Self::Solving => HelpText::Solving,
            Self::Questions => HelpText::Questions,
            Self::History => HelpText::History,
            Self::About => HelpText::About,
        }
    }

    pub fn slug(self) -> &'static str {
        self.into()
    }

    pub fn path(self) -> String {
        format!("{}#{}", Page::Help.path(), self.slug())
    }
}
