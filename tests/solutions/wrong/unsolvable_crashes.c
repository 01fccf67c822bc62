// Crashes on an unsolvable board.
// stress --judge hdu1043
// says: Crash on 1 board
// says: Input:\n2 1 3 4 5 6 7 8 x\n
// says: SIGABRT
// says: no path left
#include "../solver.h"

int main(void) {
    while (read_board()) {
        if (!solvable()) fputs("no path left\n", stderr), abort();
        answer();
    }
}
