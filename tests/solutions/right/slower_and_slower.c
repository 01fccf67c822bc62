// Slows down as it goes, so that a run takes longer than its size suggests.
// stress --judge hdu1043 --time-limit 1 --budget 4
// says: Passed: 
// says: Warning: the program is slow. About 
#include "../solver.h"

int main(void) {
    for (int cases = 0; read_board(); cases++) {
        work(cases * 0.002);
        answer();
    }
}
