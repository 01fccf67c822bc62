static void answer_case(void) {
    static int answered;
    char path[PATH_SIZE];
    const int length = solve(path);
    printf("Case %d: %d\n%s\n", ++answered, length, path);
}
