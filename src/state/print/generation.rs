//! Making the batch that the form asks for, or stopping that for another.

use super::orders::{Order, batch_of, short_seed, with_replacements};
use super::{batches::Batches, open_batch::OpenBatch, presets};
use crate::platform::{clock, random_seed, worker::Worker};
use crate::state::{failure::Failure, intake::Intake, notices::Notices, task::Task};
use futures_util::{StreamExt, stream};
use gloo_timers::future::sleep;
use leptos::{prelude::*, task::spawn_local};
use ninefold_engine::Setup;
use ninefold_game::DailyPuzzle;
use ninefold_sheet::{MOST_PUZZLES, Part};
use ninefold_store::{Batch, EarlierBatch, Entry, Form, Kind};
use ninefold_text::{PrintText, t};
use ninefold_worker::{Generate, Match};
use std::time::Duration;

const MOST_NAMED_AS_LEFT_OUT: usize = 3;
/// A count is still being typed for so long after a key.
const TYPING_PAUSE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Generation {
    generating: Task,
    /// The pause before a batch is made unasked.
    awaiting_keys: Task,
    is_unasked: StoredValue<bool>,
    is_for_preset: RwSignal<bool>,
    /// Puzzles made and wanted.
    progress: RwSignal<(usize, usize)>,
    problem: RwSignal<Option<String>>,
    form: OpenBatch,
    intake: Intake,
    batches: &'static Batches,
    notices: Notices,
}

impl Generation {
    pub(super) fn new(notices: Notices, form: OpenBatch, intake: Intake, batches: &'static Batches) -> Self {
        let problem = RwSignal::default();
        // What was said of another text or another batch is no longer true.
        let causes = move || (intake.revision(), batches.undone.track());
        Effect::watch(causes, move |_, _, _| problem.set(None), false);
        Self {
            generating: Task::new(),
            awaiting_keys: Task::new(),
            is_unasked: StoredValue::default(),
            is_for_preset: RwSignal::default(),
            progress: RwSignal::default(),
            problem,
            form,
            intake,
            batches,
            notices,
        }
    }

    pub(super) fn forget_problem(self) {
        self.problem.set(None);
    }

    /// Puzzles made and wanted, while a batch is being made.
    pub fn progress(self) -> Option<(usize, usize)> {
        self.generating.is_running().then(|| self.progress.get())
    }

    pub fn problem(self) -> Option<String> {
        self.problem.get()
    }

    /// Whether another batch is about to take this one's place.
    pub fn is_busy(self) -> bool {
        self.generating.is_running() || self.awaiting_keys.is_running()
    }

    /// Nobody may take away other puzzles than those that the form asks for.
    pub fn holds_batch_back(self) -> bool {
        self.is_busy() || self.is_outdated()
    }

    /// Puts the form back to what the batch was made from.
    pub fn keep_batch(self) {
        let batch = self.batches.shown.get_untracked().with_pages_of(&self.form.latest());
        let own = self.form.form_of(&batch);
        self.form.edit(|form| *form = own);
    }

    /// Whether the last batch was started by a change of the form, and not by a button.
    pub fn is_unasked(self) -> bool {
        self.is_unasked.get_value()
    }

    /// Makes the batch that the form now asks for, if that is quick.
    pub(super) fn follow_form(self) {
        self.awaiting_keys.cancel();
        if self.is_unasked() {
            self.generating.cancel();
        }
        if untrack(|| self.is_outdated()) && self.form.peek().is_quick() {
            self.awaiting_keys.start(async move {
                sleep(TYPING_PAUSE).await;
                if self.form.peek().is_quick() {
                    self.is_unasked.set_value(self.generate());
                }
            });
        }
    }

    /// Whether the form now asks for other puzzles than those that are shown.
    pub fn is_outdated(self) -> bool {
        let (form, batch) = (self.form.read(), self.batches.shown.read());
        !self.batches.is_blank() && !self.is_busy() && batch.form.as_ref().is_some_and(|own| !own.asks_as(&form))
    }

    /// Shows an earlier batch with its own settings, or with those of one of its printings.
    pub fn reopen(self, earlier: &EarlierBatch) {
        let Some(batch) = earlier.open() else { return self.notices.warn(t(PrintText::BatchDamaged)) };
        self.cancel();
        self.problem.set(None);
        let form = self.form.form_of(&batch);
        self.batches.put_in_place(batch, form, self.form.latest(), PrintText::BatchReopened);
    }

    /// Makes a job's batch, and tells whether it could start.
    pub fn use_preset(self, preset: &'static presets::Preset) -> bool {
        let is_book = |earlier: &EarlierBatch| earlier.form.as_ref().is_some_and(|form| form.pages.is_book);
        let last_book = untrack(|| self.form.history())
            .batches
            .into_iter()
            .find(is_book)
            .filter(|_| !self.form.peek().pages.is_book);
        let last_issue = self.last_issue();
        let fill = move |form: &mut Form| {
            preset.fill(form, clock::today());
            // A book's other texts stay in the form, so its title comes back to them.
            if form.pages.is_book && presets::is_title_of_one(&form.pages.title) {
                last_book.iter().for_each(|book| book.title().clone_into(&mut form.pages.title));
            }
            if let Some(last) = last_issue.as_ref().filter(|_| form.pages.is_column) {
                form.follow_issue(last);
            }
        };
        let has_started = self.generate_with(fill, None, Vec::new());
        self.is_for_preset.update(|is_for_preset| *is_for_preset |= has_started);
        has_started
    }

    /// Whether a preset is about to fill in the form, and would write over any change.
    pub fn holds_form(self) -> bool {
        self.is_for_preset.get() && self.is_busy()
    }

    /// Whether the column that is shown has been printed or saved, as the latest issue.
    pub fn has_next_issue(self) -> bool {
        let origin = self.batches.origin();
        self.form.history().last_issue().is_some_and(|last| last.origin.is_of_same_batch(origin))
    }

    /// An issue that never left the app has no readers, so the next one follows the last that did.
    pub fn next_issue(self) {
        if let Some(last) = self.last_issue().map(|last| last.with_pages_of(&self.form.latest())) {
            self.generate_with(move |form| form.follow_issue(&last), None, Vec::new());
        }
    }

    fn last_issue(self) -> Option<Batch> {
        untrack(|| self.form.history()).last_issue()?.open()
    }

    pub fn print_own(self, grids: &[Setup]) {
        self.intake.replace_grids(grids);
        self.generate_with(|form| (form.kind, form.pages.is_book) = (Kind::Own, false), None, Vec::new());
    }

    pub fn cancel(self) {
        self.awaiting_keys.cancel();
        self.generating.cancel();
        Worker::batch().into_iter().filter(|worker| worker.load() > 0).for_each(Worker::stop);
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
        self.is_unasked.set_value(false);
        self.is_for_preset.set(false);
        self.problem.set(None);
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
                    let (mut form, old_form) = (next_form(), self.form.latest());
                    form.pages.per_page =
                        form.pages.per_page.with_room_for(batch.entries.iter().map(|entry| &entry.puzzle));
                    form.pages.has_large_grids = batch.entries.iter().any(|own| own.puzzle.layout().size().is_large());
                    self.batches.hand_settings_on(&form);
                    self.batches.put_in_place(batch, form, old_form, PrintText::BatchReplaced);
                }
                Err(failure) => {
                    self.cancel();
                    self.problem.set(Some(failure.message()));
                }
            }
        });
        true
    }

    /// Replaces the puzzle at a place on the pages with a later one of the batch's seed, which a sheet's code can name.
    pub fn replace(self, index: usize) {
        let (Some(old), Some(place)) = (self.batches.entry(index), self.batches.pages.place_in_batch(index)) else {
            return;
        };
        let (number, batch) = (self.batches.pages.number(index), self.batches.shown.get());
        let last = batch.replaced.iter().find(|&&(own, _)| own == place).map_or(place as u64, |&(_, index)| index);
        let seed = batch.origin.seed.unwrap_or_else(random_seed);
        spawn_local(async move {
            let mut order = Order::New(Generate { recipe: old.recipe, seed, index: last + MOST_PUZZLES as u64 });
            let made = order.fulfil().await;
            let made = async { order.avoid(made?, &batch.entries).await }.await;
            if let (Some(Ok(new)), Order::New(job)) = (self.notices.settle(made), order) {
                self.batches.put_entry(old, new, job.index, number);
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
        self.problem.set((!left_out.is_empty()).then(|| left_out.join(" ")));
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
        if form.kind == Kind::Daily {
            let dailies = form.dailies().unwrap_or_default().into_iter().map(DailyPuzzle::recipe);
            return Ok(dailies.map(|(recipe, seed)| Order::New(Generate { recipe, seed, index: 0 })).collect());
        }
        let mut recipes = form.recipes().unwrap_or_default();
        self.progress.set((0, recipes.len()));
        if let (true, Some(&recipe)) = (form.matched && form.is_uniform(), recipes.first()) {
            recipes.fill(Worker::batch()[0].run(Match { recipe, seed }).await??);
        }
        Ok(recipes.into_iter().zip(0..).map(|(recipe, index)| Order::New(Generate { recipe, seed, index })).collect())
    }
}
