/* What people read: a list of blocks, each an object with a "type". Like the value builders, these
 * do nothing when the document is NULL, and do not copy their strings.
 *
 *     heading, paragraph, verbatim    "text"
 *     table                           "rows", lists of strings; the first is the header */
#pragma once

#include "base/value.h"

/* Returns the block, for more keys. */
Value *document_block(Value *document, const char *type, const char *text);
void document_say(Value *document, const char *type, const Fill *fills);

#define PARAGRAPH(document, ...) document_say(document, "paragraph", FILLS(__VA_ARGS__))
#define HEADING(document, ...) document_say(document, "heading", FILLS(__VA_ARGS__))

/* Returns its rows. */
Value *document_table(Value *document);
void table_add_row(Value *rows, const Fill *cells);
/* Each cell is anything that fills a pattern: TABLE_ROW(rows, (Phrase){...}, 3, "text"). */
#define TABLE_ROW(rows, ...) table_add_row(rows, FILLS(__VA_ARGS__))

/* As plain text, with columns that line up. Blocks of other types show their "text", if any. */
void document_write_text(Job *job, Text *text, const Value *document);
