fn answer_case(solver: &mut Solver, case: Case, number: usize, out: &mut Output) -> io::Result<()> {
    match solver.solve(case) {
        Some(path) => writeln!(out, "Case {}: {}", number, path.len()),
        None => writeln!(out, "Case {}: {}", number, UNSOLVABLE),
    }
}
