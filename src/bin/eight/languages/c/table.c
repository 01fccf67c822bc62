// PART board
/* A board is its tiles in reading order, with 0 for the blank. */
enum { ROWS = __ROWS__, COLUMNS = __COLUMNS__, CELLS = ROWS * COLUMNS };
static int goal[CELLS] = {__GOAL__};

/* Each tile's cell in the goal, and the blank's: -1 until the goal is learnt. */
static int home_of[CELLS], goal_blank = -1;

static void learn_goal(void) {
    int cell;
    for (cell = 0; cell < CELLS; cell++) home_of[goal[cell]] = cell;
    goal_blank = home_of[0];
}

static int blank_of(const int *board) {
    int cell, blank = 0;
    for (cell = 0; cell < CELLS; cell++)
        if (board[cell] == 0) blank = cell;
    return blank;
}

// PART moves
/* A path is the blank's moves, as indexes into these steps. Of several shortest
 * paths, the answer is the first in their order. */
enum { PATH_SIZE = 81 };
static const int ROW_STEP[4] = {__ROW_STEPS__};
static const int COLUMN_STEP[4] = {__COLUMN_STEPS__};

/* The cell that the blank reaches by a move, or -1 if it would leave the board. */
static int neighbour(int blank, int way) {
    const int row = blank / COLUMNS + ROW_STEP[way], column = blank % COLUMNS + COLUMN_STEP[way];
    return row < 0 || row >= ROWS || column < 0 || column >= COLUMNS ? -1 : row * COLUMNS + column;
}

// PART slide
/* Slides the tile in a cell into the blank, and returns that cell. */
static int slide(int *board, int cell, int blank) {
    board[blank] = board[cell];
    board[cell] = 0;
    return cell;
}

// PART table
/* A board is known by its blank's cell and the Cantor rank of its tiles, renamed
 * so that the goal's read in order. The rank has a digit for each tile: the
 * number of smaller tiles after it.
 *
 * The digits add up to the number of inversions. Ranks 2k and 2k + 1 differ by a
 * swap of the last two tiles, so just one of them can reach the goal, and
 * rank / 2 is a dense index. */
enum { TILES = CELLS - 1, RANKS = __RANKS__, BOARDS = CELLS * RANKS / 2 };
static const int WEIGHT[TILES] = {__WEIGHTS__};

static int rank_of(const int *board, int blank, int *inversions) {
    /* Four bits for each tile: how many smaller ones are yet to come. */
    unsigned long smaller = 0x76543210UL;
    int place, rank = 0, sum = 0;
    for (place = 0; place < TILES - 1; place++) {
        const int home = home_of[board[place + (place >= blank)]];
        const int shift = 4 * ((home - (home > goal_blank)) & 7);
        const int digit = (int)((smaller >> shift) & 7);
        smaller -= 0x11111110UL << shift;
        rank += digit * WEIGHT[place];
        sum += digit;
    }
    *inversions = sum;
    return rank;
}

/* For each i and each rank, the rank once tiles i and i + 1 swap. */
static unsigned short swapped[TILES - 1][RANKS];

/* Swapping two neighbouring tiles changes only their own digits, a and b. */
static void prepare_swaps(void) {
    int i, rank, a, b, rest;
    for (i = 0; i < TILES - 1; i++) {
        const int period = WEIGHT[i] * (TILES - i);
        for (a = 0, rank = 0; a < TILES - i; a++)
            for (b = 0; b < TILES - 1 - i; b++) {
                const int first = (a > b ? b : b + 1) * WEIGHT[i] + (a > b ? a - 1 : a) * WEIGHT[i + 1];
                for (rest = 0; rest < WEIGHT[i + 1]; rest++) swapped[i][rank++] = (unsigned short)(first + rest);
            }
        /* The digits before them stay as they are. */
        for (; rank < RANKS; rank++) swapped[i][rank] = (unsigned short)(swapped[i][rank - period] + period);
    }
}

/* A move along a row keeps the tiles' order; any other carries a tile past others. */
static int rank_after(int rank, int blank, int new_blank) {
    int i;
    if (new_blank == blank + COLUMNS)
        for (i = COLUMNS - 2; i >= 0; i--) rank = swapped[blank + i][rank];
    else if (new_blank == blank - COLUMNS)
        for (i = 0; i <= COLUMNS - 2; i++) rank = swapped[new_blank + i][rank];
    return rank;
}

/* Boards are numbered as the search finds them, from 1 for the goal. That keeps
 * the end of every path close together in memory. */
typedef struct {
    int number[CELLS][RANKS / 2]; /* by blank and rank / 2 */
    /* The parent's number * 4, plus the move that leads there. In one word, each
     * step of a path costs one visit to memory. */
    unsigned link[BOARDS + 2];
} Table;

/* A whole level goes through each move in turn, so a board is first found under
 * the earliest move that starts a shortest path from it. */
static void build(Table *table) {
    static unsigned short ranks[BOARDS + 2]; /* by number: the queue */
    /* A level's boards with the blank in cell c are level[c] to level[c + 1] - 1. */
    int level[CELLS + 1], next_level[CELLS + 1], next = 2, blank, cell, way, parent;
    if (swapped[0][0] == 0) prepare_swaps();
    table->number[goal_blank][0] = 1;
    for (cell = 0; cell <= CELLS; cell++) level[cell] = cell <= goal_blank ? 1 : 2;
    while (level[0] < level[CELLS]) {
        for (blank = 0; blank < CELLS; blank++) {
            next_level[blank] = next;
            for (way = 0; way < 4; way++) {
                if ((cell = neighbour(blank, way)) < 0) continue;
                for (parent = level[cell]; parent < level[cell + 1]; parent++) {
                    const int rank = rank_after(ranks[parent], cell, blank);
                    const int is_new = table->number[blank][rank / 2] == 0;
                    /* Writing first, and keeping it only if new, beats an unpredictable branch. */
                    ranks[next] = (unsigned short)rank;
                    table->link[next] = (unsigned)(parent * 4 + way);
                    table->number[blank][rank / 2] += is_new * next;
                    next += is_new;
                }
            }
        }
        next_level[CELLS] = next;
        for (cell = 0; cell <= CELLS; cell++) level[cell] = next_level[cell];
    }
}

/* With their tiles renamed, goals differ only in the blank's cell. */
static const Table *table_for_goal(void) {
    static Table tables[CELLS];
    if (tables[goal_blank].number[goal_blank][0] == 0) build(&tables[goal_blank]);
    return &tables[goal_blank];
}

/* Writes the moves from a board to the goal, and returns how many they are. */
static int follow(const Table *table, int number, char *path) {
    int length = 0;
    for (; number > 1; number = (int)(table->link[number] / 4)) path[length++] = (char)(table->link[number] % 4);
    return length;
}

/* Writes a board's path and returns its length, or -1 if it has none that short. */
static int solve(const int *board, int most_moves, char *path) {
    const int blank = blank_of(board);
    const Table *table;
    int inversions, rank, length;
    if (goal_blank < 0) learn_goal();
    rank = rank_of(board, blank, &inversions);
    /* A move to another row carries a tile past COLUMNS - 1 others. */
    if ((inversions + (COLUMNS - 1) * (blank / COLUMNS + goal_blank / COLUMNS)) % 2 != 0) return -1;
    table = table_for_goal();
    length = follow(table, table->number[blank][rank / 2], path);
    return length <= most_moves ? length : -1;
}
