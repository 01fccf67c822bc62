// Does not notice the end of the input.
// stress --judge hdu1043
// says: Endless output on 1 board
#include "../solver.h"

int main(void) {
    for (;;) fputs("unsolvable\n", stdout);
}
