use futures_util::future::{AbortHandle, LocalBoxFuture, abortable};
use leptos::{prelude::*, task::spawn_local};

/// Work that the user started, of which only the latest request goes on.
#[derive(Clone, Copy)]
pub struct Task(RwSignal<Option<AbortHandle>>);

impl Task {
    pub fn new() -> Self {
        let task = Self(RwSignal::new(None));
        // Work must not outlive the signals that it writes.
        on_cleanup(move || task.cancel());
        task
    }

    pub fn start(self, work: impl Future<Output = ()> + 'static) {
        self.start_boxed(Box::pin(work));
    }

    fn start_boxed(self, work: LocalBoxFuture<'static, ()>) {
        self.cancel();
        let (work, handle) = abortable(work);
        self.0.set(Some(handle.clone()));
        spawn_local(async move {
            if work.await.is_ok() && !handle.is_aborted() {
                self.0.set(None);
            }
        });
    }

    pub fn cancel(self) {
        if let Some(handle) = self.0.get_untracked() {
            handle.abort();
            self.0.set(None);
        }
    }

    pub fn is_running(self) -> bool {
        self.0.read().is_some()
    }
}
