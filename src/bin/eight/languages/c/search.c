// PART parity
static int apart(int a, int b) {
    const int rows = a / COLUMNS - b / COLUMNS, columns = a % COLUMNS - b % COLUMNS;
    return (rows < 0 ? -rows : rows) + (columns < 0 ? -columns : columns);
}

/* A move swaps two cells and takes the blank one step, so this sum stays even or odd. */
static int is_solvable(const int *board) {
    int cell, later, sum;
    if (goal_blank < 0) learn_goal();
    sum = apart(blank_of(board), goal_blank);
    for (cell = 0; cell < CELLS; cell++)
        for (later = cell + 1; later < CELLS; later++) sum += home_of[board[later]] < home_of[board[cell]];
    return sum % 2 == 0;
}

// PART search
/* For each cell, where its tile belongs, or -1 for the blank. */
static int homes[CELLS];
/* The lines are the rows, and then the columns. */
static int detours[ROWS + COLUMNS];

/* Linear conflicts. Tiles that belong in a line cannot pass each other in it, so
 * all but a longest rising run of them must step out and back: two moves each. */
static int count_detours(int line) {
    const int is_row = line < ROWS;
    int tiles[4], run[4], count = 0, longest = 0, place, before;
    for (place = 0; place < (is_row ? (int)COLUMNS : (int)ROWS); place++) {
        const int home = homes[is_row ? line * COLUMNS + place : place * COLUMNS + line - ROWS];
        if (home < 0 || (is_row ? home / COLUMNS : home % COLUMNS + ROWS) != line) continue;
        run[count] = 1;
        for (before = 0; before < count; before++)
            if (tiles[before] < home && run[before] >= run[count]) run[count] = run[before] + 1;
        if (run[count] > longest) longest = run[count];
        tiles[count++] = home;
    }
    return 2 * (count - longest);
}

/* Looks for a path of exactly `moves_left` moves, never undoing the last one.
 * `estimate` never exceeds the moves that the board really needs. */
static int search(int blank, int last_blank, int estimate, int moves_left, char *path) {
    int way;
    if (estimate > moves_left) return 0;
    if (moves_left == 0) return 1;
    for (way = 0; way < 4; way++) {
        const int next = neighbour(blank, way);
        int home, line, old_detours, change;
        if (next < 0 || next == last_blank) continue;
        home = homes[blank] = homes[next];
        homes[next] = -1;
        /* Only the tile's own line across the move can gain or lose a conflict. */
        line = ROW_STEP[way] != 0 ? home / COLUMNS : home % COLUMNS + ROWS;
        old_detours = detours[line];
        detours[line] = count_detours(line);
        change = apart(home, blank) - apart(home, next) + detours[line] - old_detours;
        *path = (char)way;
        if (search(next, blank, estimate + change, moves_left - 1, path + 1)) return 1;
        detours[line] = old_detours;
        homes[next] = home;
        homes[blank] = -1;
    }
    return 0;
}

/* Writes a board's path and returns its length, or -1 if it has none that short. */
static int solve(const int *board, int most_moves, char *path) {
    const int blank = blank_of(board);
    int cell, line, length, estimate = 0;
    if (!is_solvable(board)) return -1;
    for (cell = 0; cell < CELLS; cell++) {
        homes[cell] = cell == blank ? -1 : home_of[board[cell]];
        if (cell != blank) estimate += apart(homes[cell], cell);
    }
    for (line = 0; line < ROWS + COLUMNS; line++) estimate += detours[line] = count_detours(line);
    /* All of a board's paths have the parity of its estimate. */
    for (length = estimate; length <= most_moves; length += 2)
        if (search(blank, blank, estimate, length, path)) return length;
    return -1;
}

// PART count
/* The number of shortest paths from a board that needs `length` moves. */
static int count_paths(int *board, int length) {
    char path[PATH_SIZE];
    const int blank = blank_of(board);
    int way, count = length == 0;
    for (way = 0; way < 4 && length > 0; way++) {
        const int next = neighbour(blank, way);
        if (next < 0) continue;
        slide(board, next, blank);
        if (solve(board, length - 1, path) >= 0) count += count_paths(board, length - 1);
        slide(board, blank, next);
    }
    return count;
}
