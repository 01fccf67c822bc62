/* Returns 0 at the end of the input. */
static int read_number(int *number) {
    return scanf("%d", number) == 1;
}
