// Counts the blank, as a 9, among the inversions.
// stress --judge hdu1043
// says: Wrong answer on 1 board
// says: the board is solvable
#include "../solver.h"

int main(void) {
    while (read_board()) {
        int inversions = 0;
        for (int a = 0; a < 9; a++)
            for (int b = a + 1; b < 9; b++) inversions += home[board[a]] > home[board[b]];
        puts(inversions % 2 ? "unsolvable" : solve());
    }
}
