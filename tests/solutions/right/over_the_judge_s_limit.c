// Takes longer than the judge allows, but not than the user does.
// stress --judge poj1077 --time-limit 5 --budget 0.1
// says: Passed: 
// says: Warning: one board took 
// says: over the judge's limit of 1 s
#include "../solver.h"

int main(void) {
    work(1.05);
    while (read_board()) answer();
}
