type Case = Board;

fn read_case(input: &mut Input) -> Option<Case> {
    read_board(input)
}

struct Solver {
    table: Table,
    goal_inversions: usize,
}

impl Solver {
    fn new() -> Solver {
        Solver {
            table: Table::build(&GOAL, &Swaps::new()),
            goal_inversions: rank_of(&GOAL, blank_of(&GOAL)).1,
        }
    }

    fn solve(&mut self, start: Case) -> Option<Vec<u8>> {
        look_up(&self.table, &start, self.goal_inversions)
    }
}
