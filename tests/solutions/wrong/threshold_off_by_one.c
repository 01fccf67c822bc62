// Calls a board of exactly 20 moves hard.
// stress --judge npsc2007h
// says: Wrong answer on 1 board
// says: needs 20 moves
#include "../solver.h"

int main(void) {
    if (scanf("%*d") == EOF) return 1;
    while (read_board()) {
        puts(solvable() && strlen(solve()) < 20 ? "Easy" : "Hard");
    }
}
