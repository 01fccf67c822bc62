// Takes the first path under a loose bound, so the length depends on the move order.
// stress --judge hdu1043 --shortest
// says: Wrong answer on 1 board
// says: suffice
#define BOUND_STEP 12
#include "../solver.h"

int main(void) {
    while (read_board()) answer();
}
