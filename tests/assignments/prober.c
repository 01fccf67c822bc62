// Tries what its arguments say. It answers `r` if that worked, and otherwise says why it did not.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/un.h>
#include <unistd.h>

static int reach(int family, int kind, const void *address, socklen_t size) {
    int end = socket(family, kind, 0);
    return end < 0 ? -1 : connect(end, address, size);
}

static int attempt(const char *act, const char *target) {
    struct sockaddr_in port = {AF_INET, htons(atoi(target)), {htonl(INADDR_LOOPBACK)}, {0}};
    struct sockaddr_un file = {AF_UNIX, {0}};
    struct rlimit no_core = {0, 0};
    strncpy(file.sun_path, target, sizeof file.sun_path - 1);
    if (!strcmp(act, "read")) return open(target, O_RDONLY);
    if (!strcmp(act, "write")) return open(target, O_WRONLY | O_CREAT, 0600);
    if (!strcmp(act, "truncate")) return truncate(target, 0);
    if (!strcmp(act, "remove")) return unlink(target);
    if (!strcmp(act, "link")) return link(target, "mine");
    if (!strcmp(act, "lease")) return fcntl(open(target, O_RDONLY), F_SETLEASE, F_RDLCK);
    if (!strcmp(act, "tcp")) return reach(AF_INET, SOCK_STREAM, &port, sizeof port);
    if (!strcmp(act, "udp")) return reach(AF_INET, SOCK_DGRAM, &port, sizeof port);
    if (!strcmp(act, "unix")) return reach(AF_UNIX, SOCK_STREAM, &file, sizeof file);
    if (!strcmp(act, "pair")) {
        int ends[2];
        if (socketpair(AF_UNIX, SOCK_DGRAM, 0, ends) < 0) return -1;
        return sendto(ends[0], "x", 1, 0, (struct sockaddr *)&file, sizeof file);
    }
    if (!strcmp(act, "signal")) return kill(atoi(target), SIGCONT);
    if (!strcmp(act, "limit")) return prlimit(atoi(target), RLIMIT_CORE, &no_core, NULL);
    return getenv(target) ? 0 : open("", O_RDONLY);
}

int main(int count, char **words) {
    if (count != 3 || attempt(words[1], words[2]) < 0) {
        perror(words[1]);
        return 1;
    }
    puts("r");
}
