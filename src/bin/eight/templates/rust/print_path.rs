fn answer_case(solver: &mut Solver, case: Case, _number: usize, out: &mut Output) -> io::Result<()> {
    out.write_all(solver.solve(case).as_deref().unwrap_or(UNSOLVABLE.as_bytes()))?;
    out.write_all(b"\n")
}
