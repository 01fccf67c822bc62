//! What an answer says. Its parts are held to each other and to its case, which takes no search.
//! Each method takes one part, and gives the objection to it, if any.

use super::number::Number;
use super::walk::Walk;
use crate::judge::problem::Field;
use crate::judge::words::briefly;
use crate::large::{Board, Puzzle};

#[derive(Default)]
pub struct Answer {
    pub length: Option<Number>,
    pub cost: Option<Number>,
    pub count: Option<Number>,
    /// A goal of its own choice, where the judge asks for one.
    pub goal: Option<Board>,
    pub walk: Option<Walk>,
    /// The steps of its last path as they are written, right or wrong; or else its stated length.
    pub written: Option<u64>,
}

impl Answer {
    /// The length of its path, or else the length that it states.
    pub fn moves(&self) -> Option<u64> {
        let stated = self.length.as_ref().map(Number::moves);
        self.walk.as_ref().map(|walk| walk.length).or(stated)
    }

    pub fn goal<'a>(&'a self, case: &'a Puzzle) -> &'a Board {
        self.goal.as_ref().unwrap_or(case.goal())
    }

    pub fn keep_number(&mut self, found: Number, field: Field) -> Option<String> {
        let kept = match field {
            Field::Length => {
                self.written = self.written.or(found.value.try_into().ok());
                &mut self.length
            }
            Field::Cost => &mut self.cost,
            _ => &mut self.count,
        };
        let Some(first) = kept else {
            *kept = Some(found);
            return None;
        };
        (first.value != found.value).then(|| {
            let field = field.name();
            format!("{field} is {first} in one place and {found} in another")
        })
    }

    pub fn keep_walk(&mut self, walk: Walk, case: &Puzzle) -> Option<String> {
        match &self.walk {
            Some(first) if !first.is_like(&walk) => {
                return Some("the answer gives two different paths".into());
            }
            // Of two that made the same moves, one may have got stuck after them. That one counts.
            Some(first) if !first.reaches(case.goal()) => {}
            _ => self.walk = Some(walk),
        }
        None
    }
}

pub fn misprint(found: &Board, right: &Board, field: Field) -> Option<String> {
    (found != right).then(|| {
        let [found, right] = [found, right].map(briefly);
        format!("{} is printed as {found}, not as {right}", field.name())
    })
}
