fn main() -> io::Result<()> {
    let (mut input, mut out) = (BufReader::new(io::stdin()).bytes(), BufWriter::new(io::stdout()));
    let mut solver = Solver::new();
    for number in 1..=read_number(&mut input).unwrap_or(0) {
        match read_case(&mut input) {
            Some(case) => answer_case(&mut solver, case, number, &mut out)?,
            None => break,
        }
    }
    out.flush()
}
