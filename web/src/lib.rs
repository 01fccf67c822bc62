//! The library for JavaScript. A board comes in as its text, and goes out as a [`Grid`].
//!
//! It is built twice. Without the feature `full` it has only `questions`, and no learned weights.
//! `package/` wraps both builds as an npm package, and `page/` is the web page on the full one. The
//! scripts of neither know a rule of the puzzle. `build.ts` makes both, and `.ci/dist page` also tests
//! them, and leaves a screenshot of each state of the page in `target/web/tests`.

#[cfg(feature = "full")]
mod page;
mod questions;
mod shapes;
#[cfg(feature = "full")]
mod solve;

pub use shapes::Grid;
