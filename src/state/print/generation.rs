//! Making a batch on several workers. Each puzzle depends only on the seed and its place, so the
//! batch is the same however the work is shared.

use super::{Studio, presets::Preset};
use crate::platform::{random_seed, worker::Worker};
use crate::state::failure::Failure;
use futures_util::{StreamExt, stream};
use leptos::{prelude::*, task::spawn_local};
use ninefold_engine::{Recipe, Setup};
use ninefold_sheet::MOST_PUZZLES;
use ninefold_store::{Entry, Form, Kind};
use ninefold_text::{Text, t};
use ninefold_worker::{Generate, GradeSetup, Graded, Match};

const MOST_NAMED_AS_LEFT_OUT: usize = 3;

#[derive(Clone)]
enum Order {
    New(Generate),
    /// One of the user's grids, and its line.
    Own(Box<Setup>, usize),
}

/// An entry, or why one of the user's grids is left out.
type Made = Result<Entry, String>;

impl Order {
    async fn fulfil(&self) -> Result<Made, Failure> {
        let worker = Worker::batch().into_iter().min_by_key(|worker| worker.load()).ok_or(Failure::Worker)?;
        Ok(match *self {
            Self::New(job) => {
                let Graded { puzzle, grade } = worker.run(job).await??;
                Ok(Entry { puzzle, grade, recipe: job.recipe })
            }
            Self::Own(ref grid, line) => match worker.run(GradeSetup(**grid)).await? {
                Ok(Graded { puzzle, grade }) => {
                    let variant = puzzle.layout().variant().nearest_generated();
                    Ok(Entry {
                        puzzle,
                        grade,
                        recipe: Recipe::level(variant.level_up_to(grade.level)).with_variant(variant),
                    })
                }
                Err(fault) => Err(t(Text::LineLeftOut { line: &line, fault: &fault })),
            },
        })
    }

    /// Makes a new puzzle again, from further places of its seed, while it is one of `others`.
    async fn avoid(mut self, mut made: Made, others: &[Entry]) -> Result<Made, Failure> {
        while let (Self::New(job), Ok(entry)) = (&mut self, &made)
            && others.iter().any(|other| other.puzzle == entry.puzzle)
        {
            job.index += MOST_PUZZLES as u64;
            made = self.fulfil().await?;
        }
        Ok(made)
    }
}

impl Studio {
    /// Puzzles made and wanted, while a batch is being made.
    pub fn progress(self) -> Option<(usize, usize)> {
        self.generating.is_running().then(|| self.progress.get())
    }

    pub fn generation_problem(self) -> Option<String> {
        self.generation_problem.get()
    }

    /// Fills in the form for a job. The puzzles are yet to be generated.
    pub fn use_preset(self, preset: &Preset) {
        self.form_before_preset.set_value(Some(self.form.latest()));
        self.form.edit(|form| preset.fill(form));
    }

    pub fn print_own(self, grids: &[Setup]) {
        self.intake.replace_grids(grids);
        self.form.edit(|form| form.kind = Kind::Own);
        self.generate();
    }

    pub fn cancel(self) {
        self.generating.cancel();
        Worker::batch().into_iter().for_each(Worker::stop);
    }

    /// Starts a batch, unless a field is wrong, and tells whether it did. The last batch stays
    /// until the new one is whole.
    pub fn generate(self) -> bool {
        let form_before = self.form_before_preset.write_value().take();
        if !self.form.peek().faults().is_empty() {
            return false;
        }
        self.cancel();
        self.generation_problem.set(None);
        self.progress.set((0, 0));
        self.generating.start(async move {
            match self.make_batch().await {
                Ok(entries) if entries.is_empty() => {}
                Ok(entries) => self.replace_batch(entries, form_before, Text::BatchReplaced),
                Err(failure) => {
                    self.cancel();
                    self.generation_problem.set(Some(failure.message()));
                }
            }
        });
        true
    }

    pub fn replace(self, index: usize) {
        let before = self.batch.peek().entries.clone();
        let Some(old) = before.get(index).copied() else { return };
        spawn_local(async move {
            let order = Order::New(Generate { recipe: old.recipe, seed: random_seed(), index: 0 });
            let made = async { order.clone().avoid(order.fulfil().await?, &before).await }.await;
            let Some(Ok(new)) = self.notices.settle(made) else { return };
            let mut entries = self.batch.latest().entries;
            if entries.get(index) == Some(&old) {
                entries[index] = new;
                self.replace_batch(entries, None, Text::PuzzleReplaced { number: &(index + 1) });
            } else {
                self.notices.tell(Text::BatchChanged);
            }
        });
    }

    /// Undo also brings back the form that a preset replaced, unless the user has changed it since.
    fn replace_batch(self, entries: Vec<Entry>, form_before: Option<Form>, news: Text) {
        let (before, form) = (self.batch.latest(), self.form.latest());
        if !before.entries.is_empty() && before.entries != entries {
            self.notices.offer_undo(news, move || {
                self.batch.edit(|batch| batch.clone_from(&before));
                self.generation_problem.set(None);
                if let Some(form_before) = form_before.as_ref().filter(|_| self.form.latest() == form) {
                    self.form.edit(|form| form.clone_from(form_before));
                }
            });
        }
        self.batch.edit(|batch| batch.entries = entries);
    }

    async fn make_batch(self) -> Result<Vec<Entry>, Failure> {
        let orders = self.orders().await?;
        self.progress.set((0, orders.len()));
        let numbered = stream::iter(orders.iter().enumerate());
        let mut answers = numbered
            .map(|(index, order)| async move { (index, order.fulfil().await) })
            .buffer_unordered(Worker::batch().len());
        let mut all_made = vec![None; orders.len()];
        while let Some((index, made)) = answers.next().await {
            all_made[index] = Some(made?);
            self.progress.write().0 += 1;
        }
        let (mut entries, mut left_out) = (Vec::new(), Vec::new());
        for (order, made) in orders.iter().cloned().zip(all_made.into_iter().flatten()) {
            match order.avoid(made, &entries).await? {
                Ok(entry) => entries.push(entry),
                Err(fault) => left_out.push(fault),
            }
        }
        if left_out.len() > MOST_NAMED_AS_LEFT_OUT {
            let count = left_out.drain(MOST_NAMED_AS_LEFT_OUT..).count();
            left_out.push(t(Text::MoreLeftOut { count }));
        }
        self.generation_problem.set((!left_out.is_empty()).then(|| left_out.join(" ")));
        Ok(entries)
    }

    async fn orders(self) -> Result<Vec<Order>, Failure> {
        let form = self.form.peek().clone();
        if form.kind == Kind::Own {
            let grids = untrack(|| self.intake.with_reading(|reading| reading.grids.clone()));
            if !(1..=MOST_PUZZLES).contains(&grids.len()) {
                return Err(t(Text::OwnPuzzleCount { most: &MOST_PUZZLES, count: grids.len() }).into());
            }
            return Ok(grids.into_iter().map(|(grid, line)| Order::Own(Box::new(grid), line)).collect());
        }
        let (mut recipes, seed) =
            (form.recipes().unwrap_or_default(), form.seed().ok().flatten().unwrap_or_else(random_seed));
        self.progress.set((0, recipes.len()));
        if let (true, Some(&recipe)) = (form.matched && form.is_uniform(), recipes.first()) {
            recipes.fill(Worker::batch()[0].run(Match { recipe, seed }).await??);
        }
        Ok(recipes.into_iter().zip(0..).map(|(recipe, index)| Order::New(Generate { recipe, seed, index })).collect())
    }
}
