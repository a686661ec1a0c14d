//! Sending the pages to the browser's printer, which needs all of them drawn.

use super::PrintState;
use crate::platform::{dom, printing};
use crate::state::task::Task;
use gloo_timers::future::sleep;
use leptos::{ev, prelude::*};
use ninefold_sheet::Document;
use std::{sync::Arc, time::Duration};

/// So many are drawn in one go, so that no task is long.
const PAGES_AT_ONCE: usize = 4;

/// It lives as long as the view that makes it.
#[derive(Clone, Copy)]
pub struct Printer {
    print: PrintState,
    /// A document, and how many of its first pages are drawn.
    readied: RwSignal<Option<(Arc<Document<'static>>, usize)>>,
    ready_count: Memo<usize>,
    readying: Task,
}

impl Printer {
    pub fn new(print: PrintState) -> Self {
        let readied = RwSignal::new(None);
        let ready_count = Memo::new(move |_| match (readied.get(), print.pages.current()) {
            (Some((readied, count)), Some(current)) if Arc::ptr_eq(&readied, &current) => count,
            _ => 0,
        });
        let printer = Self { print, readied, ready_count, readying: Task::new() };
        Effect::new(move || {
            if let Some((width, height)) = print.pages.document().map(|document| document.paper_size()) {
                printing::set_paper_size(width, height);
            }
        });
        let (tab_name, printing) = (StoredValue::new(None), StoredValue::new(None));
        // The browser's own Print does not wait, so it gets all the pages at once.
        dom::listen(ev::beforeprint, move |_| {
            if untrack(|| printer.ready_more(usize::MAX)).is_some() {
                printing.set_value(print.batches.printing());
                let before = printing::rename(&untrack(|| print.export.file_stem()));
                tab_name.write_value().get_or_insert(before);
            }
        });
        // A browser does not tell whether its dialog was cancelled.
        dom::listen(ev::afterprint, move |_| {
            print.batches.record(printing.write_value().take());
            if let Some(name) = tab_name.write_value().take() {
                printing::rename(&name);
            }
        });
        printer
    }

    /// So many of the first pages must be drawn, whether in view or not.
    pub fn ready_count(self) -> usize {
        self.ready_count.get()
    }

    pub fn is_readying(self) -> bool {
        self.readying.is_running()
    }

    pub fn print(self) {
        self.readying.start(async move {
            while let Some(is_done) = untrack(|| self.ready_more(PAGES_AT_ONCE)) {
                if is_done {
                    return printing::print();
                }
                sleep(Duration::ZERO).await;
            }
        });
    }

    /// Asks for more pages. Tells whether all had been asked for already, unless there are none to print.
    fn ready_more(self, more: usize) -> Option<bool> {
        let (document, count) = (self.print.pages.current()?, self.ready_count());
        let all = document.page_count();
        self.readied.set(Some((document, all.min(count.saturating_add(more)))));
        Some(count == all)
    }
}
