// Ends its lines with a space and CRLF.
// stress --judge acwing179 --budget 1
// says: Passed: 
#include "../solver.h"

int main(void) {
    while (read_board()) {
        printf("%s \r\n", solvable() ? solve() : "unsolvable");
    }
}
