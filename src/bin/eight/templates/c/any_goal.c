static int start[9], goal[9];

static int read_case(void) {
    return read_board(start) && read_board(goal);
}

/* Renaming the tiles so that the goal reads in order changes no path. Goals then
 * differ only in the blank's cell, so nine tables serve them all. */
static int solve(char *path) {
    static Table tables[9];
    static int built[9];
    const int blank = blank_of(goal);
    int name[9] = {0}, cell, tiles = 0;
    for (cell = 0; cell < 9; cell++)
        if (cell != blank) name[goal[cell]] = ++tiles;
    for (cell = 0; cell < 9; cell++) {
        start[cell] = name[start[cell]];
        goal[cell] = name[goal[cell]];
    }
    if (!built[blank]) build(&tables[blank], goal);
    built[blank] = 1;
    return look_up(&tables[blank], start, path);
}
