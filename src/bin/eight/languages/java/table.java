// PART board
    // A board is its tiles in reading order, with 0 for the blank.
    static final int ROWS = __ROWS__, COLUMNS = __COLUMNS__, CELLS = ROWS * COLUMNS;
    static final int[] goal = {__GOAL__};
    // Each tile's cell in the goal, and the blank's.
    static final int[] homeOf = new int[CELLS];

    static {
        learnGoal();
    }

    static void learnGoal() {
        for (int cell = 0; cell < CELLS; cell++) homeOf[goal[cell]] = cell;
    }

    static int blankOf(int[] board) {
        int cell = 0;
        while (board[cell] != 0) cell++;
        return cell;
    }

// PART moves
    // A path is the blank's moves, as indexes into these steps. Of several shortest
    // paths, the answer is the first in their order.
    static final int PATH_SIZE = 81;
    static final int[] ROW_STEP = {__ROW_STEPS__}, COLUMN_STEP = {__COLUMN_STEPS__};

    /** The cell that the blank reaches by a move, or -1 if it would leave the board. */
    static int neighbour(int blank, int way) {
        int row = blank / COLUMNS + ROW_STEP[way], column = blank % COLUMNS + COLUMN_STEP[way];
        boolean isInside = row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
        return isInside ? row * COLUMNS + column : -1;
    }

// PART slide
    /** Slides the tile in a cell into the blank, and returns that cell. */
    static int slide(int[] board, int cell, int blank) {
        board[blank] = board[cell];
        board[cell] = 0;
        return cell;
    }

// PART table
    // A board is known by its blank's cell and the Cantor rank of its tiles, renamed so
    // that the goal's read in order. A tile's digit is the number of smaller tiles after
    // it. Of ranks 2k and 2k + 1 just one can reach the goal, so rank / 2 is dense.
    static final int TILES = CELLS - 1, RANKS = __RANKS__, BOARDS = CELLS * RANKS / 2;
    static final int[] WEIGHT = {__WEIGHTS__};
    // For each i and each rank, the rank once tiles i and i + 1 swap.
    static final char[][] swapped = new char[TILES - 1][RANKS];

    // Swapping two neighbouring tiles changes only their own digits, a and b.
    static void prepareSwaps(int i) {
        int period = WEIGHT[i] * (TILES - i), rank = 0;
        char[] ranks = swapped[i];
        for (int a = 0; a < TILES - i; a++) {
            for (int b = 0; b < TILES - 1 - i; b++) {
                int first = (a > b ? b : b + 1) * WEIGHT[i] + (a > b ? a - 1 : a) * WEIGHT[i + 1];
                for (int rest = 0; rest < WEIGHT[i + 1]; rest++) ranks[rank++] = (char) (first + rest);
            }
        }
        for (; rank < RANKS; rank++) ranks[rank] = (char) (ranks[rank - period] + period);
    }

    /** A move along a row keeps the tiles' order; any other carries a tile past others. */
    static int rankAfter(int rank, int blank, int newBlank) {
        if (newBlank == blank + COLUMNS) {
            for (int i = COLUMNS - 2; i >= 0; i--) rank = swapped[blank + i][rank];
        } else if (newBlank == blank - COLUMNS) {
            for (int i = 0; i <= COLUMNS - 2; i++) rank = swapped[newBlank + i][rank];
        }
        return rank;
    }

    /** Boards are numbered as the search finds them, from 1 for the goal. */
    static class Table {
        final int[][] numbers = new int[CELLS][RANKS / 2]; // by blank and rank / 2
        final int[] links = new int[BOARDS + 1]; // the parent's number * 4, plus the move there
        private final char[] ranks = new char[BOARDS + 1]; // by number: the queue
        private int next = 2;

        // A whole level goes through each move in turn, so a board is first found under
        // the earliest move that starts a shortest path from it.
        Table(int goalBlank) {
            numbers[goalBlank][0] = 1;
            // A level's boards with the blank in cell c are level[c] to level[c + 1] - 1.
            int[] level = new int[CELLS + 1];
            for (int cell = 0; cell <= CELLS; cell++) level[cell] = cell <= goalBlank ? 1 : 2;
            while (next <= BOARDS) {
                int[] parents = level.clone();
                for (int blank = 0; blank < CELLS; blank++) {
                    level[blank] = next;
                    for (int way = 0; way < 4; way++) {
                        int cell = neighbour(blank, way);
                        if (cell >= 0) addChildren(parents[cell], parents[cell + 1], cell, blank, way);
                    }
                }
                level[CELLS] = next;
            }
        }

        private void addChildren(int first, int end, int parentBlank, int blank, int way) {
            for (int parent = first; parent < end; parent++) {
                int rank = rankAfter(ranks[parent], parentBlank, blank);
                if (numbers[blank][rank / 2] != 0) continue;
                ranks[next] = (char) rank;
                links[next] = parent * 4 + way;
                numbers[blank][rank / 2] = next++;
            }
        }

        /** Writes the moves from a board to the goal, and returns how many they are. */
        int follow(int number, byte[] path) {
            int length = 0;
            for (; number > 1; number = links[number] >> 2) path[length++] = (byte) (links[number] & 3);
            return length;
        }
    }

    // With their tiles renamed, goals differ only in the blank's cell.
    static final Table[] tables = new Table[CELLS];

    static Table tableForGoal() {
        if (tables[homeOf[0]] == null) {
            for (int i = 0; i < TILES - 1; i++) {
                if (swapped[i][0] == 0) prepareSwaps(i);
            }
            tables[homeOf[0]] = new Table(homeOf[0]);
        }
        return tables[homeOf[0]];
    }

    /** Writes a board's path and returns its length, or -1 if it has none that short. */
    static int solve(int[] board, int mostMoves, byte[] path) {
        int blank = blankOf(board), rank = 0, inversions = 0, unseen = ~(1 << homeOf[0]);
        for (int place = 0; place < TILES; place++) {
            int home = 1 << homeOf[board[place < blank ? place : place + 1]];
            int digit = Integer.bitCount(unseen & (home - 1));
            unseen ^= home;
            rank += digit * WEIGHT[place];
            inversions += digit;
        }
        // A move to another row carries a tile past COLUMNS - 1 others.
        if ((inversions + (COLUMNS - 1) * (blank / COLUMNS + homeOf[0] / COLUMNS)) % 2 != 0) return -1;
        Table table = tableForGoal();
        int length = table.follow(table.numbers[blank][rank / 2], path);
        return length <= mostMoves ? length : -1;
    }
