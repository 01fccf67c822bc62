// Searches for ever on an unsolvable board.
// stress --judge hdu1043 --time-limit 0.5
// says: Time limit exceeded on 1 board
// says: Input:\n2 1 3 4 5 6 7 8 x\n
#include "../solver.h"

int main(void) {
    while (read_board()) {
        puts(solve());
    }
}
