/* The defaults that come from the user's machine. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host.h"

ls_language user_language(void) {
    static const char *const names[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *locale = getenv(names[i]);
        if (locale && *locale) return strncmp(locale, "zh", 2) == 0 ? LS_CHINESE : LS_ENGLISH;
    }
    return LS_ENGLISH;
}

/* The number after a label in a small system file; 0 if there is none. */
static uint64_t number_in(const char *path, const char *label) {
    char text[512] = {0};
    FILE *file = fopen(path, "r");
    if (!file) return 0;
    const char *found = fread(text, 1, sizeof text - 1, file) ? strstr(text, label) : NULL;
    fclose(file);
    return found ? strtoull(found + strlen(label), NULL, 10) : 0;
}

/* Half of what is free now, within the container's limit, so that nothing has to swap. */
uint64_t default_memory(void) {
    uint64_t available = number_in("/proc/meminfo", "MemAvailable:") * 1024;
    if (!available) available = (uint64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 2;
    uint64_t container = number_in("/sys/fs/cgroup/memory.max", "");
    return (container && container < available ? container : available) / 2;
}
