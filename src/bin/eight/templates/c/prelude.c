#include <stdio.h>

/* A board is its tiles in reading order, with 0 for the blank. A letter names
 * where the blank moves. Of several shortest paths, the answer is the first in
 * the order of LETTERS. */
