static void answer_case(void) {
    char path[PATH_SIZE];
    const int length = solve(path);
    puts(length >= 0 && length <= MOST_MOVES ? WITHIN : BEYOND);
}
