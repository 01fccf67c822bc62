//! `slidy 3` or `slidy 4`: that crate's own optimal solver for the side, counting single moves.
//! `slidy slides`: its solver for 4x4 in the multi-tile metric.

use slidy::puzzle::{puzzle::Puzzle, size::Size};
use slidy::solver::{Solver3x3Stm, Solver4x4Mtm, Solver4x4Stm, config::PdbConfig, solver::Solver};

fn puzzle(tiles: Vec<u64>, side: u64) -> Puzzle {
    Puzzle::with_pieces(tiles, Size::new(side, side).expect("a size")).expect("a board")
}

fn main() -> std::io::Result<()> {
    let kind = std::env::args().nth(1).unwrap_or_default();
    if kind == "slides" {
        let mut solver = Solver4x4Mtm::new(&PdbConfig::default());
        eight_peers::answer_each(|tiles| Some(solver.solve(&puzzle(tiles, 4)).ok()?.len_mtm()))
    } else if kind == "4" {
        let mut solver = Solver4x4Stm::new(&PdbConfig::default());
        eight_peers::answer_each(|tiles| Some(solver.solve(&puzzle(tiles, 4)).ok()?.len_stm()))
    } else {
        let mut solver = Solver3x3Stm::new(&PdbConfig::default());
        eight_peers::answer_each(|tiles| Some(solver.solve(&puzzle(tiles, 3)).ok()?.len_stm()))
    }
}
