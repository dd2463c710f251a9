/* The progress line, the prompt of `play`, and the width of characters. */
#include <editline/readline.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <utf8proc.h>

#include "host.h"

enum { QUIET_MS = 1000, REDRAW_MS = 200 };

static bool showing;
static int64_t drawn_ms;

bool show_progress(void *context, const ls_progress *progress) {
    (void)context;
    int64_t now = progress->milliseconds;
    if (now >= QUIET_MS && llabs(now - drawn_ms) >= REDRAW_MS && isatty(STDERR_FILENO)) {
        char share[16] = "";
        if (progress->total > 0)
            snprintf(share, sizeof share, "%3d%%  ",
                     (int)(100.0 * (double)progress->done / (double)progress->total));
        /* Wrapping is turned off meanwhile: a wrapped line could not be erased. */
        fprintf(stderr, "\r\033[K\033[?7l%d:%02d  %s%s\033[?7h", (int)(now / 60000),
                (int)(now / 1000 % 60), share, progress->text);
        showing = true;
        drawn_ms = now;
    }
    return !stop_signal();
}

void clear_progress(void) {
    if (showing) fputs("\r\033[K", stderr);
    showing = false;
}

const char *ask_player(void *context, const char *prompt) {
    static char *line;
    size_t size = 0;
    free(line);
    line = NULL;
    clear_progress();
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) {
        /* Not the user's locale: where that is not installed, libedit drops Chinese. */
        setlocale(LC_CTYPE, "C.UTF-8");
        line = readline(prompt);
        if (line && *line) add_history(line);
        return stop_signal() ? NULL : line;
    }
    (void)context;
    dprintf(STDOUT_FILENO, "%s", prompt);
    if (getline(&line, &size, stdin) < 0) return NULL;
    dprintf(STDOUT_FILENO, "%s", line);
    return line;
}

int character_width(int32_t code_point) {
    return utf8proc_charwidth(code_point);
}
