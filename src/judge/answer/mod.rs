//! The right answer to each case, as the description words it.
//!
//! `answerer` gets from the solver what the description needs, and `writer` makes text of that. It
//! fills the template in with `render`, or for many short answers with `prerendered`.

mod answerer;
mod farthest;
mod labelled;
mod letters;
mod other_goals;
mod prerendered;
mod render;
mod writer;

pub use answerer::{Answerer, Options};
pub use other_goals::OtherGoals;
pub use render::push_paths;
