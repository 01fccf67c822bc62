// Moves away and back on a solved board.
// stress --judge acwing179
// says: Input:\n1 2 3 4 5 6 7 8 x\n
// says: 2 moves where 0 suffice
#include "../solver.h"

int main(void) {
    while (read_board()) {
        puts(!solvable() ? "unsolvable" : *solve() ? path : "lr");
    }
}
