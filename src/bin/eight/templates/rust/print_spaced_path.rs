fn answer_case(solver: &mut Solver, case: Case, number: usize, out: &mut Output) -> io::Result<()> {
    if number > 1 {
        out.write_all(b"\n")?;
    }
    out.write_all(solver.solve(case).as_deref().unwrap_or(UNSOLVABLE.as_bytes()))?;
    out.write_all(b"\n")
}
