//! Making a batch on several workers. Each puzzle depends only on the seed and its place, so the
//! batch is the same however the work is shared.

use super::{Entry, Kind, Studio, presets::Preset};
use crate::platform::worker::{Failure, MOST_BATCH_WORKERS, Worker};
use crate::platform::{dom, random_seed};
use crate::state::spawn;
use futures_channel::oneshot;
use leptos::prelude::*;
use ninefold_engine::{Grid, Level, Recipe};
use ninefold_sheet::MOST_PUZZLES;
use ninefold_worker::{Generate, GradeGrid, Graded, Match};
use std::{cell::RefCell, rc::Rc};

#[derive(Clone, Copy)]
enum Order {
    New(Generate),
    /// One of the user's grids, and its line.
    Own(Grid, usize),
}

impl Order {
    /// The inner error is about this one grid, and does not stop the others.
    async fn fulfil(self, worker: Worker) -> Result<Result<Entry, String>, Failure> {
        Ok(match self {
            Self::New(job) => {
                let Graded { puzzle, grade } = worker.run(job).await??;
                Ok(Entry { puzzle, grade, recipe: job.recipe })
            }
            Self::Own(grid, line) => match worker.run(GradeGrid(grid)).await? {
                Ok(Graded { puzzle, grade }) => {
                    Ok(Entry { puzzle, grade, recipe: Recipe::level(grade.level.min(Level::Master)) })
                }
                Err(fault) => Err(format!("Line {line} was left out. {fault}")),
            },
        })
    }
}

fn holds(entries: &[Entry], entry: &Entry) -> bool {
    entries.iter().any(|other| other.puzzle == entry.puzzle)
}

impl Studio {
    pub fn use_preset(self, preset: &Preset) {
        self.edit(&|form| preset.fill(form));
        self.generate();
    }

    pub fn print_own(self, grids: &[Grid]) {
        self.intake.take_grids(grids);
        self.edit(&|form| form.kind = Kind::Own);
        self.generate();
    }

    pub fn cancel(self) {
        _ = self.latest_batch.begin();
        Worker::batch(MOST_BATCH_WORKERS).for_each(Worker::cancel);
        self.progress.set(None);
    }

    /// The last batch stays until the new one is whole.
    pub fn generate(self) {
        self.cancel();
        self.generation_problem.set(String::new());
        let is_latest = self.latest_batch.begin();
        spawn(async move {
            let made = self.make_batch().await;
            if is_latest() {
                self.cancel();
                match made {
                    Ok(entries) if !entries.is_empty() => {
                        self.batch.edit(|batch| batch.entries = entries);
                        request_animation_frame(|| dom::reveal(".studio-output"));
                    }
                    Err(Failure::Message(message)) => self.generation_problem.set(message),
                    _ => {}
                }
            }
        });
    }

    pub fn replace(self, index: usize) {
        let Some(old) = self.batch.signal().read().entries.get(index).copied() else { return };
        spawn(async move {
            let order = Order::New(Generate { recipe: old.recipe, seed: random_seed(), index: 0 });
            match order.fulfil(Worker::STOCK).await {
                Ok(Ok(new)) if holds(&self.batch.signal().read_untracked().entries, &new) => self.replace(index),
                Ok(Ok(new)) => self.batch.edit(|batch| match batch.entries.get_mut(index) {
                    Some(entry) if *entry == old => {
                        *entry = new;
                        self.notices.tell(&format!("Puzzle {} was replaced.", index + 1));
                    }
                    _ => self.notices.tell("The batch has changed since, so nothing was replaced."),
                }),
                Ok(_) => {}
                Err(failure) => self.notices.report(failure),
            }
        });
    }

    async fn make_batch(self) -> Result<Vec<Entry>, Failure> {
        let orders = self.orders().await?;
        let (mut entries, mut left_out) = (Vec::new(), Vec::new());
        for (mut made, mut order) in self.share_out(&orders).await?.into_iter().zip(orders) {
            while let (Order::New(job), true) = (&mut order, made.as_ref().is_ok_and(|entry| holds(&entries, entry))) {
                job.index += MOST_PUZZLES as u64;
                made = order.fulfil(Worker::STOCK).await?;
            }
            made.map_or_else(|fault| left_out.push(fault), |entry| entries.push(entry));
        }
        let more =
            left_out.len().checked_sub(3).filter(|&more| more > 0).map(|more| format!("{more} more were left out."));
        self.generation_problem.set(left_out.into_iter().take(3).chain(more).collect::<Vec<_>>().join(" "));
        Ok(entries)
    }

    async fn orders(self) -> Result<Vec<Order>, Failure> {
        let form = self.form.signal().get_untracked();
        if form.kind == Kind::Own {
            return match untrack(|| self.intake.count()) {
                count @ 1..=MOST_PUZZLES => Ok(untrack(|| {
                    (0..count)
                        .filter_map(|index| self.intake.grid(index))
                        .map(|(grid, line)| Order::Own(grid, line))
                        .collect()
                })),
                count => Err(format!("Paste or open 1 to {MOST_PUZZLES} puzzles; there are {count}.").into()),
            };
        }
        // A fault in the form is already shown beside its field.
        let (Ok(mut recipes), Ok(seed)) = (form.recipes(), form.seed()) else {
            dom::focus("form [aria-invalid=true]");
            return Err(Failure::Cancelled);
        };
        let seed = seed.unwrap_or_else(random_seed);
        self.progress.set(Some((0, recipes.len())));
        if let (true, Kind::Level, Some(worker)) = (form.matched, form.kind, Worker::batch(1).next()) {
            let recipe = worker.run(Match { recipe: recipes[0], seed }).await??;
            recipes.fill(recipe);
        }
        Ok(recipes.into_iter().zip(0..).map(|(recipe, index)| Order::New(Generate { recipe, seed, index })).collect())
    }

    /// Each worker takes the next order as soon as it is free.
    async fn share_out(self, orders: &[Order]) -> Result<Vec<Result<Entry, String>>, Failure> {
        let total = orders.len();
        self.progress.set(Some((0, total)));
        let queue = Rc::new(RefCell::new(Vec::from(orders).into_iter().enumerate()));
        let results = Rc::new(RefCell::new(vec![None; total]));
        let start = |worker| {
            let (queue, results, (finished, outcome)) = (queue.clone(), results.clone(), oneshot::channel());
            let next = move || queue.borrow_mut().next();
            let work = async move {
                while let Some((index, order)) = next() {
                    let made = order.fulfil(worker).await?;
                    results.borrow_mut()[index] = Some(made);
                    self.progress.update(|progress| progress.iter_mut().for_each(|(done, _)| *done += 1));
                }
                Ok::<(), Failure>(())
            };
            spawn(async move { _ = finished.send(work.await) });
            outcome
        };
        for outcome in Worker::batch(dom::cores().min(total)).map(start).collect::<Vec<_>>() {
            outcome.await.map_err(|_| Failure::Cancelled)??;
        }
        Ok(results.take().into_iter().flatten().collect())
    }
}
