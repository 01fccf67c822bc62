// Takes the empty path for no path.
// stress --judge hdu1043
// says: Wrong answer on 1 board
// says: Input:\n1 2 3 4 5 6 7 8 x\n
// says: the board is solvable
#include "../solver.h"

int main(void) {
    while (read_board()) {
        puts(solvable() && *solve() ? path : "unsolvable");
    }
}
