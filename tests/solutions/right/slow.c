// Takes 20 ms a board.
// stress --judge hdu1043 --time-limit 2 --budget 3
// says: Passed: 
// says: Warning: the program is slow. About 
#include "../solver.h"

int main(void) {
    while (read_board()) {
        usleep(20000);
        answer();
    }
}
