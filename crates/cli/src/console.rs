//! Results go to standard output; messages and the progress bar to standard error.

use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

/// Quick commands end before a bar would be of use.
const QUIET_START: Duration = Duration::from_millis(300);

pub struct Console {
    results: String,
    messages: String,
    failed: bool,
    has_printed: bool,
    done: u64,
    /// Draws only on a terminal.
    progress: ProgressBar,
}

impl Console {
    pub fn new() -> Self {
        let progress = ProgressBar::no_length().with_style(style("{spinner} {human_pos} puzzles"));
        Self { results: String::new(), messages: String::new(), failed: false, has_printed: false, done: 0, progress }
    }

    /// Says how many units of work there are: puzzles to make, or bytes to read.
    pub fn expect(&mut self, total: u64) {
        // Setting the length of the old bar would draw it at once.
        self.progress = ProgressBar::new(total).with_style(style("{wide_bar} {percent}%, {eta} left"));
    }

    pub fn advance(&mut self, units_of_work: u64, puzzles: u64) {
        self.done += if self.progress.length().is_some() { units_of_work } else { puzzles };
        if self.progress.elapsed() > QUIET_START {
            self.progress.set_position(self.done);
        }
    }

    pub fn print(&mut self, text: &str) {
        self.results.push_str(text);
        self.has_printed = true;
    }

    /// Leaves an empty line after anything that came before.
    pub fn print_apart(&mut self, text: &str) {
        self.print(if self.has_printed { "\n" } else { "" });
        self.print(text);
    }

    /// Reports bad input. The command goes on, and exits non-zero.
    pub fn complain(&mut self, message: &str) {
        self.failed = true;
        self.remark(message);
    }

    /// Says something that is no failure.
    pub fn remark(&mut self, message: &str) {
        self.messages.extend(["ninefold: ", message, "\n"]);
    }

    /// Asks for something to be typed, which a progress bar would write over.
    pub fn prompt(&mut self, message: &str) -> io::Result<()> {
        self.progress = ProgressBar::hidden();
        self.remark(message);
        self.flush()
    }

    pub fn has_complained(&self) -> bool {
        self.failed
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let (results, messages) = (&self.results, &self.messages);
        let write = || {
            // There is nowhere to report a failure to write a message.
            _ = io::stderr().write_all(messages.as_bytes());
            io::stdout().write_all(results.as_bytes()).and_then(|()| io::stdout().flush())
        };
        let written = if self.progress.position() > 0 { self.progress.suspend(write) } else { write() };
        self.results.clear();
        self.messages.clear();
        written
    }

    pub fn finish(mut self) -> ExitCode {
        self.progress.finish_and_clear();
        if self.flush().is_err() || self.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}
