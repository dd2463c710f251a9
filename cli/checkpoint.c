/* A file that one run holds and replaces whole, so that a crash leaves its last good contents.
 *
 * The lock is on a file of its own, because each save gives the path a new file. The system drops
 * it when the process dies. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "host.h"

static char held[PATH_MAX], lock_path[PATH_MAX + 32], draft_path[PATH_MAX + 32];
static int lock = -1;

/* Follows links, so that every name of a file shares one lock. */
static int find_file(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return errno == ENOENT ? follow_links(path, held) : errno;
    if (!S_ISREG(file.st_mode)) return S_ISDIR(file.st_mode) ? EISDIR : EINVAL;
    return access(path, W_OK) == 0 ? follow_links(path, held) : errno;
}

/* A run that has just been killed keeps its lock for a moment, while the system ends it. */
static bool take_lock(void) {
    enum { TRIES = 25, PAUSE_NS = 10000000 };
    for (int tries = 1; flock(lock, LOCK_EX | LOCK_NB) != 0; tries++) {
        if (errno != EWOULDBLOCK || tries == TRIES) return false;
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
    }
    return true;
}

int lock_file(void *context, const char *path) {
    (void)context;
    int error = find_file(path);
    if (error) return error;
    snprintf(lock_path, sizeof lock_path, "%s.laststone-lock", held);
    snprintf(draft_path, sizeof draft_path, "%s.laststone-draft", held);
    for (;;) {
        lock = open(lock_path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (lock < 0) return errno;
        struct stat opened = {0}, named;
        error = take_lock() && fstat(lock, &opened) == 0 ? 0 : errno;
        /* Its last holder may have removed it since it was opened. */
        if (!error && stat(lock_path, &named) == 0 && named.st_ino == opened.st_ino) return 0;
        close(lock);
        if (error) return error == EWOULDBLOCK ? EBUSY : error;
    }
}

void unlock_file(void *context) {
    (void)context;
    unlink(draft_path);
    unlink(lock_path);
    close(lock);
}

typedef struct {
    int descriptor, error;
} Draft;

static bool write_draft(void *receiver, const char *bytes, size_t count) {
    Draft *draft = receiver;
    draft->error = write_all(draft->descriptor, bytes, count);
    return !draft->error;
}

/* Makes the new name survive a power cut. Not every file system can. */
static void sync_folder(void) {
    char copy[PATH_MAX];
    int folder = open(dirname(memcpy(copy, held, sizeof copy)), O_RDONLY);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

int replace_file(void *context, ls_produce *produce, void *source) {
    (void)context;
    unlink(draft_path); /* of a run that was killed */
    Draft draft = {open(draft_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
    if (draft.descriptor < 0) return errno;
    struct stat old;
    if (stat(held, &old) == 0) fchmod(draft.descriptor, old.st_mode & 0777);
    if (produce(source, write_draft, &draft) && fsync(draft.descriptor) != 0) draft.error = errno;
    if (close(draft.descriptor) != 0 && !draft.error) draft.error = errno;
    if (!draft.error && rename(draft_path, held) != 0) draft.error = errno;
    if (!draft.error) sync_folder();
    return draft.error;
}
