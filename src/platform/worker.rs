//! The Web Workers. Each starts at its first job, and again after it fails or is stopped.

use super::site;
use futures_channel::oneshot;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use ninefold_text::Language;
use ninefold_worker::{Logic, Press, Program, ReadPicture, Request};
use std::{cell::RefCell, collections::VecDeque, marker::PhantomData};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::WorkerOptions;

const MOST_BATCH_WORKERS: usize = 8;
/// Long enough for a slow download, so that only a stalled one is given up.
const START_LIMIT_MS: u32 = 40_000;

/// The worker did not load, crashed or was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoAnswer;

type Watch = Box<dyn Fn(f64)>;

/// One worker, which does the jobs of program `P` in order.
pub struct Worker<P>(Lane, PhantomData<fn(P)>);

impl<P> Clone for Worker<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for Worker<P> {}

impl Worker<Logic> {
    /// For what the user is waiting on.
    pub const QUICK: Self = Self::numbered(0);
    /// For walk-throughs and reviews, which can take a while.
    pub const EXPLAINER: Self = Self::numbered(1);
    /// For making puzzles ahead.
    pub const STOCK: Self = Self::numbered(2);
    /// For proving a puzzle that is not classic, in Solve and from a link. Either can take long, and be stopped.
    /// The second also looks for a puzzle that needs a technique.
    pub const SEARCH: Self = Self::numbered(3);
    pub const LINK: Self = Self::numbered(4);
    /// For the setter's view, which can too.
    pub const SURVEY: Self = Self::numbered(5);
    /// For proving all the puzzles of a text.
    pub const LIST: Self = Self::numbered(6);

    /// One for each core, up to a limit.
    pub fn batch() -> Vec<Self> {
        (0..super::dom::cores().min(MOST_BATCH_WORKERS)).map(|number| Self::numbered(7 + number)).collect()
    }
}

impl Worker<Press> {
    pub const PRESS: Self = Self::numbered(0);

    /// The one for pages in this language.
    pub fn press_for(language: Language) -> Self {
        let is_other = language != ninefold_text::language();
        Self(Lane { language: is_other.then_some(language), ..Self::PRESS.0 }, PhantomData)
    }
}

impl Worker<ReadPicture> {
    pub const PICTURES: Self = Self::numbered(0);
}

impl<P: Program> Worker<P> {
    const fn numbered(number: usize) -> Self {
        Self(Lane { program: P::NAME, number, language: None }, PhantomData)
    }

    pub async fn run<R: Request + Into<P>>(self, request: R) -> Result<R::Answer, NoAnswer> {
        self.run_on(request, &JsValue::NULL).await
    }

    /// For a job that must end when nobody waits for it any more.
    pub async fn run_alone<R: Request + Into<P>>(self, request: R) -> Result<R::Answer, NoAnswer> {
        struct Stop<P: Program>(Worker<P>);

        impl<P: Program> Drop for Stop<P> {
            fn drop(&mut self) {
                self.0.stop();
            }
        }

        let _on_drop = Stop(self);
        self.run(request).await
    }

    /// For a request about a file, which the browser hands over without a copy.
    pub async fn run_on<R: Request + Into<P>>(self, request: R, file: &JsValue) -> Result<R::Answer, NoAnswer> {
        self.ask(request, file, Box::new(drop)).await
    }

    /// For a job that tells `watch` what share of it is done.
    pub async fn run_watched<R: Request + Into<P>>(
        self,
        request: R,
        watch: impl Fn(f64) + 'static,
    ) -> Result<R::Answer, NoAnswer> {
        self.ask(request, &JsValue::NULL, Box::new(watch)).await
    }

    async fn ask<R: Request + Into<P>>(self, request: R, file: &JsValue, watch: Watch) -> Result<R::Answer, NoAnswer> {
        let request = Uint8Array::from(&postcard::to_allocvec(&request.into()).map_err(|_| NoAnswer)?[..]);
        let answer = self.0.send(Array::of2(&request, file), watch).await.map_err(|_| NoAnswer)?;
        postcard::from_bytes(&answer).map_err(|_| NoAnswer)
    }

    /// The jobs that it has not answered yet.
    pub fn load(self) -> usize {
        self.0.with(|running| running.waiting.len()).unwrap_or(0)
    }

    /// Ends any jobs under way. The only way to stop one is to end the worker.
    pub fn stop(self) {
        if self.load() > 0 {
            self.0.stop();
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Lane {
    program: &'static str,
    number: usize,
    /// `None` is the app's.
    language: Option<Language>,
}

struct Running {
    lane: Lane,
    worker: web_sys::Worker,
    /// Until the worker says that it is ready: the messages held back, and the time that it has left.
    starting: Option<(Vec<Array>, Timeout)>,
    waiting: VecDeque<(oneshot::Sender<Vec<u8>>, Watch)>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

thread_local! {
    static RUNNING: RefCell<Vec<Running>> = RefCell::default();
}

impl Lane {
    fn with<T>(self, access: impl FnOnce(&mut Running) -> T) -> Option<T> {
        RUNNING.with_borrow_mut(|all| all.iter_mut().find(|running| running.lane == self).map(access))
    }

    fn send(self, message: Array, watch: Watch) -> oneshot::Receiver<Vec<u8>> {
        if self.with(|_| ()).is_none() {
            RUNNING.with_borrow_mut(|all| all.extend(self.start()));
        }
        let (sender, receiver) = oneshot::channel();
        self.with(|running| {
            match &mut running.starting {
                Some((held_back, _)) => held_back.push(message),
                None => _ = running.worker.post_message(&message),
            }
            running.waiting.push_back((sender, watch));
        });
        receiver
    }

    fn start(self) -> Option<Running> {
        // The one loader script finds its program and its language by the worker's name.
        let options = WorkerOptions::new();
        options.set_name(&[self.program, self.language.unwrap_or_else(ninefold_text::language).tag()].join(" "));
        let worker = web_sys::Worker::new_with_options(&site::asset("worker.js"), &options).ok()?;
        let on_message = Closure::<dyn Fn(web_sys::MessageEvent)>::new(move |event| self.receive(&event));
        let on_error = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
            event.prevent_default();
            self.stop();
        });
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        let starting = Some((Vec::new(), Timeout::new(START_LIMIT_MS, move || self.stop())));
        Some(Running { lane: self, worker, starting, waiting: VecDeque::new() })
    }

    fn receive(self, event: &web_sys::MessageEvent) {
        self.with(|running| {
            if let Some((held_back, _)) = running.starting.take() {
                held_back.iter().for_each(|message| _ = running.worker.post_message(message));
            } else if let Some(share) = event.data().as_f64() {
                running.waiting.front().inspect(|(_, watch)| watch(share));
            } else if let Some((sender, _)) = running.waiting.pop_front() {
                _ = sender.send(Uint8Array::new(&event.data()).to_vec());
            }
        });
    }

    fn stop(self) {
        RUNNING.with_borrow_mut(|all| all.retain(|running| running.lane != self));
    }
}
