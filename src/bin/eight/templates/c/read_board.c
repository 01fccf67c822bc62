/* The next character that is not white space, or EOF. Reading a line at a time
 * is much faster than calling getchar. */
static int read_symbol(void) {
    static char line[256];
    static const char *next = line;
    for (;;) {
        while (*next != '\0' && *next <= ' ') next++;
        if (*next != '\0') return *next++;
        if (fgets(line, sizeof line, stdin) == NULL) return EOF;
        next = line;
    }
}

/* Any symbol but 1 to 8 is the blank. Returns 0 at the end of the input. */
static int read_board(int *board) {
    int cell;
    for (cell = 0; cell < 9; cell++) {
        const int symbol = read_symbol();
        if (symbol == EOF) return 0;
        board[cell] = (symbol >= '1' && symbol <= '8') * (symbol - '0');
    }
    return 1;
}
