// Preloaded, it marks a whole program as one region.

#include <unistd.h>

// armsim follows one thread, and C++ asks this how many to start.
int get_nprocs(void) {
    return 1;
}

__attribute__((constructor)) static void start(void) {
    static const char name[] = "region whole_program\n";
    if (write(STDOUT_FILENO, name, sizeof name - 1) > 0) {
        getppid();
    }
}

__attribute__((destructor)) static void stop(void) {
    getppid();
}
