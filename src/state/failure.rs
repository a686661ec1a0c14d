use crate::platform::worker::NoAnswer;
use ninefold_text::{Text, t};
use ninefold_worker::LayoutFault;

/// Why some work gave no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Worker,
    /// The request cannot be met, for this reason.
    Refused(String),
    /// The same, because of the sheet's title.
    Title(String),
}

impl Failure {
    pub fn message(&self) -> String {
        match self {
            Self::Worker => t(Text::WorkerFailed),
            Self::Refused(message) | Self::Title(message) => message.clone(),
        }
    }
}

impl From<NoAnswer> for Failure {
    fn from(_: NoAnswer) -> Self {
        Self::Worker
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Refused(message)
    }
}

impl From<LayoutFault> for Failure {
    fn from(fault: LayoutFault) -> Self {
        if fault.is_about_title { Self::Title(fault.message) } else { Self::Refused(fault.message) }
    }
}
