//! Work on all threads, with its results in order and as they come.

use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::{sync::Mutex, time::Duration};

/// A result waits no longer than this behind a slow one that follows it.
const PAUSE: Duration = Duration::from_millis(100);

/// Hands `take` the results that are ready, up to the first that is not, until it has had them all or fails.
pub fn map<Item: Sync, Output: Send>(
    items: &[Item],
    work: impl Fn(&Item) -> Output + Sync,
    mut take: impl FnMut(&mut dyn Iterator<Item = Output>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let slots: Vec<_> = items.iter().map(|_| Mutex::new(None)).collect();
    let (is_given_up, (working, has_ended)) = (AtomicBool::new(false), channel::<()>());
    rayon::in_place_scope(|scope| {
        scope.spawn(|_| {
            let _until_the_end = working;
            items.par_iter().zip(&slots).filter(|_| !is_given_up.load(Ordering::Relaxed)).for_each(|(item, slot)| {
                let output = work(item);
                if let Ok(mut slot) = slot.lock() {
                    *slot = Some(output);
                }
            });
        });
        let mut taken = 0;
        loop {
            let is_last = has_ended.recv_timeout(PAUSE) == Err(RecvTimeoutError::Disconnected);
            let ready = slots[taken..].iter().map_while(|slot| slot.lock().ok()?.take());
            take(&mut ready.inspect(|_| taken += 1)).inspect_err(|_| is_given_up.store(true, Ordering::Relaxed))?;
            if is_last {
                return Ok(());
            }
        }
    })
}
