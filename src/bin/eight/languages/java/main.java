// PART answer_path
    static final byte[] path = new byte[PATH_SIZE];

    static void answerCase(int number) {
        int length = solve(start, __MOST_MOVES__, path);
        if (number > 1) put(__BETWEEN__);
        if (length >= 0) {
            // ANSWER
        } else {
            // OTHERWISE
        }
    }

// PART parity_solver

// PART answer_parity
    static void answerCase(int number) {
        if (number > 1) put(__BETWEEN__);
        if (isSolvable(start)) {
            // ANSWER
        } else {
            // OTHERWISE
        }
    }

// PART any_size
    // For each cell, where its tile belongs. The blank belongs in the last.
    static final int[] homes = new int[1000 * 1000];
    static int rows, columns, blank;

    /** Returns false at the end of the input, or at a side of 0. */
    static boolean readCase() throws IOException {
        int[] sides = new int[__SIDES__];
        for (int i = 0; i < sides.length; i++) sides[i] = readNumber();
        rows = sides[0];
        columns = sides[sides.length - 1];
        if (rows <= 0 || columns <= 0) return false;
        for (int cell = 0; cell < rows * columns; cell++) {
            int tile = readNumber();
            boolean isBlank = tile <= 0 || tile >= rows * columns;
            homes[cell] = (isBlank ? rows * columns : tile) - 1;
            if (isBlank) blank = cell;
        }
        return true;
    }

    /** Sorts the board, each swap sending a tile home. */
    static boolean isSolvable() {
        int sum = (rows - 1 - blank / columns) + (columns - 1 - blank % columns);
        for (int cell = 0; cell < rows * columns; cell++) {
            for (int home = homes[cell]; home != cell; home = homes[cell], sum++) {
                homes[cell] = homes[home];
                homes[home] = home;
            }
        }
        return sum % 2 == 0;
    }

    static void answerCase(int number) {
        if (number > 1) put(__BETWEEN__);
        if (isSolvable()) {
            // ANSWER
        } else {
            // OTHERWISE
        }
    }

// PART main_to_end
    public static void main(String[] args) throws IOException {
        for (int number = 1; readCase(); number++) answerCase(number);
        flush();
    }
}

// PART main_counted
    public static void main(String[] args) throws IOException {
        int cases = readNumber();
        for (int number = 1; number <= cases && readCase(); number++) answerCase(number);
        flush();
    }
}

// PART function_prelude
class Solution {

// PART function
    public int slidingPuzzle(int[][] board) {
        int[] start = new int[CELLS];
        for (int cell = 0; cell < CELLS; cell++) start[cell] = board[cell / COLUMNS][cell % COLUMNS];
        return solve(start, __MOST_MOVES__, new byte[PATH_SIZE]);
    }
}
