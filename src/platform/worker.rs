//! The Web Workers. Each starts at its first job, and again after it fails or is cancelled.

use super::site;
use futures_channel::oneshot;
use js_sys::Uint8Array;
use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};
use ninefold_worker::{Job, Request};
use std::{cell::RefCell, collections::VecDeque, time::Duration};
use wasm_bindgen::{JsCast, closure::Closure};

pub const MOST_BATCH_WORKERS: usize = 8;
/// Long enough for a slow download, so that only a stalled one is given up.
const START_LIMIT: Duration = Duration::from_secs(40);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Someone no longer wants the answer.
    Cancelled,
    /// What to tell the user.
    Message(String),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

fn broken() -> Failure {
    "Ninefold's background worker failed. Check your connection and try again, or reload. Your games are safe."
        .to_owned()
        .into()
}

/// One worker, which does its jobs in order.
#[derive(Clone, Copy)]
pub struct Worker(usize);

struct Running {
    worker: web_sys::Worker,
    /// Messages held back until the worker says that it is ready; `None` from then on.
    outbox: Option<Vec<Uint8Array>>,
    waiting: VecDeque<oneshot::Sender<Result<Vec<u8>, Failure>>>,
    start_limit: Option<TimeoutHandle>,
}

thread_local! {
    static WORKERS: RefCell<[Option<Running>; 3 + MOST_BATCH_WORKERS]> = RefCell::default();
}

impl Worker {
    /// For what the user is waiting on. Never cancelled.
    pub const QUICK: Self = Self(0);
    /// For walk-throughs, which can take a while and are cancelled when the puzzle changes.
    pub const EXPLAINER: Self = Self(1);
    /// For making puzzles ahead.
    pub const STOCK: Self = Self(2);

    pub fn batch(count: usize) -> impl Iterator<Item = Self> {
        (3..3 + count.min(MOST_BATCH_WORKERS)).map(Self)
    }

    pub async fn run<J: Job>(self, job: J) -> Result<J::Output, Failure> {
        let answer = self.send(&job.into()).await.map_err(|_| broken())??;
        postcard::from_bytes(&answer).map_err(|_| broken())
    }

    /// Ends any jobs under way. The only way to stop one is to end the worker.
    pub fn cancel(self) {
        if self.with(|running| running.as_ref().is_some_and(|running| !running.waiting.is_empty())) {
            self.stop(&Failure::Cancelled);
        }
    }

    fn with<T>(self, access: impl FnOnce(&mut Option<Running>) -> T) -> T {
        WORKERS.with_borrow_mut(|workers| access(&mut workers[self.0]))
    }

    fn send(self, request: &Request) -> oneshot::Receiver<Result<Vec<u8>, Failure>> {
        let (sender, receiver) = oneshot::channel();
        self.with(|running| {
            *running = running.take().or_else(|| self.start());
            let (running, message) = (running.as_mut()?, Uint8Array::from(&postcard::to_allocvec(request).ok()?[..]));
            match &mut running.outbox {
                Some(outbox) => outbox.push(message),
                None => running.worker.post_message(&message).ok()?,
            }
            running.waiting.push_back(sender);
            Some(())
        });
        receiver
    }

    fn start(self) -> Option<Running> {
        let worker = web_sys::Worker::new(&site::asset("worker.js")).ok()?;
        let on_message = Closure::<dyn Fn(web_sys::MessageEvent)>::new(move |event| self.receive(&event));
        let on_error = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
            event.prevent_default();
            self.stop(&broken());
        });
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        let start_limit = set_timeout_with_handle(move || self.stop(&broken()), START_LIMIT).ok();
        Some(Running { worker, outbox: Some(Vec::new()), waiting: VecDeque::new(), start_limit })
    }

    fn receive(self, event: &web_sys::MessageEvent) {
        self.with(|running| {
            let Some(running) = running else { return };
            if let Some(outbox) = running.outbox.take() {
                running.start_limit.take().inspect(|limit| limit.clear());
                outbox.iter().for_each(|message| _ = running.worker.post_message(message));
            } else if let Some(sender) = running.waiting.pop_front() {
                _ = sender.send(Ok(Uint8Array::new(&event.data()).to_vec()));
            }
        });
    }

    fn stop(self, failure: &Failure) {
        let Some(running) = self.with(Option::take) else { return };
        running.worker.set_onmessage(None);
        running.worker.set_onerror(None);
        running.worker.terminate();
        running.start_limit.inspect(|limit| limit.clear());
        running.waiting.into_iter().for_each(|sender| _ = sender.send(Err(failure.clone())));
    }
}
