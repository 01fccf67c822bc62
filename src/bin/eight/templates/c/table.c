/* The Cantor rank of the eight tiles has a digit for each: the number of
 * smaller tiles after it. A board's state is blank * RANKS + rank.
 *
 * The digits add up to the number of inversions, and no move changes whether
 * that is odd. States 2k and 2k + 1 differ by a swap of the last two tiles, so
 * just one of them can reach the goal, and state / 2 is a dense index. */
enum { RANKS = 40320, BOARDS = 9 * RANKS / 2, PATH_SIZE = 32 };
static const int WEIGHT[8] = {5040, 720, 120, 24, 6, 2, 1, 1};

/* Boards are numbered as the search finds them, from 1 for the goal. That keeps
 * the end of every path close together in memory. */
typedef struct {
    int goal_inversions;
    int number[BOARDS]; /* by state / 2 */
    int parent[BOARDS + 1];
    char letter[BOARDS + 1]; /* the move that leads to the parent */
} Table;

static int queue[BOARDS + 1];            /* the state of each number */
static unsigned short swapped[7][RANKS]; /* the rank once tiles i and i + 1 swap */

static int state_of(const int *board, int *inversions) {
    int cell, place, blank = 0, rank = 0;
    /* Four bits for each tile: how many smaller ones are yet to come. */
    unsigned long smaller = 0x76543210UL;
    *inversions = 0;
    for (cell = 0; cell < 9; cell++)
        if (board[cell] == 0) blank = cell;
    for (place = 0; place < 7; place++) {
        const int shift = 4 * ((board[place + (place >= blank)] - 1) & 7);
        const int digit = (int)(smaller >> shift & 7);
        smaller -= 0x11111110UL << shift;
        rank += digit * WEIGHT[place];
        *inversions += digit;
    }
    return blank * RANKS + rank;
}

/* Swapping two neighbouring tiles changes only their own digits, a and b. */
static void prepare_swaps(void) {
    int i, rank, a, b, rest;
    for (i = 0; i < 7; i++)
        for (rank = 0; rank < RANKS;)
            for (a = 0; a < 8 - i; a++)
                for (b = 0; b < 7 - i; b++) {
                    const int new_a = a > b ? b : b + 1, new_b = a > b ? a - 1 : a;
                    const int change = (new_a - a) * WEIGHT[i] + (new_b - b) * WEIGHT[i + 1];
                    for (rest = 0; rest < WEIGHT[i + 1]; rest++, rank++)
                        swapped[i][rank] = (unsigned short)(rank + change);
                }
}

/* The state after the blank moves, or -1 if it would leave the board. A move
 * along a row keeps the tiles' order; any other carries a tile past two more. */
static int moved(int state, int row_step, int column_step) {
    const int blank = state / RANKS;
    const int row = blank / 3 + row_step, column = blank % 3 + column_step;
    int rank = state % RANKS;
    if (row < 0 || row > 2 || column < 0 || column > 2) return -1;
    if (row_step > 0) rank = swapped[blank][swapped[blank + 1][rank]];
    if (row_step < 0) rank = swapped[blank - 2][swapped[blank - 3][rank]];
    return (row * 3 + column) * RANKS + rank;
}

/* A whole level goes through each letter in turn, so a board is first found
 * under the earliest letter that starts a shortest path from it. */
static void build(Table *table, const int *goal) {
    int level_start = 1, level_end, found = 1, way, parent;
    if (swapped[0][0] == 0) prepare_swaps();
    queue[1] = state_of(goal, &table->goal_inversions);
    table->number[queue[1] / 2] = 1;
    for (; level_start <= found; level_start = level_end) {
        level_end = found + 1;
        for (way = 0; way < 4; way++)
            for (parent = level_start; parent < level_end; parent++) {
                const int state = moved(queue[parent], -ROW_STEP[way], -COLUMN_STEP[way]);
                if (state < 0 || table->number[state / 2] != 0) continue;
                table->number[state / 2] = ++found;
                queue[found] = state;
                table->parent[found] = parent;
                table->letter[found] = LETTERS[way];
            }
    }
}

/* Writes the letters from a state to the goal, and returns how many they are. */
static int follow(const Table *table, int state, char *path) {
    int number, length = 0;
    for (number = table->number[state / 2]; number != 1; number = table->parent[number])
        path[length++] = table->letter[number];
    path[length] = '\0';
    return length;
}
