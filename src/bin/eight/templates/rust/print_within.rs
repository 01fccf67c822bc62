fn answer_case(solver: &mut Solver, case: Case, _number: usize, out: &mut Output) -> io::Result<()> {
    let within = solver.solve(case).map_or(false, |path| path.len() <= MOST_MOVES);
    writeln!(out, "{}", if within { WITHIN } else { BEYOND })
}
