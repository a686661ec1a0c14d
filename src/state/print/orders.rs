//! Having workers make a batch's puzzles. Each depends only on the seed and its place, so the batch is the same however
//! the work is shared.

use crate::platform::{clock, random_seed, worker::Worker};
use crate::state::failure::Failure;
use ninefold_engine::{Recipe, Setup};
use ninefold_sheet::MOST_PUZZLES;
use ninefold_store::{Batch, Entry, Form, Kind, Origin};
use ninefold_text::{PrintText, t};
use ninefold_worker::{Generate, GradeSetup, Graded};

#[derive(Clone)]
pub enum Order {
    New(Generate),
    /// One of the user's grids, and its line.
    Own(Box<Setup>, usize),
}

/// An entry, or why one of the user's grids is left out.
pub type Made = Result<Entry, String>;

impl Order {
    pub async fn fulfil(&self) -> Result<Made, Failure> {
        let worker = Worker::batch().into_iter().min_by_key(|worker| worker.load()).ok_or(Failure::Worker)?;
        Ok(match *self {
            Self::New(job) => {
                let Graded { puzzle, grade } = worker.run(job).await??;
                Ok(Entry { puzzle, grade, recipe: job.recipe })
            }
            Self::Own(ref grid, line) => match worker.run(GradeSetup(Setup::clone(grid))).await? {
                Ok(Graded { puzzle, grade }) => {
                    let variant = puzzle.layout().variant().nearest_generated();
                    Ok(Entry {
                        puzzle,
                        grade,
                        recipe: Recipe::level(variant.level_up_to(grade.level)).with_variant(variant),
                    })
                }
                Err(fault) => Err(t(PrintText::LineLeftOut { line: &line, fault: &fault })),
            },
        })
    }

    /// Makes a new puzzle again, from further places of its seed, while it is one of `others`.
    pub async fn avoid(&mut self, mut made: Made, others: &[Entry]) -> Result<Made, Failure> {
        while let (Self::New(job), Ok(entry)) = (&mut *self, &made)
            && others.iter().any(|other| other.puzzle == entry.puzzle)
        {
            job.index += MOST_PUZZLES as u64;
            made = self.fulfil().await?;
        }
        Ok(made)
    }
}

/// Short enough to write down.
pub fn short_seed() -> u64 {
    random_seed() % 1_000_000_000
}

pub fn batch_of(entries: Vec<Entry>, form: Form, seed: u64) -> Batch {
    let origin = Origin {
        seed: (!matches!(form.kind, Kind::Own | Kind::Daily)).then_some(seed),
        made_ms: Some(clock::now_ms()),
        ..Origin::default()
    };
    Batch { entries, origin, replaced: Vec::new(), form: Some(form) }
}

pub async fn with_replacements(mut batch: Batch, replaced: Vec<(usize, u64)>) -> Result<Batch, Failure> {
    for &(place, index) in &replaced {
        if let Some((entry, seed)) = batch.entries.get_mut(place).zip(batch.origin.seed) {
            *entry = Order::New(Generate { recipe: entry.recipe, seed, index }).fulfil().await??;
        }
    }
    batch.origin.is_edited = !replaced.is_empty();
    Ok(Batch { replaced, ..batch })
}

/// What a new form would make. It keeps off the batch's workers, which Generate stops.
pub async fn sample() -> Result<Batch, Failure> {
    let (form, seed, mut entries) = (Form::default(), short_seed(), Vec::new());
    for (recipe, index) in form.recipes().unwrap_or_default().into_iter().zip(0..) {
        let Graded { puzzle, grade } = Worker::QUICK.run(Generate { recipe, seed, index }).await??;
        entries.push(Entry { puzzle, grade, recipe });
    }
    Ok(batch_of(entries, form, seed))
}
