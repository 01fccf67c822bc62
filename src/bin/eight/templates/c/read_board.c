/* Any symbol but 1 to 8 is the blank. Returns 0 at the end of the input.
 * Reading a block at a time is much faster than calling scanf or getchar. */
static int read_board(int *board) {
    static char block[1 << 16];
    static const char *next, *end;
    int cells = 0;
    while (cells < 9) {
        if (next == end) {
            next = block;
            end = block + fread(block, 1, sizeof block, stdin);
            if (next == end) return 0;
        }
        if (*next > ' ') board[cells++] = ((*next >= '1') & (*next <= '8')) * (*next - '0');
        next++;
    }
    return 1;
}

static int blank_of(const int *board) {
    int cell, blank = 0;
    for (cell = 0; cell < 9; cell++)
        if (board[cell] == 0) blank = cell;
    return blank;
}
