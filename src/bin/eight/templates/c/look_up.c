/* Writes a board's path and returns its length, or -1 if it has none. */
static int look_up(const Table *table, const int *board, char *path) {
    const int blank = blank_of(board);
    int inversions;
    const int rank = rank_of(board, blank, &inversions);
    path[0] = '\0';
    if ((inversions + table->goal_inversions) % 2 != 0) return -1;
    return follow(table, table->number[blank][rank / 2], path);
}
