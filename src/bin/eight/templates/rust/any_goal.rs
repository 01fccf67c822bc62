/// A start and its goal.
type Case = (Board, Board);

fn read_case(input: &mut Input) -> Option<Case> {
    Some((read_board(input)?, read_board(input)?))
}

struct Solver {
    swaps: Swaps,
    tables: [Option<Table>; 9],
}

impl Solver {
    fn new() -> Solver {
        Solver { swaps: Swaps::new(), tables: Default::default() }
    }

    /// Renaming the tiles so that the goal reads in order changes no path. Goals then
    /// differ only in the blank's cell, so nine tables serve them all.
    fn solve(&mut self, (mut start, mut goal): Case) -> Option<Vec<u8>> {
        let mut names = [0; 9];
        for (name, &tile) in (1..).zip(goal.iter().filter(|&&tile| tile != 0)) {
            names[usize::from(tile)] = name;
        }
        for tile in start.iter_mut().chain(goal.iter_mut()) {
            *tile = names[usize::from(*tile)];
        }
        let swaps = &self.swaps;
        let table = self.tables[blank_of(&goal)].get_or_insert_with(|| Table::build(&goal, swaps));
        look_up(table, &start, 0)
    }
}
