// PART prelude
import java.io.IOException;

public class Main {
    // Reading a block at a time is much faster than a Scanner.
    static final byte[] input = new byte[1 << 16];
    static int inputAt, inputEnd;
    static int markBytes;

    /** The next byte, or -1 at the end of the input. */
    static int nextByte() throws IOException {
        if (inputAt >= inputEnd) {
            inputAt = 0;
            inputEnd = System.in.read(input);
            if (inputEnd <= 0) return -1;
        }
        int next = input[inputAt++] & 0xff;
        // A byte-order mark is no part of the input.
        return markBytes < 3 && next == "\357\273\277".charAt(markBytes++) ? ' ' : next;
    }

    static boolean isGap(int next) {
        return next <= ' ' || next == ',' || next == '[' || next == ']';
    }

// PART read_number
    /** The next word as a number, 0 if it is none, or -1 at the end of the input. */
    static int readNumber() throws IOException {
        int next = nextByte(), number = 0;
        for (; isGap(next); next = nextByte()) {
            if (next < 0) return -1;
        }
        for (boolean isNumber = true; !isGap(next); next = nextByte()) {
            isNumber &= next >= '0' && next <= '9' && number < 200000000;
            number = isNumber ? number * 10 + (next - '0') : 0;
        }
        return number;
    }

// PART read_symbols
    /** A character that is no tile is the blank. Returns -1 at the end of the input. */
    static int readTile() throws IOException {
        int next = nextByte();
        // In UTF-8, bytes that start with the bits 10 go on with the last character.
        for (; isGap(next) || (next & 0xc0) == 0x80; next = nextByte()) {
            if (next < 0) return -1;
        }
        return next > '0' && next < '0' + CELLS ? next - '0' : 0;
    }

// PART read_words
    /** A word that is no tile is the blank. Returns -1 at the end of the input. */
    static int readTile() throws IOException {
        int number = readNumber();
        return number < CELLS ? number : 0;
    }

// PART read_board
    static final int[] start = new int[CELLS];

    static boolean readBoard(int[] board) throws IOException {
        for (int cell = 0; cell < CELLS; cell++) {
            board[cell] = readTile();
            if (board[cell] < 0) return false;
        }
        return true;
    }

// PART case_board
    static boolean readCase() throws IOException {
        return readBoard(start);
    }

// PART case_pair
    static boolean readCase() throws IOException {
        if (!readBoard(start) || !readBoard(goal)) return false;
        learnGoal();
        return true;
    }

// PART case_sides
    /** A side of 0 ends the input. This program is for one size, and fails on another. */
    static boolean readCase() throws IOException {
        for (int i = 0; i < __SIDES__; i++) {
            int side = readTile();
            if (side <= 0) return false;
            if (side != (i == 0 ? ROWS : COLUMNS)) throw new IOException("another size");
        }
        return readBoard(start);
    }

// PART case_farthest
    /** Finds the first path that goes one move farther from the goal with every move. */
    static boolean descend(int[] board, int depth, byte[] path) {
        if (solve(board, path.length, new byte[PATH_SIZE]) != depth) return false;
        int blank = blankOf(board);
        for (int way = 0; way < 4 && depth < path.length; way++) {
            int next = neighbour(blank, way);
            if (next < 0) continue;
            path[depth] = (byte) way;
            int[] moved = board.clone();
            slide(moved, next, blank);
            if (descend(moved, depth + 1, path)) return true;
        }
        return depth == path.length;
    }

    // The tiles' names do not matter, so one path serves each cell of the blank.
    static final byte[][] pathsToFarthest = new byte[CELLS][];

    /** The goal is a board farthest from the start. */
    static boolean readCase() throws IOException {
        if (!readBoard(start)) return false;
        int blank = blankOf(start);
        System.arraycopy(start, 0, goal, 0, CELLS);
        if (pathsToFarthest[blank] == null) {
            learnGoal();
            pathsToFarthest[blank] = new byte[tableForGoal().follow(BOARDS, new byte[PATH_SIZE])];
            descend(start, 0, pathsToFarthest[blank]);
        }
        for (byte way : pathsToFarthest[blank]) blank = slide(goal, neighbour(blank, way), blank);
        learnGoal();
        return true;
    }
