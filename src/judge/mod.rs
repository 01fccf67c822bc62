//! Problems as judges state them: their input, their answers, and the checking of both.
//!
//! `problem` describes one. `input` reads its cases, `answer` answers them, and `cases` makes them.
//! `verdict` judges another program's answers, `stress` runs such a program, `grade` a class of them,
//! and `export` writes one. All use `failure`, `output`, `source`, `timed` and `words`.

pub mod answer;
pub mod cases;
pub mod export;
pub mod failure;
pub mod grade;
pub mod input;
pub mod output;
pub mod problem;
pub mod source;
pub mod stress;
pub mod timed;
pub mod verdict;
pub mod words;
