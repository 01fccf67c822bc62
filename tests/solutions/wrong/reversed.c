// Prints the path from its end.
// stress --judge hdu1043
// says: Wrong answer on 1 board
// says: would be right reversed
#include "../solver.h"

int main(void) {
    while (read_board()) {
        if (!solvable()) fputs("unsolvable", stdout);
        else for (int left = strlen(solve()); left > 0;) putchar(path[--left]);
        putchar('\n');
    }
}
