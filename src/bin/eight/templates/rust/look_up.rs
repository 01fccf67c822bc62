/// A board's path, or `None` if it has none.
fn look_up(table: &Table, board: &Board, goal_inversions: usize) -> Option<Vec<u8>> {
    let blank = blank_of(board);
    let (rank, inversions) = rank_of(board, blank);
    if (inversions + goal_inversions) % 2 != 0 {
        return None;
    }
    Some(table.follow(table.numbers[slot(blank, rank)]))
}
