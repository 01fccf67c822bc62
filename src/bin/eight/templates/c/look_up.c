/* Writes a board's path and returns its length, or -1 if it has none. */
static int look_up(const Table *table, const int *board, char *path) {
    int inversions;
    const int state = state_of(board, &inversions);
    path[0] = '\0';
    return (inversions + table->goal_inversions) % 2 ? -1 : follow(table, state, path);
}
