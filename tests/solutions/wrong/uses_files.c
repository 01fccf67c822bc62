// Still writes to a file.
// stress --judge hdu1043
// says: printed nothing
// says: freopen
#include "../solver.h"

int main(void) {
    if (!freopen("/dev/null", "w", stdout)) return 1;
    while (read_board()) answer();
}
