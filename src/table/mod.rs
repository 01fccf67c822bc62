//! The table of every board.

mod bfs;
mod rank;
mod store;

pub(crate) use store::Tables;
