/* A board is known by its blank's cell and the Cantor rank of its eight tiles.
 * The rank has a digit for each tile: the number of smaller tiles after it.
 *
 * The digits add up to the number of inversions, and no move changes whether
 * that is odd. Ranks 2k and 2k + 1 differ by a swap of the last two tiles, so
 * just one of them can reach the goal, and rank / 2 is a dense index. */
enum { RANKS = 40320, BOARDS = 9 * RANKS / 2, PATH_SIZE = 32 };
static const int WEIGHT[8] = {5040, 720, 120, 24, 6, 2, 1, 1};

static int rank_of(const int *board, int blank, int *inversions) {
    /* Four bits for each tile: how many smaller ones are yet to come. */
    unsigned long smaller = 0x76543210UL;
    int place, rank = 0, sum = 0;
    for (place = 0; place < 7; place++) {
        const int shift = 4 * ((board[place + (place >= blank)] - 1) & 7);
        const int digit = (int)(smaller >> shift & 7);
        smaller -= 0x11111110UL << shift;
        rank += digit * WEIGHT[place];
        sum += digit;
    }
    *inversions = sum;
    return rank;
}

/* For each i and each rank, the rank once tiles i and i + 1 swap. */
static unsigned short swapped[7][RANKS];

/* Swapping two neighbouring tiles changes only their own digits, a and b. */
static void prepare_swaps(void) {
    int i, rank, a, b, rest;
    for (i = 0; i < 7; i++) {
        const int period = WEIGHT[i] * (8 - i);
        for (a = 0, rank = 0; a < 8 - i; a++)
            for (b = 0; b < 7 - i; b++) {
                const int new_a = a > b ? b : b + 1, new_b = a > b ? a - 1 : a;
                for (rest = 0; rest < WEIGHT[i + 1]; rest++)
                    swapped[i][rank++] = (unsigned short)(new_a * WEIGHT[i] + new_b * WEIGHT[i + 1] + rest);
            }
        /* The digits before them stay as they are. */
        for (; rank < RANKS; rank++) swapped[i][rank] = (unsigned short)(swapped[i][rank - period] + period);
    }
}

/* The cell that the blank reaches by a move, or -1 if it would leave the board. */
static int neighbour(int blank, int way) {
    const int row = blank / 3 + ROW_STEP[way], column = blank % 3 + COLUMN_STEP[way];
    return row < 0 || row > 2 || column < 0 || column > 2 ? -1 : row * 3 + column;
}

/* A move along a row keeps the tiles' order; any other carries a tile past two more. */
static int rank_after(int rank, int blank, int new_blank) {
    if (new_blank == blank + 3) return swapped[blank][swapped[blank + 1][rank]];
    if (new_blank == blank - 3) return swapped[blank - 2][swapped[blank - 3][rank]];
    return rank;
}

/* Boards are numbered as the search finds them, from 1 for the goal. That keeps
 * the end of every path close together in memory. */
typedef struct {
    int goal_inversions;
    int number[9][RANKS / 2]; /* by blank and rank / 2 */
    /* The parent's number * 256, plus the letter of the move that leads there.
     * In one word, each step of a path costs one visit to memory. */
    unsigned link[BOARDS + 2];
} Table;

/* A whole level goes through each letter in turn, so a board is first found
 * under the earliest letter that starts a shortest path from it. */
static void build(Table *table, const int *goal) {
    static unsigned short ranks[BOARDS + 2]; /* by number: the queue */
    /* A level's boards with the blank in cell c are level[c] to level[c + 1] - 1. */
    int level[10], next_level[10], blank = blank_of(goal), next = 2, cell, way, parent;
    if (swapped[0][0] == 0) prepare_swaps();
    ranks[1] = (unsigned short)rank_of(goal, blank, &table->goal_inversions);
    table->number[blank][ranks[1] / 2] = 1;
    for (cell = 0; cell < 10; cell++) level[cell] = cell <= blank ? 1 : 2;
    while (level[0] < level[9]) {
        for (blank = 0; blank < 9; blank++) {
            next_level[blank] = next;
            for (way = 0; way < 4; way++) {
                if ((cell = neighbour(blank, way)) < 0) continue;
                for (parent = level[cell]; parent < level[cell + 1]; parent++) {
                    const int rank = rank_after(ranks[parent], cell, blank);
                    const int is_new = table->number[blank][rank / 2] == 0;
                    /* Writing first, and keeping it only if new, beats an unpredictable branch. */
                    ranks[next] = (unsigned short)rank;
                    table->link[next] = (unsigned)(parent * 256 + LETTERS[way]);
                    table->number[blank][rank / 2] += is_new * next;
                    next += is_new;
                }
            }
        }
        next_level[9] = next;
        for (cell = 0; cell < 10; cell++) level[cell] = next_level[cell];
    }
}

/* Writes the letters from a board to the goal, and returns how many they are. */
static int follow(const Table *table, int number, char *path) {
    int length = 0;
    for (; number > 1; number = (int)(table->link[number] / 256))
        path[length++] = (char)(table->link[number] % 256);
    path[length] = '\0';
    return length;
}
