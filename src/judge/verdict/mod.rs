//! Judges an output. It searches only where the rule demands a shortest path or a length.
//!
//! 1. `text` holds the output, without what is to be ignored.
//! 2. `parse` reads an `answer` back through its template, and holds its parts to each other.
//! 3. `truth` holds it to the solver. `hint` names a path's likely mistake.
//!
//! `checker` takes each case through these, and `judging` a whole input. `ambiguity` refuses
//! beforehand a description whose output could be read in two ways. `scorer` goes on past a faulty
//! answer, by the `landmarks` of the next. `other_rules` judges costs, and boards of labels.

mod ambiguity;
mod answer;
mod checker;
mod fault;
mod hint;
mod judging;
mod landmarks;
mod number;
mod other_rules;
mod parse;
mod protocol;
mod scorer;
mod text;
mod truth;
mod walk;

pub use ambiguity::{
    may_space_steps, require_clear_steps, require_readable, require_several_readable,
};
pub use checker::Checker;
pub use fault::{Fault, Kind};
pub use hint::mistake;
pub use judging::{Judging, Verdict};
pub use other_rules::Replay;
pub use protocol::{OWN_FAILURE, Protocol};
pub use walk::Walk;
