int main(void) {
    int cases;
    if (!read_number(&cases)) return 0;
    while (cases-- > 0 && read_case()) answer_case();
    return 0;
}
