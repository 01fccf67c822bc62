// PART answer_path
fn answer_case(out: &mut Output, solver: &mut Solver, start: Board, number: usize) {
    if number > 1 {
        put(out, __BETWEEN__);
    }
    if let Some(__PATH__) = solver.solve(&start, __MOST_MOVES__) {
        // ANSWER
    } else {
        // OTHERWISE
    }
}

// PART parity_solver
struct Solver {
    goal: Board,
}

impl Solver {
    fn new() -> Solver {
        Solver { goal: GOAL }
    }
}

// PART answer_parity
fn answer_case(out: &mut Output, solver: &mut Solver, start: Board, number: usize) {
    if number > 1 {
        put(out, __BETWEEN__);
    }
    if is_solvable(&start, &solver.goal) {
        // ANSWER
    } else {
        // OTHERWISE
    }
}

// PART any_size
struct Solver {
    /// For each cell, where its tile belongs. The blank belongs in the last.
    homes: Vec<usize>,
}

impl Solver {
    fn new() -> Solver {
        Solver { homes: Vec::new() }
    }

    /// Sorts the board, each swap sending a tile home.
    fn count_swaps(&mut self) -> usize {
        let mut swaps = 0;
        for cell in 0..self.homes.len() {
            while self.homes[cell] != cell {
                let home = self.homes[cell];
                self.homes.swap(cell, home);
                swaps += 1;
            }
        }
        swaps
    }
}

/// Reads a board, and returns its blank's distance from home. A side of 0 ends the input.
fn read_case(input: &mut Input, solver: &mut Solver) -> Option<usize> {
    let sides = (0..__SIDES__).map(|_| read_number(input).filter(|&side| side != 0));
    let sides = sides.collect::<Option<Vec<usize>>>()?;
    let (rows, columns) = (sides[0], sides[sides.len() - 1]);
    let (cells, mut blank) = (rows * columns, 0);
    solver.homes.clear();
    for cell in 0..cells {
        let tile = read_number(input)?;
        let is_blank = tile == 0 || tile >= cells;
        solver.homes.push(if is_blank { cells - 1 } else { tile - 1 });
        blank = if is_blank { cell } else { blank };
    }
    Some((rows - 1 - blank / columns) + (columns - 1 - blank % columns))
}

fn answer_case(out: &mut Output, solver: &mut Solver, blank_distance: usize, number: usize) {
    if number > 1 {
        put(out, __BETWEEN__);
    }
    if (solver.count_swaps() + blank_distance) % 2 == 0 {
        // ANSWER
    } else {
        // OTHERWISE
    }
}

// PART main_to_end
fn main() -> io::Result<()> {
    let (mut input, mut out) = (open_input()?, BufWriter::new(io::stdout()));
    let (mut solver, mut number) = (Solver::new(), 0);
    while let Some(case) = read_case(&mut input, &mut solver) {
        number += 1;
        answer_case(&mut out, &mut solver, case, number);
    }
    out.flush()
}

// PART main_counted
fn main() -> io::Result<()> {
    let (mut input, mut out) = (open_input()?, BufWriter::new(io::stdout()));
    let mut solver = Solver::new();
    for number in 1..=read_number(&mut input).unwrap_or(0) {
        match read_case(&mut input, &mut solver) {
            Some(case) => answer_case(&mut out, &mut solver, case, number),
            None => break,
        }
    }
    out.flush()
}

// PART function_prelude

// PART function
impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let mut start = [0; CELLS];
        for (tile, &given) in start.iter_mut().zip(board.iter().flatten()) {
            *tile = given as usize;
        }
        Solver::new().solve(&start, __MOST_MOVES__).map_or(-1, |path| path.len() as i32)
    }
}
