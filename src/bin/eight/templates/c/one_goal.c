static int start[9];

static int read_case(void) {
    return read_board(start);
}

static int solve(char *path) {
    static Table table;
    static int built;
    if (!built) build(&table, GOAL);
    built = 1;
    return look_up(&table, start, path);
}
