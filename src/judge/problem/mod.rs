//! A problem is a description. It drives solving, `check`, `gen`, `validate`, `stress` and
//! `export`. A judge is a named description with its statement's bounds, and flags change a
//! description.

mod cases;
mod description;
mod digits;
mod file;
mod flags;
mod goal;
mod help;
pub mod judges;
mod layer;
mod layout;
mod needs;
mod notation;
mod other_rules;
mod printed;
mod sites;
mod template;
mod terms;

pub use crate::read::Each;
pub use cases::{after, case, moved};
pub use description::{Problem, Purpose};
pub use digits::{EIGHT_DIGITS, eight_digits, push_number};
pub use flags::{Accept, Cases, ProblemFlags, PuzzleFlags, judge_names};
pub use goal::Goal;
pub use help::{CASES, INPUT, OUTPUT, PROGRAM, SEARCH, VERDICT, named, one_of, seconds};
pub use layout::Layout;
pub use needs::Detail;
pub use notation::{Notation, NotationFlags, Step, StepKind};
pub use other_rules::{Labels, brief, labels_advice};
pub use sites::{Limits, Runtime};
pub use template::{Field, Piece, Template};
pub use terms::{Argument, Calling, Ignored, Promise, Terms};
