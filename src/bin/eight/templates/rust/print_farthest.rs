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
        let blank = blank_of(start);
        if self.ways[blank].is_empty() {
            let table = Table::build(start, &self.swaps);
            let mut ways = vec![0; table.follow(BOARDS as u32).len()];
            self.descend(&table, blank, rank_of(start, blank).0, 0, &mut ways);
            self.ways[blank] = ways;
        }
        &self.ways[blank]
    }

    /// Fills `ways` with the first path that goes one level deeper with every move.
    fn descend(&self, table: &Table, blank: usize, rank: usize, depth: usize, ways: &mut [usize]) -> bool {
        if table.follow(table.numbers[slot(blank, rank)]).len() != depth {
            return false;
        }
        let length = ways.len();
        let mut leads_down = |way: usize| {
            ways[depth] = way;
            neighbour(blank, way).map_or(false, |next| {
                self.descend(table, next, self.swaps.rank_after(rank, blank, next), depth + 1, ways)
            })
        };
        depth == length || (0..4).any(&mut leads_down)
    }
}

fn answer_case(solver: &mut Solver, mut board: Board, number: usize, out: &mut Output) -> io::Result<()> {
    let (mut blank, mut path) = (blank_of(&board), String::new());
    for &way in solver.ways_to_farthest(&board) {
        let next = neighbour(blank, way).expect("the path stays on the board");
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
