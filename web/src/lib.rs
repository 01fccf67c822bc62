//! What the page asks of the library. A board comes in as its text, and goes out as a [`Grid`].
//!
//! The page's scripts know no rule of the puzzle: every board, move and path comes from here.

mod boards;
mod paths;
mod shapes;

pub use shapes::Grid;
