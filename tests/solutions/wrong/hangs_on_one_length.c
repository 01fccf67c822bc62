// Waits for ever on the boards of one length, which no edge case has.
// stress --judge hdu1043 --time-limit 0.5
// says: Time limit exceeded on 1 board
#include "../solver.h"

int main(void) {
    while (read_board()) {
        answer();
        if (strlen(path) == 9) pause();
    }
}
