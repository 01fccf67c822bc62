// Has room for twenty cases.
// stress --judge hdu1043
// says: Crash on 21 boards, of which none can be dropped
// says: saved whole in
#include "../solver.h"

int main(void) {
    for (int cases = 0; read_board(); cases++) {
        if (cases == 20) return 3;
        answer();
    }
}
