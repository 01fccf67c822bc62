// PART function_prelude
#include <vector>

// PART function
class Solution {
public:
    int slidingPuzzle(std::vector<std::vector<int> >& board) {
        int start[CELLS];
        char path[PATH_SIZE];
        for (int cell = 0; cell < CELLS; cell++) start[cell] = board[cell / COLUMNS][cell % COLUMNS];
        return solve(start, __MOST_MOVES__, path);
    }
};
