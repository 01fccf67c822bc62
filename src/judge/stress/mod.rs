//! `eight stress`: runs a program on ever larger inputs, and shrinks the first on which it is
//! wrong.
//!
//! - A `job` is one run's input. Jobs come from the user's `own` files, from the `edges`, and from
//!   the `schedule`, the last two within the `scope` of the statement.
//! - `campaign` chooses the runs, by what is in the `record` and the limits in `allowed`.
//! - `trial` makes one run and judges it, and `shrink` looks into one that failed.
//! - A `machine` runs the program. The real one is in `host`.
//! - `report` words what was found.

mod allowed;
mod campaign;
mod edges;
mod host;
mod job;
mod machine;
mod own;
mod record;
pub mod report;
mod schedule;
mod scope;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

pub use allowed::Allowed;
pub use campaign::Campaign;
pub use host::{Launch, Processes, Runner, SUPERVISE, Scratch, link, size_of, supervise};
pub use job::{Job, Origin};
pub use machine::{Ending, Machine, Outcome};
pub use own::own_jobs;
pub use record::Record;
pub use schedule::Schedule;
pub use scope::needs_search;
pub use shrink::Finding;
pub use trial::Trial;
