// Is slow on its very first run only.
// stress --judge hdu1043 --time-limit 0.3 --budget 0.1
// says: Passed: 
#include "../solver.h"

int main(int argc, char **argv) {
    if (earlier_runs(argv[0]) == 0) work(1);
    while (read_board()) answer();
}
