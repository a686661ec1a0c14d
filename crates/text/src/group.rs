//! The groups that messages fall into by the start of their ids. Each has an enum of its own.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Help,
    Step,
    Print,
    Sheet,
    Read,
    /// Known in every language, also to a program that has downloaded only one.
    Universal,
    Common,
}

/// Messages whose ids are put together at run time, and which have no variant.
const KEYED: [&str; 3] = ["technique-", "site-", "lesson-of-"];

impl Group {
    pub const ALL: [Self; 7] =
        [Self::Help, Self::Step, Self::Print, Self::Sheet, Self::Read, Self::Universal, Self::Common];

    /// `None` for a message that is looked up by its id.
    pub fn of(id: &str) -> Option<Self> {
        let is_keyed = KEYED.iter().any(|prefix| id.starts_with(prefix));
        Self::ALL.into_iter().find(|group| !is_keyed && id.starts_with(group.prefix()))
    }

    pub fn prefix(self) -> &'static str {
        match self {
            Self::Help => "help-",
            Self::Step => "step-",
            Self::Print => "print-",
            Self::Sheet => "sheet-",
            Self::Read => "read-",
            Self::Universal => "universal-",
            Self::Common => "",
        }
    }

    pub fn type_name(self) -> String {
        if self == Self::Common { "Text".into() } else { format!("{self:?}Text") }
    }
}
