// PART board
const ROWS: usize = __ROWS__;
const COLUMNS: usize = __COLUMNS__;
const CELLS: usize = ROWS * COLUMNS;

/// The tiles, with 0 for the blank.
type Board = [usize; CELLS];

const GOAL: Board = [__GOAL__];

fn blank_of(board: &Board) -> usize {
    (0..CELLS).fold(0, |blank, cell| if board[cell] == 0 { cell } else { blank })
}

/// Each tile's cell, and the blank's.
fn cells_of(board: &Board) -> [usize; CELLS] {
    let mut cells = [0; CELLS];
    for (cell, &tile) in board.iter().enumerate() {
        cells[tile] = cell;
    }
    cells
}

// PART moves
// A path is the blank's moves, as indexes into these steps. Of several shortest
// paths, the answer is the first in their order.
const ROW_STEP: [isize; 4] = [__ROW_STEPS__];
const COLUMN_STEP: [isize; 4] = [__COLUMN_STEPS__];

/// The cell that the blank reaches by a move, unless it would leave the board.
fn neighbour(blank: usize, way: u8) -> Option<usize> {
    let row = ((blank / COLUMNS) as isize + ROW_STEP[usize::from(way)]) as usize;
    let column = ((blank % COLUMNS) as isize + COLUMN_STEP[usize::from(way)]) as usize;
    Some(row).filter(|&row| row < ROWS && column < COLUMNS).map(|row| row * COLUMNS + column)
}

// PART slide
/// The board after a move, unless the blank would leave it.
fn moved(board: &Board, way: u8) -> Option<Board> {
    let (mut next, blank) = (*board, blank_of(board));
    next.swap(blank, neighbour(blank, way)?);
    Some(next)
}

// PART table
// A slot is the blank's cell and the Cantor rank of the tiles, renamed so that the
// goal's read in order. A tile's digit is the number of smaller tiles after it. Of
// ranks 2k and 2k + 1 just one can reach the goal, so rank / 2 is a dense index.
const TILES: usize = CELLS - 1;
const RANKS: usize = __RANKS__;
const BOARDS: usize = CELLS * RANKS / 2;
const WEIGHT: [usize; TILES] = [__WEIGHTS__];

fn slot(blank: usize, rank: usize) -> usize {
    blank * (RANKS / 2) + rank / 2
}

/// For each i and each rank, the rank once tiles i and i + 1 swap.
struct Swaps(Vec<u16>);

impl Swaps {
    /// Swapping two neighbouring tiles changes only their own digits, a and b.
    fn new() -> Swaps {
        let mut swapped = vec![0; (TILES - 1) * RANKS];
        for (i, ranks) in swapped.chunks_mut(RANKS).enumerate() {
            let (first, others) = ranks.split_at_mut(WEIGHT[i] * (TILES - i));
            for (digits, block) in first.chunks_mut(WEIGHT[i + 1]).enumerate() {
                let (a, b) = (digits / (TILES - 1 - i), digits % (TILES - 1 - i));
                let (new_a, new_b) = if a > b { (b, a - 1) } else { (b + 1, a) };
                for (rest, rank) in block.iter_mut().enumerate() {
                    *rank = (new_a * WEIGHT[i] + new_b * WEIGHT[i + 1] + rest) as u16;
                }
            }
            for (earlier, block) in others.chunks_mut(first.len()).enumerate() {
                for (rank, low) in block.iter_mut().zip(first.iter()) {
                    *rank = ((earlier + 1) * first.len()) as u16 + low;
                }
            }
        }
        Swaps(swapped)
    }

    /// A move along a row keeps the tiles' order; any other carries a tile past others.
    fn rank_after(&self, rank: usize, blank: usize, new_blank: usize) -> usize {
        let swap = |rank: usize, i: usize| usize::from(self.0[i * RANKS + rank]);
        if new_blank == blank + COLUMNS {
            (0..COLUMNS - 1).rev().map(|i| blank + i).fold(rank, swap)
        } else if new_blank + COLUMNS == blank {
            (0..COLUMNS - 1).map(|i| new_blank + i).fold(rank, swap)
        } else {
            rank
        }
    }
}

/// Boards are numbered as the search finds them, from 1 for the goal.
struct Table {
    numbers: Vec<u32>,
    /// The parent's number * 4, plus the move that leads there.
    links: Vec<u32>,
}

impl Table {
    /// A whole level goes through each move in turn, so a board is first found under
    /// the earliest move that starts a shortest path from it.
    fn build(goal_blank: usize, swaps: &Swaps) -> Table {
        let (mut numbers, mut links) = (vec![0; BOARDS], vec![0; BOARDS + 2]);
        let mut queue = vec![0_u16; BOARDS + 2];
        numbers[slot(goal_blank, 0)] = 1;
        // The numbers of a level's boards, for each cell of the blank.
        let mut level = vec![0..0; CELLS];
        level[goal_blank] = 1..2;
        let mut next = 2;
        while next <= BOARDS {
            let parents = level.clone();
            for blank in 0..CELLS {
                let first = next;
                for (way, cell) in (0..4).filter_map(|way| Some((way, neighbour(blank, way)?))) {
                    for parent in parents[cell].clone() {
                        let rank = swaps.rank_after(queue[parent].into(), cell, blank);
                        let number = &mut numbers[slot(blank, rank)];
                        let is_new = (*number == 0) as usize;
                        // Writing first, and keeping it only if new, beats a branch.
                        queue[next] = rank as u16;
                        links[next] = parent as u32 * 4 + u32::from(way);
                        *number += (is_new * next) as u32;
                        next += is_new;
                    }
                }
                level[blank] = first..next;
            }
        }
        Table { numbers, links }
    }

    fn follow(&self, mut number: u32) -> Vec<u8> {
        let mut path = Vec::with_capacity(40);
        while number > 1 {
            let link = self.links[number as usize];
            path.push((link % 4) as u8);
            number = link / 4;
        }
        path
    }
}

struct Solver {
    goal: Board,
    swaps: Swaps,
    /// With their tiles renamed, goals differ only in the blank's cell.
    tables: [Option<Table>; CELLS],
}

impl Solver {
    fn new() -> Solver {
        Solver { goal: GOAL, swaps: Swaps::new(), tables: Default::default() }
    }

    fn table(&mut self) -> &Table {
        let (blank, swaps) = (blank_of(&self.goal), &self.swaps);
        self.tables[blank].get_or_insert_with(|| Table::build(blank, swaps))
    }

    /// A board's path, or `None` if it has none that short.
    fn solve(&mut self, board: &Board, most_moves: usize) -> Option<Vec<u8>> {
        let (blank, homes) = (blank_of(board), cells_of(&self.goal));
        // Four bits for each tile: how many smaller ones are yet to come.
        let mut smaller = 0x7654_3210_u32;
        let (mut rank, mut inversions) = (0, 0);
        for place in 0..TILES - 1 {
            let home = homes[board[place + (place >= blank) as usize]];
            let shift = 4 * ((home - (home > homes[0]) as usize) & 7);
            let digit = ((smaller >> shift) & 7) as usize;
            smaller = smaller.wrapping_sub(0x1111_1110 << shift);
            rank += digit * WEIGHT[place];
            inversions += digit;
        }
        // A move to another row carries a tile past COLUMNS - 1 others.
        if (inversions + (COLUMNS - 1) * (blank / COLUMNS + homes[0] / COLUMNS)) % 2 != 0 {
            return None;
        }
        let table = self.table();
        Some(table.follow(table.numbers[slot(blank, rank)])).filter(|path| path.len() <= most_moves)
    }
}
