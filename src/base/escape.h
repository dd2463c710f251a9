/* Adds a string so that it stays text in a markup language. Control codes become spaces. */
#pragma once

#include "base/text.h"

/* For HTML and SVG, in an attribute too. */
void text_add_xml(Text *text, const char *string);
/* Mathematical signs become commands, so that English needs no Unicode engine. */
void text_add_latex(Text *text, const char *string);
void text_add_markdown(Text *text, const char *string);
