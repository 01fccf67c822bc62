fn main() -> io::Result<()> {
    let (mut input, mut out) = (BufReader::new(io::stdin()).bytes(), BufWriter::new(io::stdout()));
    let (mut solver, mut number) = (Solver::new(), 0);
    while let Some(case) = read_case(&mut input) {
        number += 1;
        answer_case(&mut solver, case, number, &mut out)?;
    }
    out.flush()
}
