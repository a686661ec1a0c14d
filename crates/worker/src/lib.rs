//! The work that the app keeps off its main thread: typed jobs, and the programs that do them.

mod coaching;
mod codec;
mod making;
mod pictures;
mod play;
mod printing;
mod proving;
mod reading;
mod serve;
mod steps;
mod words;

pub use coaching::{Judge, MomentView, Practise, ReviewGame, ReviewView, VerdictView};
pub use making::{FindDecisive, Generate, GradePuzzle, GradeSetup, Graded, Match, SurveySetup};
pub use pictures::{PictureFault, PictureRead, ReadPicture, serve_pictures};
pub use play::{AllSteps, Explain, Explained, FindStep, FirstNeed, GetHint, HintView};
pub use printing::{DrawColumn, DrawGrid, FontFiles, GridFiles, MakePdf, MakeZip, PdfOf};
pub use proving::{Diagnose, Diagnosis, FindUnsound};
pub use reading::{Grids, Read, Reading, Unreadable};
pub use serve::serve;
pub use steps::StepView;
pub use words::{locale, take_language};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Something that a worker can be asked to do.
pub trait Job {
    type Output: Serialize + DeserializeOwned;

    fn run(self) -> Self::Output;
}

/// What the page sends to a worker, with the type of what comes back.
pub trait Request {
    type Answer: DeserializeOwned;
}

impl<J: Job> Request for J {
    type Answer = J::Output;
}

/// A worker's program, as the type of its requests. Each has a binary in the app's `src/bin` and a link in `index.html`.
pub trait Program: Serialize + DeserializeOwned {
    /// The binary's name.
    const NAME: &str;
}

/// A program that is an enum of jobs.
pub trait Jobs: Program {
    /// Runs the job, and encodes its output.
    fn answer(self) -> postcard::Result<Vec<u8>>;
}

macro_rules! program {
    ($(#[$doc:meta])* $program:ident, $name:literal, $($job:ident),*) => {
        $(#[$doc])*
        #[derive(Serialize, Deserialize)]
        pub enum $program {
            $($job(Box<$job>),)*
        }

        $(impl From<$job> for $program {
            fn from(job: $job) -> Self {
                Self::$job(Box::new(job))
            }
        })*

        impl Program for $program {
            const NAME: &str = $name;
        }

        impl Jobs for $program {
            fn answer(self) -> postcard::Result<Vec<u8>> {
                match self {
                    $(Self::$job(job) => postcard::to_allocvec(&job.run()),)*
                }
            }
        }
    };
}

program! {
    /// Reads, solves, explains and generates.
    Logic, "ninefold-worker", Generate, Match, GradePuzzle, GradeSetup, Read, FindUnsound, Diagnose, Explain, GetHint, FindStep, FirstNeed, AllSteps,
    Practise, Judge, ReviewGame, SurveySetup, FindDecisive
}

program! {
    /// Writes PDFs and pictures.
    Press, "ninefold-print-worker", MakePdf, DrawGrid, DrawColumn, MakeZip
}
