// The Cantor rank of the eight tiles has a digit for each: the number of
// smaller tiles after it. A board's state is blank * RANKS + rank.
//
// The digits add up to the number of inversions, and no move changes whether
// that is odd. States 2k and 2k + 1 differ by a swap of the last two tiles, so
// just one of them can reach the goal, and state / 2 is a dense index.
const RANKS: usize = 40320;
const BOARDS: usize = 9 * RANKS / 2;
const WEIGHT: [usize; 8] = [5040, 720, 120, 24, 6, 2, 1, 1];

/// A board's state, and its inversions.
fn state_of(board: &Board) -> (usize, usize) {
    let (blank, mut rank, mut inversions) = (blank_of(board), 0, 0);
    // Four bits for each tile: how many smaller ones are yet to come.
    let mut smaller = 0x7654_3210_u32;
    for place in 0..7 {
        let shift = 4 * (board[place + (place >= blank) as usize].wrapping_sub(1) & 7);
        let digit = (smaller >> shift & 7) as usize;
        smaller = smaller.wrapping_sub(0x1111_1110 << shift);
        rank += digit * WEIGHT[place];
        inversions += digit;
    }
    (blank * RANKS + rank, inversions)
}

/// For each i and each rank, the rank once tiles i and i + 1 swap.
struct Swaps(Vec<u16>);

impl Swaps {
    /// Swapping two neighbouring tiles changes only their own digits, a and b.
    fn new() -> Swaps {
        let mut swapped = Vec::with_capacity(7 * RANKS);
        for i in 0..7 {
            for earlier_digits in (0..RANKS).step_by(WEIGHT[i] * (8 - i)) {
                for a in 0..8 - i {
                    for b in 0..7 - i {
                        let (new_a, new_b) = if a > b { (b, a - 1) } else { (b + 1, a) };
                        let first = earlier_digits + new_a * WEIGHT[i] + new_b * WEIGHT[i + 1];
                        swapped.extend(first as u16..(first + WEIGHT[i + 1]) as u16);
                    }
                }
            }
        }
        Swaps(swapped)
    }

    /// The state after the blank moves, unless it would leave the board. A move
    /// along a row keeps the tiles' order; any other carries a tile past two more.
    fn moved(&self, state: usize, row_step: isize, column_step: isize) -> Option<usize> {
        let (blank, rank) = (state / RANKS, state % RANKS);
        let (row, column) = ((blank / 3) as isize + row_step, (blank % 3) as isize + column_step);
        if row < 0 || row > 2 || column < 0 || column > 2 {
            return None;
        }
        let swap = |i: usize, rank: usize| usize::from(self.0[i * RANKS + rank]);
        let rank = match row_step {
            0 => rank,
            1 => swap(blank, swap(blank + 1, rank)),
            _ => swap(blank - 2, swap(blank - 3, rank)),
        };
        Some((row * 3 + column) as usize * RANKS + rank)
    }
}

/// Boards are numbered as the search finds them, from 1 for the goal. That keeps
/// the end of every path close together in memory.
struct Table {
    /// By state / 2.
    number: Vec<u32>,
    parent: Vec<u32>,
    /// The move that leads to the parent.
    letter: Vec<u8>,
}

impl Table {
    /// A whole level goes through each letter in turn, so a board is first found
    /// under the earliest letter that starts a shortest path from it.
    fn build(goal: &Board, swaps: &Swaps) -> Table {
        let mut table =
            Table { number: vec![0; BOARDS], parent: vec![0; BOARDS + 1], letter: vec![0; BOARDS + 1] };
        let mut queue = vec![0_u32; BOARDS + 1];
        queue[1] = state_of(goal).0 as u32;
        table.number[queue[1] as usize / 2] = 1;
        let (mut level_start, mut found) = (1, 1);
        while level_start <= found {
            let level_end = found + 1;
            for (way, letter) in LETTERS.bytes().enumerate() {
                for parent in level_start..level_end {
                    let child = swaps.moved(queue[parent] as usize, -ROW_STEP[way], -COLUMN_STEP[way]);
                    if let Some(state) = child.filter(|state| table.number[state / 2] == 0) {
                        found += 1;
                        queue[found] = state as u32;
                        table.number[state / 2] = found as u32;
                        table.parent[found] = parent as u32;
                        table.letter[found] = letter;
                    }
                }
            }
            level_start = level_end;
        }
        table
    }

    /// The letters from a state to the goal.
    fn follow(&self, state: usize) -> Vec<u8> {
        let mut path = Vec::with_capacity(32);
        let mut number = self.number[state / 2] as usize;
        while number != 1 {
            path.push(self.letter[number]);
            number = self.parent[number] as usize;
        }
        path
    }
}
