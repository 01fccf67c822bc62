// Is right, in a little more than the limit.
// stress --judge poj1077 --time-limit 0.3
// says: Time limit exceeded on 1 board
// says: the answer is right
// says: --time-limit
#include "../solver.h"

int main(void) {
    work(0.36);
    while (read_board()) answer();
}
