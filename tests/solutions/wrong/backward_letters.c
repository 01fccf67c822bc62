// Prints the letters of a search from the goal.
// stress --judge hdu1043
// says: Wrong answer on 1 board
// says: the letters name the tile's move
#define LETTERS "durl"
#include "../solver.h"

int main(void) {
    while (read_board()) answer();
}
