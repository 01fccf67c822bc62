static int start[9];

static int read_case(void) {
    return read_board(start);
}

static int depth_of(const Table *table, int number) {
    char path[PATH_SIZE];
    return follow(table, number, path);
}

/* Finds the first path that goes one level deeper with every move, down to the
 * last level. `ways` gets its moves, as indexes into LETTERS. */
static int descend(const Table *table, int blank, int rank, int depth, int last_level, int *ways) {
    int way;
    if (depth_of(table, table->number[blank][rank / 2]) != depth) return 0;
    if (depth == last_level) return 1;
    for (way = 0; way < 4; way++) {
        const int next = neighbour(blank, way);
        ways[depth] = way;
        if (next >= 0 && descend(table, next, rank_after(rank, blank, next), depth + 1, last_level, ways))
            return 1;
    }
    return 0;
}

/* With the start as the search's goal, the last board found is a farthest one.
 * The tiles' names do not matter, so one path serves each cell of the blank. */
static void answer_case(void) {
    static Table tables[9];
    static int ways[9][PATH_SIZE], lengths[9], answered;
    const int home = blank_of(start);
    char path[PATH_SIZE];
    int blank, i, inversions;
    if (lengths[home] == 0) {
        build(&tables[home], start);
        lengths[home] = depth_of(&tables[home], BOARDS);
        descend(&tables[home], home, rank_of(start, home, &inversions), 0, lengths[home], ways[home]);
    }
    for (i = 0, blank = home; i < lengths[home]; i++) {
        const int next = neighbour(blank, ways[home][i]);
        start[blank] = start[next];
        start[next] = 0;
        blank = next;
        path[i] = LETTERS[ways[home][i]];
    }
    path[i] = '\0';
    printf("Puzzle #%d\n", ++answered);
    for (i = 0; i < 9; i += 3) printf("%d %d %d\n", start[i], start[i + 1], start[i + 2]);
    printf("%s\n\n", path);
}
