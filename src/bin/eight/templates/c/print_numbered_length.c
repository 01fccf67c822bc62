static void answer_case(void) {
    static int answered;
    char path[PATH_SIZE];
    const int length = solve(path);
    printf("Case %d: ", ++answered);
    if (length < 0) puts(UNSOLVABLE);
    else printf("%d\n", length);
}
