//! `grade` on a class, beside the same runs made bare on the same cores.

use std::fs;

use crate::Result;
use crate::race::{Entrant, at_most, race_by_round, share};
use crate::workshop::{Workshop, eight, in_benches};

const SUBMISSIONS: usize = 100;
const CASES: usize = 20;

pub fn marking(shop: &Workshop) -> Result {
    let cases = shop.generate(&format!("--solvable --count {CASES} --seed 32"))?;
    let boards = fs::read_to_string(&cases)?;
    let source = in_benches("../tests/solutions/right/untidy.c");
    shop.program("ida_star", &source)?;
    for (name, title) in [
        ("cantor_bfs", "the textbook BFS"),
        (
            "ida_star",
            "IDA* in C, which hardly takes longer than its start",
        ),
    ] {
        let mut ours = eight().with("grade --cases one --input").with_path(&cases);
        let mut runs: Vec<String> = Vec::new();
        for number in 0..SUBMISSIONS {
            let submission = shop.path(&format!("student{number}"));
            fs::copy(shop.path(name), &submission)?;
            ours = ours.with_path(&submission);
            for (case, board) in boards.lines().enumerate() {
                let input = shop.write(&format!("case{case}"), board)?;
                runs.push(format!(
                    "'{}' < '{}'",
                    submission.display(),
                    input.display()
                ));
            }
        }
        let table = fs::read_to_string(shop.save("marks.csv", &ours)?)?;
        if table.matches("accepted").count() != SUBMISSIONS * CASES {
            return Err(format!("{name} lost a mark").into());
        }
        let title = format!("{SUBMISSIONS} submissions of {CASES} cases, each {title}");
        let [bare, ours] = race_by_round(&title, 3, [bare(shop, &runs)?, ours])?;
        at_most("time over the bare runs'", share(&ours, &bare), 2.0);
    }
    Ok(())
}

/// A shell's script that deals the runs to the cores.
fn bare(shop: &Workshop, runs: &[String]) -> Result<Entrant> {
    let cores = std::thread::available_parallelism()?.get();
    let hands = runs.chunks(runs.len().div_ceil(cores));
    let script: String = hands
        .map(|hand| format!("({}) &\n", hand.join("\n")))
        .collect();
    let script = shop.write("bare.sh", &format!("{script}wait"))?;
    Ok(Entrant::new("bare", "sh".into()).with_path(&script))
}
