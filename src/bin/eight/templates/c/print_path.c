static void answer_case(void) {
    char path[PATH_SIZE];
    puts(solve(path) < 0 ? UNSOLVABLE : path);
}
