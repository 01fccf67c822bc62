fn answer_case(solver: &mut Solver, case: Case, _number: usize, out: &mut Output) -> io::Result<()> {
    match solver.solve(case) {
        Some(path) => writeln!(out, "{}", path.len()),
        None => writeln!(out, "{}", UNSOLVABLE),
    }
}
