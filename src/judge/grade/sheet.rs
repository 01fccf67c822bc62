//! The marks as a table, as a student's report, and as Gradescope's `results.json`.

use std::io;

use serde_json::{Value, json};

use super::mark::{Mark, NO_BUILD};
use super::submission::Submission;

/// A spreadsheet takes a cell that starts so for a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

fn earned(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.is_earned()).count()
}

/// `titles` has one for each of a submission's marks.
pub fn table(titles: &[String], class: &[Submission], marks: &[Vec<Mark>]) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.serialize(("submission", "marks", "out_of", titles))?;
    for (submission, marks) in class.iter().zip(marks) {
        let mut name = submission.name.to_string_lossy().into_owned();
        if name.starts_with(FORMULA_STARTS) {
            name.insert(0, '\'');
        }
        let verdicts: Vec<&str> = marks.iter().map(|mark| mark.verdict).collect();
        table.serialize((name, earned(marks), marks.len(), verdicts))?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

pub fn report(titles: &[String], marks: &[Mark]) -> String {
    let mut report = format!("Marks: {} of {}\n", earned(marks), marks.len());
    let lost = titles
        .iter()
        .zip(marks)
        .filter(|(_, mark)| !mark.is_earned());
    for (title, mark) in lost {
        if mark.verdict == NO_BUILD {
            return format!("{report}\n== every case: {NO_BUILD}\n\n{}", mark.report);
        }
        report += &format!("\n== {title}: {}\n\n{}", mark.verdict, mark.report);
    }
    report
}

pub fn gradescope(titles: &[String], marks: &[Mark]) -> String {
    let test = |(title, mark): (&String, &Mark)| {
        json!({
            "name": title,
            "score": u8::from(mark.is_earned()),
            "max_score": 1,
            "output": format!("{}\n\n{}", mark.verdict, mark.report).trim_end(),
            // What a program printed must not be shown as HTML.
            "output_format": "text",
        })
    };
    let tests: Vec<Value> = titles.iter().zip(marks).map(test).collect();
    let output = format!("Marks: {} of {}", earned(marks), marks.len());
    format!("{:#}\n", json!({ "output": output, "tests": tests }))
}
