//! The least that must be worked out for a problem's answers.

use super::template::{Field, Template};

/// How much must be known about a shortest path.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Only whether there is one.
    Parity,
    Length,
    Path,
}

#[derive(Clone, Copy)]
pub struct Needs {
    pub detail: Detail,
    /// The shortest paths are counted or listed.
    pub every_path: bool,
    /// The goal is not given: it is any board farthest from the start.
    pub farthest: bool,
}

impl Needs {
    /// `has_bound` says that a long path counts as none.
    pub fn new(answer: &Template, has_bound: bool, farthest: bool) -> Self {
        let detail = if answer.has_any(&[Field::Path, Field::Boards, Field::Paths]) {
            Detail::Path
        } else if answer.has_any(&[Field::Length, Field::Cost]) || has_bound {
            Detail::Length
        } else {
            Detail::Parity
        };
        Self {
            detail,
            every_path: answer.has_any(&[Field::Count, Field::Paths]),
            farthest,
        }
    }

    /// Whether it takes no table and no search at all.
    pub fn is_parity_alone(self) -> bool {
        self.detail == Detail::Parity && !self.every_path && !self.farthest
    }
}
