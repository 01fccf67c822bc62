//! Real processes, behind the trait `Machine`.
//!
//! `processes` has a `workplace` and a `runner` for each core. A runner is one end of a
//! `supervisor`, the process that makes each `launch` of the program and watches its `descendants`.
//! `group` and `system` have what differs between operating systems.

mod descendants;
mod group;
mod launch;
mod processes;
mod runner;
mod scratch;
mod supervisor;
mod system;
mod workplace;

pub use launch::{Launch, size_of};
pub use processes::Processes;
pub use runner::Runner;
pub use scratch::Scratch;
pub use supervisor::{SUPERVISE, supervise};
pub use system::link;
