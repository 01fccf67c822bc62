// PART prelude
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reading a block at a time is much faster than calling scanf or getchar. */
static unsigned char input[1 << 16];
static size_t input_at, input_end;

static int refill(void) {
    static int refills;
    input_end = fread(input, 1, sizeof input, stdin);
    /* A byte-order mark is no part of the input. */
    input_at = refills++ == 0 && memcmp(input, "\357\273\277", 3) == 0 ? 3 : 0;
    return input_at < input_end;
}

static int next_byte(void) {
    return input_at < input_end || refill() ? input[input_at++] : EOF;
}

static int is_gap(int byte) {
    return byte <= ' ' || byte == ',' || byte == '[' || byte == ']';
}

// PART read_number
/* The next word as a number, 0 if it is none, or -1 at the end of the input. */
static int read_number(void) {
    int byte, number = 0, is_number = 1;
    while (is_gap(byte = next_byte()))
        if (byte == EOF) return -1;
    for (; !is_gap(byte); byte = next_byte()) {
        is_number &= byte >= '0' && byte <= '9' && number < 200000000;
        number = is_number ? number * 10 + (byte - '0') : 0;
    }
    return number;
}

// PART read_symbols
/* A character that is no tile is the blank. Returns -1 at the end of the input. */
static int read_tile(void) {
    int byte;
    /* In UTF-8, bytes that start with the bits 10 go on with the last character. */
    while (is_gap(byte = next_byte()) || (byte & 0xc0) == 0x80)
        if (byte == EOF) return -1;
    return ((byte > '0') & (byte < '0' + CELLS)) * (byte - '0');
}

// PART read_words
/* A word that is no tile is the blank. Returns -1 at the end of the input. */
static int read_tile(void) {
    const int number = read_number();
    return number < CELLS ? number : 0;
}

// PART read_board
static int start[CELLS];

/* Returns 0 at the end of the input. */
static int read_board(int *board) {
    int cell;
    for (cell = 0; cell < CELLS; cell++)
        if ((board[cell] = read_tile()) < 0) return 0;
    return 1;
}

// PART case_board
static int read_case(void) {
    return read_board(start);
}

// PART case_pair
static int read_case(void) {
    goal_blank = -1;
    return read_board(start) && read_board(goal);
}

// PART case_sides
/* A side of 0 ends the input. This program is for one size, and fails on another. */
static int read_case(void) {
    int i;
    for (i = 0; i < __SIDES__; i++) {
        const int side = read_tile();
        if (side <= 0) return 0;
        if (side != (i == 0 ? (int)ROWS : (int)COLUMNS)) exit(1);
    }
    return read_board(start);
}

// PART case_farthest
/* Finds the first path that goes one move farther from the goal with every move. */
static int descend(int *board, int depth, int length, char *path) {
    char back[PATH_SIZE];
    const int blank = blank_of(board);
    int way, is_found = 0;
    if (solve(board, length, back) != depth) return 0;
    for (way = 0; way < 4 && depth < length && !is_found; way++) {
        const int next = neighbour(blank, way);
        if (next < 0) continue;
        path[depth] = (char)way;
        slide(board, next, blank);
        is_found = descend(board, depth + 1, length, path);
        slide(board, blank, next);
    }
    return is_found || depth == length;
}

/* The goal is a board farthest from the start. The tiles' names do not matter,
 * so one path to it serves each cell of the blank. */
static int read_case(void) {
    static char paths[CELLS][PATH_SIZE];
    static int lengths[CELLS];
    int home, blank, i;
    if (!read_board(start)) return 0;
    home = blank = blank_of(start);
    memcpy(goal, start, sizeof goal);
    if (lengths[home] == 0) {
        learn_goal();
        lengths[home] = follow(table_for_goal(), BOARDS, paths[home]);
        descend(start, 0, lengths[home], paths[home]);
    }
    for (i = 0; i < lengths[home]; i++) blank = slide(goal, neighbour(blank, paths[home][i]), blank);
    goal_blank = -1;
    return 1;
}
