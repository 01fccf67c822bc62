// Keeps appending to one buffer.
// stress --judge hdu1043
// says: Wrong answer on 2 boards, of which none can be dropped
#include "../solver.h"

int main(void) {
    static char kept[1 << 20];
    while (read_board()) {
        puts(solvable() ? strcat(kept, solve()) : "unsolvable");
    }
}
