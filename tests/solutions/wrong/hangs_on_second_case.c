// Waits for ever once there is a second case.
// stress --judge hdu1043 --time-limit 0.5
// says: Time limit exceeded on 2 boards
// says: one by one
#include "../solver.h"

int main(void) {
    if (read_board()) answer();
    if (read_board()) pause();
}
