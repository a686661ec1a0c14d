//! Making a batch on several workers. Each puzzle depends only on the seed and its place, so the
//! batch is the same however the work is shared.

use super::{PrintState, presets};
use crate::platform::{clock, random_seed, worker::Worker};
use crate::state::failure::Failure;
use futures_util::{StreamExt, stream};
use leptos::{prelude::*, task::spawn_local};
use ninefold_engine::{Recipe, Setup};
use ninefold_sheet::{MOST_PUZZLES, Part};
use ninefold_store::{Batch, Entry, Form, Kind, Origin};
use ninefold_text::{PrintText, t};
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
                Err(fault) => Err(t(PrintText::LineLeftOut { line: &line, fault: &fault })),
            },
        })
    }

    /// Makes a new puzzle again, from further places of its seed, while it is one of `others`.
    async fn avoid(&mut self, mut made: Made, others: &[Entry]) -> Result<Made, Failure> {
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
fn short_seed() -> u64 {
    random_seed() % 1_000_000_000
}

fn batch_of(entries: Vec<Entry>, form: Form, seed: u64) -> Batch {
    let origin =
        Origin { seed: (form.kind != Kind::Own).then_some(seed), made_ms: Some(clock::now_ms()), ..Origin::default() };
    Batch { entries, origin, replaced: Vec::new(), form: Some(form) }
}

async fn with_replacements(mut batch: Batch, replaced: Vec<(usize, u64)>) -> Result<Batch, Failure> {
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

impl PrintState {
    /// Puzzles made and wanted, while a batch is being made.
    pub fn progress(self) -> Option<(usize, usize)> {
        self.generating.is_running().then(|| self.progress.get())
    }

    pub fn generation_problem(self) -> Option<String> {
        self.generation_problem.get()
    }

    /// Makes a job's batch, and tells whether it could start.
    pub fn use_preset(self, preset: &'static presets::Preset) -> bool {
        self.generate_with(|form| preset.fill(form), None, Vec::new())
    }

    pub fn print_own(self, grids: &[Setup]) {
        self.intake.replace_grids(grids);
        self.generate_with(|form| (form.kind, form.pages.is_book) = (Kind::Own, false), None, Vec::new());
    }

    pub fn cancel(self) {
        self.generating.cancel();
        Worker::batch().into_iter().for_each(Worker::stop);
    }

    /// Starts a batch, unless a field is wrong, and tells whether it did.
    pub fn generate(self) -> bool {
        self.generate_with(|_| {}, None, Vec::new())
    }

    /// The form is the last batch's, so `fill` changes it only once the new batch is whole. `replaced` is as in a batch.
    pub(super) fn generate_with(
        self,
        fill: impl Fn(&mut Form) + 'static,
        seed: Option<u64>,
        replaced: Vec<(usize, u64)>,
    ) -> bool {
        let next_form = move || {
            let mut form = self.form.latest();
            fill(&mut form);
            if form.kind == Kind::Own && presets::is_title_of_one(&form.pages.title) {
                form.pages.title.clear();
            }
            // Nobody wants the key alone to puzzles that they have not seen.
            if form.pages.part == Part::Key {
                form.pages.part = Part::All;
            }
            form
        };
        let request = next_form().without_own_text();
        if !request.faults().is_empty() {
            return false;
        }
        self.cancel();
        self.generation_problem.set(None);
        self.progress.set((0, 0));
        self.generating.start(async move {
            let seed = seed.or(request.seed().ok().flatten()).unwrap_or_else(short_seed);
            let making = async {
                with_replacements(batch_of(self.make_batch(&request, seed).await?, request.clone(), seed), replaced)
                    .await
            };
            match making.await {
                Ok(batch) if batch.entries.is_empty() => {}
                Ok(batch) => {
                    let (form, old_form) = (next_form(), self.form.latest());
                    self.hand_settings_on(&form);
                    self.put_in_place(batch, form, old_form, PrintText::BatchReplaced);
                }
                Err(failure) => {
                    self.cancel();
                    self.generation_problem.set(Some(failure.message()));
                }
            }
        });
        true
    }

    /// Replaces the puzzle at a place on the pages with a later one of the batch's seed, which a sheet's code can name.
    pub fn replace(self, index: usize) {
        let (Some(old), Some(place)) = (self.entry(index), self.pages.place_in_batch(index)) else { return };
        let (number, batch) = (self.pages.number(index), self.shown.get());
        let last = batch.replaced.iter().find(|&&(own, _)| own == place).map_or(place as u64, |&(_, index)| index);
        let seed = batch.origin.seed.unwrap_or_else(random_seed);
        spawn_local(async move {
            let mut order = Order::New(Generate { recipe: old.recipe, seed, index: last + MOST_PUZZLES as u64 });
            let made = order.fulfil().await;
            let made = async { order.avoid(made?, &batch.entries).await }.await;
            if let (Some(Ok(new)), Order::New(job)) = (self.notices.settle(made), order) {
                self.put_entry(old, new, job.index, number);
            }
        });
    }

    async fn make_batch(self, form: &Form, seed: u64) -> Result<Vec<Entry>, Failure> {
        let orders = self.orders(form, seed).await?;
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
        for (mut order, made) in orders.iter().cloned().zip(all_made.into_iter().flatten()) {
            match order.avoid(made, &entries).await? {
                Ok(entry) => entries.push(entry),
                Err(fault) => left_out.push(fault),
            }
        }
        if left_out.len() > MOST_NAMED_AS_LEFT_OUT {
            let count = left_out.drain(MOST_NAMED_AS_LEFT_OUT..).count();
            left_out.push(t(PrintText::MoreLeftOut { count }));
        }
        self.generation_problem.set((!left_out.is_empty()).then(|| left_out.join(" ")));
        Ok(entries)
    }

    async fn orders(self, form: &Form, seed: u64) -> Result<Vec<Order>, Failure> {
        if form.kind == Kind::Own {
            let count = untrack(|| self.intake.count());
            if !(1..=MOST_PUZZLES).contains(&count) {
                return Err(t(PrintText::OwnPuzzleCount { most: &MOST_PUZZLES, count }).into());
            }
            let grids = (0..count).filter_map(|index| untrack(|| self.intake.grid(index)));
            return Ok(grids.map(|(grid, line)| Order::Own(Box::new(grid), line)).collect());
        }
        let mut recipes = form.recipes().unwrap_or_default();
        self.progress.set((0, recipes.len()));
        if let (true, Some(&recipe)) = (form.matched && form.is_uniform(), recipes.first()) {
            recipes.fill(Worker::batch()[0].run(Match { recipe, seed }).await??);
        }
        Ok(recipes.into_iter().zip(0..).map(|(recipe, index)| Order::New(Generate { recipe, seed, index })).collect())
    }
}
