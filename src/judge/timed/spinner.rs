//! A spinner on the terminal for a search that takes long enough to notice, and what Ctrl-C
//! then says.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

use crate::judge::output::tell;

pub const TICK: Duration = Duration::from_millis(100);
/// The status that a shell gives to a command ended by Ctrl-C.
pub const INTERRUPTED: i32 = 130;

/// What the board in hand needs at least, and its unit. It is 0 if there is none.
static BOUND: Mutex<(usize, &str)> = Mutex::new((0, ""));

fn on_interrupt() {
    if let Ok((bound @ 1.., unit)) = BOUND.lock().map(|bound| *bound) {
        let below_spinner = if io::stderr().is_terminal() { "\n" } else { "" };
        tell(&format!(
            "{below_spinner}eight: interrupted; the next board needs at least {bound} {unit}"
        ));
    }
    // A shell ends its loop only if the command has died of the signal.
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    std::process::exit(INTERRUPTED);
}

/// It leaves the screen when it is dropped.
pub struct Spinner {
    next_tick: Instant,
    bar: Option<ProgressBar>,
}

impl Spinner {
    pub fn new() -> Self {
        Self {
            next_tick: Instant::now() + TICK,
            bar: None,
        }
    }

    pub fn set_bound(&self, at_least: usize, unit: &'static str) {
        if let Ok(mut bound) = BOUND.lock() {
            *bound = (at_least, unit);
        }
    }

    pub fn tick(&mut self, message: impl FnOnce() -> String) {
        if Instant::now() < self.next_tick {
            return;
        }
        self.next_tick = Instant::now() + TICK;
        // The handler takes a thread, which a short run is spared. An ignored signal stays so.
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| _ = ctrlc::try_set_handler(on_interrupt));
        if io::stderr().is_terminal() {
            let bar = self.bar.get_or_insert_with(|| {
                ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
            });
            bar.set_message(message());
        }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.set_bound(0, "");
    }
}
