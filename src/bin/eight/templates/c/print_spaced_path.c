static void answer_case(void) {
    static int answered;
    char path[PATH_SIZE];
    if (answered++ > 0) putchar('\n');
    puts(solve(path) < 0 ? UNSOLVABLE : path);
}
