int main(void) {
    while (read_case()) answer_case();
    return 0;
}
