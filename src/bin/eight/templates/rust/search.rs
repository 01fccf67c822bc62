/// Tile t belongs in cell t - 1.
type Case = [usize; 16];

fn read_case(input: &mut Input) -> Option<Case> {
    let mut board = [0; 16];
    for tile in &mut board {
        *tile = read_number(input)?;
    }
    Some(board)
}

fn manhattan(tile: usize, cell: usize) -> usize {
    let apart = |a: usize, b: usize| a.max(b) - a.min(b);
    apart((tile - 1) / 4, cell / 4) + apart((tile - 1) % 4, cell % 4)
}

/// Lines 0 to 3 are the rows, and 4 to 7 the columns.
struct Solver {
    board: Case,
    detours: [usize; 8],
    path: Vec<u8>,
}

impl Solver {
    fn new() -> Solver {
        Solver { board: [0; 16], detours: [0; 8], path: Vec::new() }
    }

    /// Linear conflicts. Tiles that belong in a line cannot pass each other in it, so
    /// all but a longest rising run of them must step out and back: two moves each.
    fn count_detours(&self, line: usize) -> usize {
        let (mut tiles, mut runs, mut count, mut longest) = ([0; 4], [1; 4], 0, 0);
        for place in 0..4 {
            let tile = self.board[if line < 4 { line * 4 + place } else { place * 4 + line - 4 }];
            if tile == 0 || line != if line < 4 { (tile - 1) / 4 } else { (tile - 1) % 4 + 4 } {
                continue;
            }
            for before in (0..count).filter(|&before| tiles[before] < tile) {
                runs[count] = runs[count].max(runs[before] + 1);
            }
            longest = longest.max(runs[count]);
            tiles[count] = tile;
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
        for (way, letter) in LETTERS.bytes().enumerate() {
            let row = (blank / 4) as isize + ROW_STEP[way];
            let column = (blank % 4) as isize + COLUMN_STEP[way];
            let next = (row * 4 + column) as usize;
            if row < 0 || row > 3 || column < 0 || column > 3 || next == last_blank {
                continue;
            }
            let tile = self.board[next];
            self.board.swap(blank, next);
            // Only the tile's own line across the move can gain or lose a conflict.
            let line = if ROW_STEP[way] != 0 { (tile - 1) / 4 } else { (tile - 1) % 4 + 4 };
            let old_detours = self.detours[line];
            self.detours[line] = self.count_detours(line);
            let gained = manhattan(tile, blank) + self.detours[line];
            let lost = manhattan(tile, next) + old_detours;
            self.path.push(letter);
            if self.search(next, blank, estimate + gained - lost, moves_left - 1) {
                return true;
            }
            self.path.pop();
            self.detours[line] = old_detours;
            self.board.swap(blank, next);
        }
        false
    }

    /// The board's path, or `None` if it has none.
    fn solve(&mut self, board: Case) -> Option<Vec<u8>> {
        let (mut blank, mut inversions, mut estimate) = (0, 0, 0);
        for (cell, &tile) in board.iter().enumerate() {
            match tile {
                0 => blank = cell,
                _ => estimate += manhattan(tile, cell),
            }
            inversions += board[cell..].iter().filter(|&&later| later != 0 && later < tile).count();
        }
        // No move changes whether the inversions plus the blank's row are odd.
        if (inversions + blank / 4) % 2 == 0 {
            return None;
        }
        self.board = board;
        for line in 0..8 {
            self.detours[line] = self.count_detours(line);
            estimate += self.detours[line];
        }
        // All of a board's paths have the parity of its estimate.
        let mut length = estimate;
        while !self.search(blank, blank, estimate, length) {
            length += 2;
        }
        Some(std::mem::take(&mut self.path))
    }
}
