// Takes over a quarter of the limit to start, and then spins on its second board.
// stress --judge hdu1043 --time-limit 0.4 --budget 0.5
// says: Time limit exceeded on 2 boards
#include "../solver.h"

int main(void) {
    work(0.12);
    if (read_board()) answer();
    if (read_board()) work(1000);
}
