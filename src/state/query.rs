//! An answer that follows signals, and knows when it is out of date.

use super::failure::Failure;
use futures_util::FutureExt;
use leptos::prelude::*;
use std::sync::Arc;

type Answer<T> = Result<Option<Arc<T>>, Failure>;

/// A resource with the number of the question that its value answers.
pub struct Query<T> {
    round: Memo<u32>,
    answered: ReadSignal<Option<(u32, Answer<T>)>>,
    retry: Trigger,
}

impl<T> Clone for Query<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Query<T> {}

impl<T: Send + Sync + 'static> Query<T> {
    /// `ask` reads signals, and gives the work that finds the answer, if there is to be one.
    pub fn new<Work>(ask: impl Fn() -> Work + Send + Sync + 'static) -> Self
    where
        Work: Future<Output = Result<Option<T>, Failure>> + 'static,
    {
        let retry = Trigger::new();
        // A question is only put together here. The resource asks the latest one when it is free,
        // and may ask it twice.
        let question = StoredValue::new_local(None);
        let round = Memo::new(move |last: Option<&u32>| {
            retry.track();
            let work = ask();
            question.set_value(Some(async move { Answer::Ok(work.await?.map(Arc::new)) }.boxed_local().shared()));
            last.map_or(0, |last| last + 1)
        });
        let resource = LocalResource::new(move || {
            round.get();
            async move {
                // Leptos keeps a resource's first future even if a memo has changed before it runs.
                match round.try_get_untracked().zip(question.try_get_value().flatten()) {
                    Some((round, question)) => (round, question.await),
                    None => (0, Ok(None)),
                }
            }
        });
        // A memo that reads a resource can use up the mark that would make it run again, so only this
        // effect reads it.
        let (answered, set_answered) = signal(None);
        Effect::new(move || set_answered.set(resource.get()));
        Self { round, answered, retry }
    }

    /// Whether a newer answer is on its way.
    pub fn is_stale(self) -> bool {
        self.answered.read().as_ref().is_none_or(|(round, _)| *round != self.round.get())
    }

    /// The last answer, which may be stale. Showing it until the next one comes avoids a flicker.
    pub fn latest(self) -> Option<Arc<T>> {
        self.answered.get()?.1.ok()?
    }

    /// The answer to the question as it is now.
    pub fn current(self) -> Option<Arc<T>> {
        if self.is_stale() { None } else { self.latest() }
    }

    pub fn failure(self) -> Option<Failure> {
        if self.is_stale() { None } else { self.answered.get()?.1.err() }
    }

    pub fn retry(self) {
        self.retry.notify();
    }
}
