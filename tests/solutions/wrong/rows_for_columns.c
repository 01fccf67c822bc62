// Swaps rows and columns.
// stress --judge hdu1043
// says: Input:\n1 2 3 4 5 x 7 8 6\n
// says: rows and columns swapped
#define LETTERS "lrud"
#include "../solver.h"

int main(void) {
    while (read_board()) answer();
}
