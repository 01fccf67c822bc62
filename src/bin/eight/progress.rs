//! A spinner on the terminal for a search that takes long enough to notice.

use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use eight::internal::Progress;
use indicatif::{ProgressBar, ProgressFinish};

const QUIET_TIME: Duration = Duration::from_millis(100);
pub const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Spinner {
    first_report: Cell<Option<Instant>>,
    bar: RefCell<Option<ProgressBar>>,
}

impl Spinner {
    pub fn report(&self, progress: Progress) {
        let since = self.first_report.get().unwrap_or_else(Instant::now);
        self.first_report.set(Some(since));
        let message = match progress {
            Progress::Building => "building pattern tables".into(),
            Progress::Trying(length) => {
                format!("no path has fewer than {length} moves; trying {length}")
            }
        };
        if since.elapsed() >= QUIET_TIME && io::stderr().is_terminal() {
            let mut bar = self.bar.borrow_mut();
            let bar = bar.get_or_insert_with(|| {
                ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
            });
            bar.set_message(message);
            bar.enable_steady_tick(TICK);
        }
    }

    /// Takes the spinner off the screen, before an answer is printed.
    pub fn clear(&self) {
        self.first_report.set(None);
        self.bar.take().inspect(|bar| bar.finish_and_clear());
    }
}
