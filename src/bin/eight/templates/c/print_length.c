static void answer_case(void) {
    char path[PATH_SIZE];
    const int length = solve(path);
    if (length < 0) puts(UNSOLVABLE);
    else printf("%d\n", length);
}
