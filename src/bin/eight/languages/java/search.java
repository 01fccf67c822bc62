// PART parity
    static int apart(int a, int b) {
        return Math.abs(a / COLUMNS - b / COLUMNS) + Math.abs(a % COLUMNS - b % COLUMNS);
    }

    /** A move swaps two cells and takes the blank one step, so this sum stays even or odd. */
    static boolean isSolvable(int[] board) {
        int sum = apart(blankOf(board), homeOf[0]);
        for (int cell = 0; cell < CELLS; cell++) {
            for (int later = cell + 1; later < CELLS; later++) {
                if (homeOf[board[later]] < homeOf[board[cell]]) sum++;
            }
        }
        return sum % 2 == 0;
    }

// PART search
    // For each cell, where its tile belongs, or -1 for the blank.
    static final int[] homes = new int[CELLS];
    // The lines are the rows, and then the columns.
    static final int[] detours = new int[ROWS + COLUMNS];
    static final int[] lineHomes = new int[4], runs = new int[4];

    // Linear conflicts. Tiles that belong in a line cannot pass each other in it, so all
    // but a longest rising run of them must step out and back: two moves each.
    static int countDetours(int line) {
        boolean isRow = line < ROWS;
        int count = 0, longest = 0;
        for (int place = 0; place < (isRow ? COLUMNS : ROWS); place++) {
            int home = homes[isRow ? line * COLUMNS + place : place * COLUMNS + line - ROWS];
            if (home < 0 || (isRow ? home / COLUMNS : home % COLUMNS + ROWS) != line) continue;
            runs[count] = 1;
            for (int before = 0; before < count; before++) {
                if (lineHomes[before] < home) runs[count] = Math.max(runs[count], runs[before] + 1);
            }
            longest = Math.max(longest, runs[count]);
            lineHomes[count++] = home;
        }
        return 2 * (count - longest);
    }

    // Looks for a path of exactly `length` moves, never undoing the last one. `estimate`
    // never exceeds the moves that the board really needs.
    static boolean search(int blank, int lastBlank, int estimate, int made, int length, byte[] path) {
        if (made + estimate > length) return false;
        if (made == length) return true;
        for (int way = 0; way < 4; way++) {
            int next = neighbour(blank, way);
            if (next < 0 || next == lastBlank) continue;
            int home = homes[next];
            homes[blank] = home;
            homes[next] = -1;
            // Only the tile's own line across the move can gain or lose a conflict.
            int line = ROW_STEP[way] != 0 ? home / COLUMNS : home % COLUMNS + ROWS;
            int oldDetours = detours[line];
            detours[line] = countDetours(line);
            int change = apart(home, blank) - apart(home, next) + detours[line] - oldDetours;
            path[made] = (byte) way;
            if (search(next, blank, estimate + change, made + 1, length, path)) return true;
            detours[line] = oldDetours;
            homes[next] = home;
            homes[blank] = -1;
        }
        return false;
    }

    /** Writes a board's path and returns its length, or -1 if it has none that short. */
    static int solve(int[] board, int mostMoves, byte[] path) {
        if (!isSolvable(board)) return -1;
        int blank = blankOf(board), estimate = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            homes[cell] = cell == blank ? -1 : homeOf[board[cell]];
            if (cell != blank) estimate += apart(homes[cell], cell);
        }
        for (int line = 0; line < ROWS + COLUMNS; line++) {
            detours[line] = countDetours(line);
            estimate += detours[line];
        }
        // All of a board's paths have the parity of its estimate.
        for (int length = estimate; length <= mostMoves; length += 2) {
            if (search(blank, blank, estimate, 0, length, path)) return length;
        }
        return -1;
    }

// PART count
    /** The number of shortest paths from a board that needs `length` moves. */
    static int countPaths(int[] board, int length) {
        if (length == 0) return 1;
        int blank = blankOf(board), count = 0;
        for (int way = 0; way < 4; way++) {
            int next = neighbour(blank, way);
            if (next < 0) continue;
            int[] moved = board.clone();
            slide(moved, next, blank);
            if (solve(moved, length - 1, new byte[PATH_SIZE]) >= 0) count += countPaths(moved, length - 1);
        }
        return count;
    }
