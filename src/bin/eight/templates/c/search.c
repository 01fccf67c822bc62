enum { PATH_SIZE = 81 }; /* no board needs more than 80 moves */

/* Lines 0 to 3 are the rows, and 4 to 7 the columns. Tile t belongs in cell t - 1. */
static int board[16];
static int detours[8];

static int read_case(void) {
    int cell;
    for (cell = 0; cell < 16; cell++)
        if (!read_number(&board[cell])) return 0;
    return 1;
}

static int apart(int a, int b) {
    return a > b ? a - b : b - a;
}

static int manhattan(int tile, int cell) {
    return apart((tile - 1) / 4, cell / 4) + apart((tile - 1) % 4, cell % 4);
}

/* Linear conflicts. Tiles that belong in a line cannot pass each other in it, so
 * all but a longest rising run of them must step out and back: two moves each. */
static int count_detours(int line) {
    int tiles[4], run[4], count = 0, longest = 0, place, before;
    for (place = 0; place < 4; place++) {
        const int tile = board[line < 4 ? line * 4 + place : place * 4 + line - 4];
        if (tile == 0 || (line < 4 ? (tile - 1) / 4 : (tile - 1) % 4 + 4) != line) continue;
        run[count] = 1;
        for (before = 0; before < count; before++)
            if (tiles[before] < tile && run[before] >= run[count]) run[count] = run[before] + 1;
        if (run[count] > longest) longest = run[count];
        tiles[count++] = tile;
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
        const int row = blank / 4 + ROW_STEP[way], column = blank % 4 + COLUMN_STEP[way];
        const int next = row * 4 + column;
        int tile, line, old_detours, change;
        if (row < 0 || row > 3 || column < 0 || column > 3 || next == last_blank) continue;
        tile = board[next];
        board[blank] = tile;
        board[next] = 0;
        /* Only the tile's own line across the move can gain or lose a conflict. */
        line = ROW_STEP[way] != 0 ? (tile - 1) / 4 : (tile - 1) % 4 + 4;
        old_detours = detours[line];
        detours[line] = count_detours(line);
        change = manhattan(tile, blank) - manhattan(tile, next) + detours[line] - old_detours;
        *path = LETTERS[way];
        if (search(next, blank, estimate + change, moves_left - 1, path + 1)) return 1;
        detours[line] = old_detours;
        board[next] = tile;
        board[blank] = 0;
    }
    return 0;
}

/* Writes the board's path and returns its length, or -1 if it has none. */
static int solve(char *path) {
    int cell, later, line, length, blank = 0, inversions = 0, estimate = 0;
    for (cell = 0; cell < 16; cell++) {
        if (board[cell] == 0) blank = cell;
        else estimate += manhattan(board[cell], cell);
        for (later = cell + 1; later < 16; later++)
            inversions += board[later] != 0 && board[later] < board[cell];
    }
    /* No move changes whether the inversions plus the blank's row are odd. */
    if ((inversions + blank / 4) % 2 == 0) return -1;
    for (line = 0; line < 8; line++) estimate += detours[line] = count_detours(line);
    /* All of a board's paths have the parity of its estimate. */
    for (length = estimate; !search(blank, blank, estimate, length, path);) length += 2;
    path[length] = '\0';
    return length;
}
