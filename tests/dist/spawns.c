// For Windows: starts a copy of itself that waits for ever, as a launcher such as py.exe does. The
// copy leaves a file to say that it runs. With the argument "leave", the first one does not wait.
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char **words) {
    if (count > 1 && !strcmp(words[1], "copy")) {
        fclose(fopen("started", "w"));
        Sleep(INFINITE);
    }
    // A real program takes a moment before it starts another.
    getchar();
    Sleep(200);
    int waits = count == 1;
    return _spawnl(waits ? _P_WAIT : _P_NOWAIT, words[0], "spawns.exe", "copy", NULL) == -1;
}
