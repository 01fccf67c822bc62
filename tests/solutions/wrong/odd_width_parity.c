// Uses the parity rule for odd widths on 4x4.
// stress --judge uva10181
// says: 9 10 11 0\n13 14 15 12\n
// says: the board is solvable
#define SIDE 4
#define LETTERS "UDLR"
#include "../solver.h"

int main(void) {
    if (scanf("%*d") == EOF) return 1;
    while (read_board()) {
        int inversions = 0;
        for (int a = 0; a < 16; a++)
            for (int b = a + 1; b < 16; b++) inversions += board[b] != 0 && board[a] > board[b];
        puts(inversions % 2 ? "This puzzle is not solvable." : solve());
    }
}
