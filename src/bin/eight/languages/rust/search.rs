// PART parity
fn apart(a: usize, b: usize) -> usize {
    let gap = |a: usize, b: usize| a.max(b) - a.min(b);
    gap(a / COLUMNS, b / COLUMNS) + gap(a % COLUMNS, b % COLUMNS)
}

/// A move swaps two cells and takes the blank one step, so this sum stays even or odd.
fn is_solvable(board: &Board, goal: &Board) -> bool {
    let homes = cells_of(goal);
    let inversions = |cell: usize| {
        board[cell..].iter().filter(|&&later| homes[later] < homes[board[cell]]).count()
    };
    (apart(blank_of(board), homes[0]) + (0..CELLS).map(inversions).sum::<usize>()) % 2 == 0
}

// PART search
struct Solver {
    goal: Board,
    /// For each cell, where its tile belongs, or `CELLS` for the blank.
    homes: [usize; CELLS],
    /// The lines are the rows, and then the columns.
    detours: [usize; ROWS + COLUMNS],
    path: Vec<u8>,
}

impl Solver {
    fn new() -> Solver {
        Solver { goal: GOAL, homes: [0; CELLS], detours: [0; ROWS + COLUMNS], path: Vec::new() }
    }

    /// Linear conflicts. Tiles that belong in a line cannot pass each other in it, so
    /// all but a longest rising run of them must step out and back: two moves each.
    fn count_detours(&self, line: usize) -> usize {
        let (mut homes, mut runs, mut count, mut longest) = ([0; 4], [1; 4], 0, 0);
        let is_row = line < ROWS;
        for place in 0..if is_row { COLUMNS } else { ROWS } {
            let cell = if is_row { line * COLUMNS + place } else { place * COLUMNS + line - ROWS };
            let home = self.homes[cell];
            if home == CELLS || line != if is_row { home / COLUMNS } else { home % COLUMNS + ROWS } {
                continue;
            }
            for before in (0..count).filter(|&before| homes[before] < home) {
                runs[count] = runs[count].max(runs[before] + 1);
            }
            longest = longest.max(runs[count]);
            homes[count] = home;
            count += 1;
        }
        2 * (count - longest)
    }

    /// Looks for a path of exactly `moves_left` moves, never undoing the last one.
    /// `estimate` never exceeds the moves that the board really needs.
    fn search(&mut self, blank: usize, last_blank: usize, estimate: usize, moves_left: usize) -> bool {
        if estimate > moves_left || moves_left == 0 {
            return estimate == 0;
        }
        for way in 0..4 {
            let next = match neighbour(blank, way) {
                Some(next) if next != last_blank => next,
                _ => continue,
            };
            let home = self.homes[next];
            self.homes.swap(blank, next);
            // Only the tile's own line across the move can gain or lose a conflict.
            let is_vertical = ROW_STEP[usize::from(way)] != 0;
            let line = if is_vertical { home / COLUMNS } else { home % COLUMNS + ROWS };
            let old_detours = self.detours[line];
            self.detours[line] = self.count_detours(line);
            let gained = apart(home, blank) + self.detours[line];
            let lost = apart(home, next) + old_detours;
            self.path.push(way);
            if self.search(next, blank, estimate + gained - lost, moves_left - 1) {
                return true;
            }
            self.path.pop();
            self.detours[line] = old_detours;
            self.homes.swap(blank, next);
        }
        false
    }

    /// A board's path, or `None` if it has none that short.
    fn solve(&mut self, board: &Board, most_moves: usize) -> Option<Vec<u8>> {
        if !is_solvable(board, &self.goal) {
            return None;
        }
        let (blank, homes, mut estimate) = (blank_of(board), cells_of(&self.goal), 0);
        for (cell, &tile) in board.iter().enumerate() {
            self.homes[cell] = if tile == 0 { CELLS } else { homes[tile] };
            estimate += if tile == 0 { 0 } else { apart(homes[tile], cell) };
        }
        for line in 0..ROWS + COLUMNS {
            self.detours[line] = self.count_detours(line);
            estimate += self.detours[line];
        }
        // All of a board's paths have the parity of its estimate.
        let mut lengths = (estimate..=most_moves).step_by(2);
        lengths.find(|&length| self.search(blank, blank, estimate, length))?;
        Some(std::mem::take(&mut self.path))
    }
}

// PART count
/// The number of shortest paths from a board that needs `length` moves.
fn count_paths(solver: &mut Solver, board: &Board, length: usize) -> usize {
    if length == 0 {
        return 1;
    }
    let mut count = 0;
    for next in (0..4).filter_map(|way| moved(board, way)) {
        if solver.solve(&next, length - 1).is_some() {
            count += count_paths(solver, &next, length - 1);
        }
    }
    count
}
