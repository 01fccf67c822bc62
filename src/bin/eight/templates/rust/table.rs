// A board is known by its blank's cell and the Cantor rank of its eight tiles.
// The rank has a digit for each tile: the number of smaller tiles after it.
//
// The digits add up to the number of inversions, and no move changes whether
// that is odd. Ranks 2k and 2k + 1 differ by a swap of the last two tiles, so
// just one of them can reach the goal, and rank / 2 is a dense index.
const RANKS: usize = 40320;
const BOARDS: usize = 9 * RANKS / 2;
const WEIGHT: [usize; 8] = [5040, 720, 120, 24, 6, 2, 1, 1];

/// A board's rank, and its inversions.
fn rank_of(board: &Board, blank: usize) -> (usize, usize) {
    // Four bits for each tile: how many smaller ones are yet to come.
    let mut smaller = 0x7654_3210_u32;
    let (mut rank, mut inversions) = (0, 0);
    for place in 0..7 {
        let shift = 4 * (board[place + (place >= blank) as usize].wrapping_sub(1) & 7);
        let digit = (smaller >> shift & 7) as usize;
        smaller = smaller.wrapping_sub(0x1111_1110 << shift);
        rank += digit * WEIGHT[place];
        inversions += digit;
    }
    (rank, inversions)
}

fn slot(blank: usize, rank: usize) -> usize {
    blank * (RANKS / 2) + rank / 2
}

/// The cell that the blank reaches by a move, unless it would leave the board.
fn neighbour(blank: usize, way: usize) -> Option<usize> {
    let (row, column) = ((blank / 3) as isize + ROW_STEP[way], (blank % 3) as isize + COLUMN_STEP[way]);
    if row < 0 || row > 2 || column < 0 || column > 2 {
        None
    } else {
        Some((row * 3 + column) as usize)
    }
}

/// For each i and each rank, the rank once tiles i and i + 1 swap.
struct Swaps(Vec<u16>);

impl Swaps {
    /// Swapping two neighbouring tiles changes only their own digits, a and b.
    fn new() -> Swaps {
        let mut swapped = vec![0; 7 * RANKS];
        for (i, ranks) in swapped.chunks_mut(RANKS).enumerate() {
            let (first, others) = ranks.split_at_mut(WEIGHT[i] * (8 - i));
            for (digits, block) in first.chunks_mut(WEIGHT[i + 1]).enumerate() {
                let (a, b) = (digits / (7 - i), digits % (7 - i));
                let (new_a, new_b) = if a > b { (b, a - 1) } else { (b + 1, a) };
                for (rest, rank) in block.iter_mut().enumerate() {
                    *rank = (new_a * WEIGHT[i] + new_b * WEIGHT[i + 1] + rest) as u16;
                }
            }
            // The digits before them stay as they are.
            for (earlier, block) in others.chunks_mut(first.len()).enumerate() {
                for (rank, low) in block.iter_mut().zip(first.iter()) {
                    *rank = ((earlier + 1) * first.len()) as u16 + low;
                }
            }
        }
        Swaps(swapped)
    }

    /// A move along a row keeps the tiles' order; any other carries a tile past two more.
    fn rank_after(&self, rank: usize, blank: usize, new_blank: usize) -> usize {
        let swap = |i: usize, rank: usize| usize::from(self.0[i * RANKS + rank]);
        if new_blank == blank + 3 {
            swap(blank, swap(blank + 1, rank))
        } else if new_blank + 3 == blank {
            swap(blank - 2, swap(blank - 3, rank))
        } else {
            rank
        }
    }
}

/// Boards are numbered as the search finds them, from 1 for the goal. That keeps
/// the end of every path close together in memory.
struct Table {
    /// By slot.
    numbers: Vec<u32>,
    /// The parent's number * 256, plus the letter of the move that leads there.
    /// In one word, each step of a path costs one visit to memory.
    links: Vec<u32>,
}

impl Table {
    /// A whole level goes through each letter in turn, so a board is first found
    /// under the earliest letter that starts a shortest path from it.
    fn build(goal: &Board, swaps: &Swaps) -> Table {
        let (mut numbers, mut links) = (vec![0; BOARDS], vec![0; BOARDS + 2]);
        let mut queue = vec![0_u16; BOARDS + 2];
        let goal_blank = blank_of(goal);
        queue[1] = rank_of(goal, goal_blank).0 as u16;
        numbers[slot(goal_blank, queue[1].into())] = 1;
        // The numbers of a level's boards, for each cell of the blank.
        let mut level = vec![0..0; 9];
        level[goal_blank] = 1..2;
        let mut next = 2;
        while next <= BOARDS {
            let parent_level = level.clone();
            for blank in 0..9 {
                let first = next;
                for (way, letter) in LETTERS.bytes().enumerate() {
                    let cell = match neighbour(blank, way) {
                        Some(cell) => cell,
                        None => continue,
                    };
                    for parent in parent_level[cell].clone() {
                        let rank = swaps.rank_after(queue[parent].into(), cell, blank);
                        let number = &mut numbers[slot(blank, rank)];
                        let is_new = (*number == 0) as usize;
                        // Writing first, and keeping it only if new, beats an unpredictable branch.
                        queue[next] = rank as u16;
                        links[next] = parent as u32 * 256 + u32::from(letter);
                        *number += (is_new * next) as u32;
                        next += is_new;
                    }
                }
                level[blank] = first..next;
            }
        }
        Table { numbers, links }
    }

    /// The letters from a board to the goal.
    fn follow(&self, mut number: u32) -> Vec<u8> {
        let mut path = Vec::with_capacity(32);
        while number > 1 {
            let link = self.links[number as usize];
            path.push((link % 256) as u8);
            number = link / 256;
        }
        path
    }
}
