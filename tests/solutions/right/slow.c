// Takes 20 ms a board.
// stress --judge hdu1043 --time-limit 1 --budget 4
// says: Passed: 
// says: Warning: the program is slow. About 
#include "../solver.h"

int main(void) {
    while (read_board()) {
        work(0.02);
        answer();
    }
}
