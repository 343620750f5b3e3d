//! Telling the caller how far a proof is, and hearing whether to go on.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use crate::{Error, ErrorKind};

pub type Watcher<'a> = &'a mut (dyn FnMut(f64) -> ControlFlow<()> + Send);

pub struct Progress<'a> {
    total: f64,
    done: Mutex<f64>,
    watcher: Mutex<Watcher<'a>>,
}

impl<'a> Progress<'a> {
    pub fn new(total: f64, watcher: Watcher<'a>) -> Self {
        Self { total, done: Mutex::new(0.0), watcher: Mutex::new(watcher) }
    }

    pub fn advance(&self, work: f64) -> Result<(), Error> {
        let done = || self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done() += work;
        // No worker waits for a slow watcher.
        let Ok(mut watcher) = self.watcher.try_lock() else { return Ok(()) };
        let fraction = (*done() / self.total).min(1.0);
        match watcher(fraction) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::new(ErrorKind::Cancelled, "the proof was cancelled")),
        }
    }

    pub fn finish(&self) -> Result<(), Error> {
        self.advance(self.total)
    }
}
