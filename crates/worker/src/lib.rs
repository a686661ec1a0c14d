//! The work that the app keeps off its main thread: typed jobs, and a pure handler for them.

mod play;
mod print;
mod reading;

pub use play::{Explain, Explained, GetHint, HintView, Practise, StepView};
pub use print::{Generate, GradeGrid, Graded, MakePdf, Match, Preview, Sheet};
pub use reading::{Diagnose, Diagnosis, FaultKind, Read, Reading, Unreadable};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Something that the worker can be asked to do.
pub trait Job: Into<Request> {
    type Output: Serialize + DeserializeOwned;

    fn run(self) -> Self::Output;
}

macro_rules! requests {
    ($($job:ident),*) => {
        /// Any job, as it is sent.
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($job(Box<$job>),)*
        }

        $(impl From<$job> for Request {
            fn from(job: $job) -> Self {
                Self::$job(Box::new(job))
            }
        })*

        /// Runs an encoded request, and encodes its job's output.
        pub fn answer(request: &[u8]) -> postcard::Result<Vec<u8>> {
            match postcard::from_bytes(request)? {
                $(Request::$job(job) => postcard::to_allocvec(&job.run()),)*
            }
        }
    };
}

requests!(Generate, Match, GradeGrid, Preview, MakePdf, Read, Diagnose, Explain, GetHint, Practise);
