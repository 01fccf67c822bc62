/// A board's path, or `None` if it has none.
fn look_up(table: &Table, board: &Board, goal_inversions: usize) -> Option<Vec<u8>> {
    let (state, inversions) = state_of(board);
    if (inversions + goal_inversions) % 2 == 0 { Some(table.follow(state)) } else { None }
}
