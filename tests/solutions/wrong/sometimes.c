// Is wrong on every third run, whatever the input.
// stress --judge hdu1043
// says: not repeatable: 
// says:  of 20 runs on this input failed
#include "../solver.h"

int main(int argc, char **argv) {
    if (earlier_runs(argv[0]) % 3 == 2) puts("lr?");
    while (read_board()) answer();
}
