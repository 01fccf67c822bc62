fn answer_case(solver: &mut Solver, case: Case, number: usize, out: &mut Output) -> io::Result<()> {
    match solver.solve(case) {
        Some(path) => writeln!(out, "Case {}: {}\n{}", number, path.len(), String::from_utf8_lossy(&path)),
        None => writeln!(out, "Case {}: -1\n", number),
    }
}
