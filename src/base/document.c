#include "base/document.h"

#include <string.h>

Value *document_block(Value *document, const char *type, const char *text) {
    Value *block = value_object(document, NULL);
    value_text(block, "type", type);
    if (text) value_text(block, "text", text);
    return block;
}

void document_say(Value *document, const char *type, const Fill *fills) {
    if (document) document_block(document, type, string_say(document->pool, fills));
}

Value *document_table(Value *document) {
    return value_list(document_block(document, "table", NULL), "rows");
}

void table_add_row(Value *rows, const Fill *cells) {
    Value *row = value_list(rows, NULL);
    for (; row && cells->kind != FILL_END; cells++) {
        const Fill cell[] = {fill_string("{0}"), *cells, {FILL_END}};
        value_text(row, NULL, string_format(row->pool, cell));
    }
}

typedef struct {
    size_t width;
    bool has_words;
} ColumnLayout;

static void measure_columns(Job *job, const Value *rows, ColumnLayout *columns) {
    for (const Value *row = ls_first(rows); row && job_tick(job, 64); row = row->next) {
        ColumnLayout *column = columns;
        for (const Value *cell = ls_first(row); cell; cell = cell->next, column++) {
            size_t width = string_width(job, cell->text);
            if (width > column->width) column->width = width;
            if (row != rows->first && cell->text[strspn(cell->text, "-/0123456789")])
                column->has_words = true;
        }
    }
}

static void write_table(Job *job, Text *text, const Value *rows) {
    size_t count = 0;
    for (const Value *row = ls_first(rows); row; row = row->next)
        if (row->count > count) count = row->count;
    Pool pool = pool_of(job);
    ColumnLayout *columns = pool_alloc(&pool, count, sizeof *columns);
    if (!columns) return;
    measure_columns(job, rows, columns);
    for (const Value *row = ls_first(rows); row && job_tick(job, 64); row = row->next) {
        const ColumnLayout *column = columns;
        size_t gap = 0; /* written only before more text, so that no line ends in spaces */
        for (const Value *cell = ls_first(row); cell; cell = cell->next, column++) {
            size_t padding = column->width - string_width(job, cell->text);
            gap += 2 + (column->has_words ? 0 : padding);
            if (cell->text[0]) {
                text_repeat(text, " ", gap);
                text_add(text, cell->text);
                gap = 0;
            }
            if (column->has_words) gap += padding;
        }
        text_add(text, "\n");
    }
    pool_clear(&pool);
}

void document_write_text(Job *job, Text *text, const Value *document) {
    const char *previous = NULL;
    for (const Value *block = ls_first(document); block && job_ok(job); block = block->next) {
        const char *type = ls_text(ls_get(block, "type"));
        const char *words = ls_text(ls_get(block, "text"));
        const Value *rows = ls_get(block, "rows");
        if (!words && !rows) continue;
        if (previous && strcmp(previous, "heading") != 0) text_add(text, "\n");
        previous = type;
        if (rows) {
            write_table(job, text, rows);
            continue;
        }
        text_add(text, words);
        if (!words[0] || words[strlen(words) - 1] != '\n') text_add(text, "\n");
    }
}
