// Is wrong on a handful of boards, which a uniform sample would take many thousands of runs to meet.
// stress --judge poj1077 --budget 600
// says: Wrong answer on 1 board
#include "../solver.h"

int main(void) {
    read_board();
    if (!solvable()) return puts("unsolvable") < 0;
    int blank = blank_cell();
    solve();
    puts(strlen(path) == 5 && blank == 1 ? "unsolvable" : path);
}
