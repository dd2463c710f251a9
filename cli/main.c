#include <signal.h>
#include <stdio.h>

#include "host.h"

/* The code, the system's libraries and the stacks, as measured. */
enum { PROGRAM_BYTES = 3 << 20 };

int main(int argc, char **argv) {
    catch_signals();
    ls_host host = {.language = user_language(),
                    .memory = default_memory(),
                    .own_memory = PROGRAM_BYTES,
                    .write = write_output,
                    .begin_file = begin_file,
                    .end_file = end_file,
                    .read_file = read_file,
                    .lock_file = lock_file,
                    .replace_file = replace_file,
                    .unlock_file = unlock_file,
                    .ask = ask_player,
                    .progress = show_progress,
                    .character_width = character_width};
    ls_session *session = ls_open(&host);
    if (!session) {
        perror("laststone");
        return LS_PAST_LIMIT;
    }
    ls_status status = ls_run(session, (size_t)argc - 1, (const char *const *)argv + 1);
    clear_progress();
    if (*ls_error(session)) fprintf(stderr, "laststone: %s\n", ls_error(session));
    ls_close(session);
    if (stop_signal()) { /* dying of the signal tells a calling shell to stop too */
        signal(stop_signal(), SIG_DFL);
        raise(stop_signal());
    }
    return (int)status;
}
