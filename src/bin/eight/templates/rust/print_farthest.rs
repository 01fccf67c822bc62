fn read_case(input: &mut Input) -> Option<Board> {
    read_board(input)
}

struct Solver {
    swaps: Swaps,
    /// The moves to a farthest board, as indexes into LETTERS. The tiles' names
    /// do not matter, so one path serves each cell of the blank.
    ways: [Vec<usize>; 9],
}

impl Solver {
    fn new() -> Solver {
        Solver { swaps: Swaps::new(), ways: Default::default() }
    }

    /// With the start as the search's goal, the last board found is a farthest one.
    fn ways_to_farthest(&mut self, start: &Board) -> &[usize] {
        let ways = &mut self.ways[blank_of(start)];
        if ways.is_empty() {
            let table = Table::build(start, &self.swaps);
            let last = table.number.iter().position(|&number| number as usize == BOARDS).unwrap_or(0);
            descend(&table, &self.swaps, state_of(start).0, table.follow(2 * last).len(), ways);
        }
        ways
    }
}

/// Finds the first path that goes one level deeper with every move, down to the last level.
fn descend(table: &Table, swaps: &Swaps, state: usize, last_level: usize, ways: &mut Vec<usize>) -> bool {
    if ways.len() == last_level {
        return true;
    }
    for way in 0..4 {
        ways.push(way);
        if let Some(next) = swaps.moved(state, ROW_STEP[way], COLUMN_STEP[way]) {
            if table.follow(next).len() == ways.len() && descend(table, swaps, next, last_level, ways) {
                return true;
            }
        }
        ways.pop();
    }
    false
}

fn answer_case(solver: &mut Solver, mut board: Board, number: usize, out: &mut Output) -> io::Result<()> {
    let (mut blank, mut path) = (blank_of(&board), String::new());
    for &way in solver.ways_to_farthest(&board) {
        let next = (blank as isize + 3 * ROW_STEP[way] + COLUMN_STEP[way]) as usize;
        board.swap(blank, next);
        blank = next;
        path += &LETTERS[way..way + 1];
    }
    writeln!(out, "Puzzle #{}", number)?;
    for row in board.chunks(3) {
        writeln!(out, "{} {} {}", row[0], row[1], row[2])?;
    }
    writeln!(out, "{}\n", path)
}
