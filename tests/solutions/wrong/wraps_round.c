// Lets a move wrap round a row's end.
// stress --judge hdu1043
// says: Wrong answer on 1 board
// says: leaves the board
#define ON_BOARD(row, column) (next >= 0 && next < CELLS)
#include "../solver.h"

int main(void) {
    while (read_board()) answer();
}
