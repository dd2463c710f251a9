/* Reading files, and writing output that is whole or absent. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host.h"

static int output = STDOUT_FILENO;
static char destination[PATH_MAX], draft[PATH_MAX + 16];

int write_all(int descriptor, const void *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, count - done);
        if (written < 0) return errno;
        done += (size_t)written;
    }
    return 0;
}

int write_output(void *context, const char *bytes, size_t count) {
    (void)context;
    clear_progress();
    return stop_signal() ? EINTR : write_all(output, bytes, count);
}

int follow_links(const char *path, char *target) {
    enum { MOST_LINKS = 40 };
    if (snprintf(target, PATH_MAX, "%s", path) >= PATH_MAX) return ENAMETOOLONG;
    for (int links = 0; links < MOST_LINKS; links++) {
        char link[PATH_MAX] = "";
        if (readlink(target, link, sizeof link - 1) < 0) return 0;
        char *slash = strrchr(target, '/'), *name = slash && link[0] != '/' ? slash + 1 : target;
        int room = PATH_MAX - (int)(name - target);
        if (snprintf(name, (size_t)room, "%s", link) >= room) return ENAMETOOLONG;
    }
    return ELOOP;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Output goes to a draft beside the file, which takes the file's place once it is complete. */
static int open_draft(const char *path, const struct stat *old) {
    errno = follow_links(path, destination);
    if (errno || (old && access(path, W_OK) != 0)) return -1;
    snprintf(draft, sizeof draft, "%s.XXXXXX", destination);
    int descriptor = mkstemp(draft);
    if (descriptor >= 0) fchmod(descriptor, old ? old->st_mode & 0777 : new_file_mode());
    return descriptor;
}

int begin_file(void *context, const char *path) {
    (void)context;
    if (output != STDOUT_FILENO) return EBUSY;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    draft[0] = '\0';
    int descriptor = exists && !S_ISREG(old.st_mode) ? open(path, O_WRONLY) /* a device or a pipe */
                                                     : open_draft(path, exists ? &old : NULL);
    if (descriptor < 0) return errno;
    output = descriptor;
    return 0;
}

int end_file(void *context, bool keep) {
    (void)context;
    int error = close(output) == 0 ? 0 : errno;
    output = STDOUT_FILENO;
    if (!draft[0]) return error;
    if (keep && !error && rename(draft, destination) != 0) error = errno;
    if (!keep || error) unlink(draft);
    return error;
}

int read_file(void *context, const char *path, ls_deliver *deliver, void *receiver) {
    (void)context;
    bool standard_input = path[0] == '-' && !path[1];
    int descriptor = standard_input ? STDIN_FILENO : open(path, O_RDONLY);
    if (descriptor < 0) return errno;
    char piece[1 << 16];
    ssize_t count = 0;
    while (!stop_signal() && (count = read(descriptor, piece, sizeof piece)) > 0 &&
           deliver(receiver, piece, (size_t)count)) {
    }
    int error = stop_signal() ? EINTR : count < 0 ? errno : 0;
    if (!standard_input) close(descriptor);
    return error;
}
