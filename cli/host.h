/* What the command lends the library. Each function is a callback of ls_host, or sets one up. */
#pragma once

#include "laststone.h"

/* files.c */
int write_output(void *context, const char *bytes, size_t count);
int begin_file(void *context, const char *path);
int end_file(void *context, bool keep);
int read_file(void *context, const char *path, ls_deliver *deliver, void *receiver);
/* These return 0 or an errno value, as do the callbacks. */
int write_all(int descriptor, const void *bytes, size_t count);
/* Puts in `target`, of PATH_MAX bytes, the name that the links end at. It need not exist yet. */
int follow_links(const char *path, char *target);

/* checkpoint.c */
int lock_file(void *context, const char *path);
int replace_file(void *context, ls_produce *produce, void *source);
void unlock_file(void *context);

/* terminal.c */
bool show_progress(void *context, const ls_progress *progress);
void clear_progress(void);
const char *ask_player(void *context, const char *prompt);
int character_width(int32_t code_point);

/* signals.c */
void catch_signals(void);
/* The signal that asked the program to stop, or 0. */
int stop_signal(void);

/* machine.c */
ls_language user_language(void);
uint64_t default_memory(void);
