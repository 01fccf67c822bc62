// PART answer_path
static void answer_case(int number) {
    char path[PATH_SIZE];
    const int length = solve(start, __MOST_MOVES__, path);
    if (number > 1) put(__BETWEEN__);
    if (length >= 0) {
        // ANSWER
    } else {
        // OTHERWISE
    }
}

// PART parity_solver

// PART answer_parity
static void answer_case(int number) {
    if (number > 1) put(__BETWEEN__);
    if (is_solvable(start)) {
        // ANSWER
    } else {
        // OTHERWISE
    }
}

// PART any_size
/* For each cell, where its tile belongs. The blank belongs in the last. */
static int homes[1000 * 1000];
static int rows, columns, blank;

/* Returns 0 at the end of the input, or at a side of 0. */
static int read_case(void) {
    int cell;
    rows = read_number();
    columns = __SIDES__ == 2 ? read_number() : rows;
    if (rows <= 0 || columns <= 0 || rows > 1000 || columns > 1000) return 0;
    for (cell = 0; cell < rows * columns; cell++) {
        const int tile = read_number(), is_blank = tile <= 0 || tile >= rows * columns;
        homes[cell] = (is_blank ? rows * columns : tile) - 1;
        if (is_blank) blank = cell;
    }
    return 1;
}

/* Sorts the board, each swap sending a tile home. */
static int is_solvable(void) {
    int cell, home, sum = (rows - 1 - blank / columns) + (columns - 1 - blank % columns);
    for (cell = 0; cell < rows * columns; cell++)
        for (; (home = homes[cell]) != cell; sum++) {
            homes[cell] = homes[home];
            homes[home] = home;
        }
    return sum % 2 == 0;
}

static void answer_case(int number) {
    if (number > 1) put(__BETWEEN__);
    if (is_solvable()) {
        // ANSWER
    } else {
        // OTHERWISE
    }
}

// PART main_to_end
int main(void) {
    int number;
    for (number = 1; read_case(); number++) answer_case(number);
    flush();
    return 0;
}

// PART main_counted
int main(void) {
    const int cases = read_number();
    int number;
    for (number = 1; number <= cases && read_case(); number++) answer_case(number);
    flush();
    return 0;
}

// PART function_prelude

// PART function
int slidingPuzzle(int **board, int boardSize, int *boardColSize) {
    int start[CELLS], cell;
    char path[PATH_SIZE];
    (void)boardSize;
    (void)boardColSize;
    for (cell = 0; cell < CELLS; cell++) start[cell] = board[cell / COLUMNS][cell % COLUMNS];
    return solve(start, __MOST_MOVES__, path);
}
