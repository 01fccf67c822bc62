//! The two methods behind a solver, each with what it has built so far.

mod locator;
mod per_goal;
mod searcher;
mod tables;

pub use searcher::Event;
pub(crate) use searcher::Searcher;
pub(crate) use tables::Tables;
