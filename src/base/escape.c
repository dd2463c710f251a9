#include "base/escape.h"

#include <string.h>

#include "base/utf8.h"

/* A list ends with {0}. */
typedef struct {
    int32_t character;
    const char *spelling;
} Escape;

static const Escape xml_escapes[] = {{'&', "&amp;"},  {'<', "&lt;"},   {'>', "&gt;"},
                                     {'"', "&quot;"}, {'\'', "&#39;"}, {0}};

// clang-format off
static const Escape latex_escapes[] = {
    {'\\', "\\textbackslash{}"}, {'{', "\\{"}, {'}', "\\}"}, {'$', "\\$"}, {'&', "\\&"},
    {'#', "\\#"}, {'%', "\\%"}, {'_', "\\_"}, {'^', "\\textasciicircum{}"},
    {'~', "$\\sim$"}, {'`', "\\textasciigrave{}"}, {'"', "\\textquotedbl{}"},
    {'[', "{[}"}, {']', "{]}"}, {'*', "{*}"}, {'<', "{<}"}, {'>', "{>}"}, {'-', "-{}"},
    {U'×', "$\\times$"}, {U'÷', "$\\div$"}, {U'−', "$-$"}, {U'±', "$\\pm$"}, {U'≤', "$\\le$"},
    {U'≥', "$\\ge$"}, {U'≠', "$\\ne$"}, {U'≈', "$\\approx$"}, {U'⊕', "$\\oplus$"},
    {U'→', "$\\to$"}, {U'←', "$\\gets$"}, {U'↑', "$\\uparrow$"}, {U'↓', "$\\downarrow$"},
    {U'↗', "$\\nearrow$"}, {U'φ', "$\\varphi$"}, {U'√', "$\\surd$"}, {U'∞', "$\\infty$"},
    {U'⌊', "$\\lfloor$"}, {U'⌋', "$\\rfloor$"}, {U'²', "$^2$"}, {U'³', "$^3$"},
    {U'●', "$\\bullet$"}, {U'○', "$\\circ$"}, {U'★', "$\\star$"}, {U'■', "$\\blacksquare$"},
    {U'□', "$\\square$"}, {U'✓', "$\\checkmark$"}, {U'～', "$\\sim$"}, {0}};

static const Escape markdown_escapes[] = {
    {'\\', "\\\\"}, {'`', "\\`"}, {'*', "\\*"}, {'_', "\\_"}, {'[', "\\["}, {']', "\\]"},
    {'<', "\\<"}, {'>', "\\>"}, {'&', "\\&"}, {'|', "\\|"}, {'#', "\\#"}, {'~', "\\~"},
    {'$', "\\$"}, {'^', "\\^"}, {0}};
// clang-format on

static bool is_unprintable(int32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xFFFE ||
           character == 0xFFFF;
}

static void add_escaped(Text *text, const char *string, const Escape *escapes) {
    while (*string) {
        const char *start = string;
        int32_t character = utf8_next(&string);
        const Escape *escape = escapes;
        while (escape->spelling && escape->character != character) escape++;
        if (escape->spelling)
            text_add(text, escape->spelling);
        else if (is_unprintable(character))
            text_add(text, " ");
        else
            text_add_bytes(text, start, (size_t)(string - start));
    }
}

void text_add_xml(Text *text, const char *string) {
    add_escaped(text, string, xml_escapes);
}

void text_add_latex(Text *text, const char *string) {
    add_escaped(text, string, latex_escapes);
}

void text_add_markdown(Text *text, const char *string) {
    /* At the start of a line, indentation would make code, and "-" or "1." a list or a rule. */
    string += strspn(string, " \t\r\n");
    size_t digits = strspn(string, "0123456789");
    text_add_bytes(text, string, digits);
    string += digits;
    bool marker = *string && strchr(digits ? ".)" : "-+=", *string);
    if (marker && (string[1] < '0' || string[1] > '9')) text_add(text, "\\");
    add_escaped(text, string, markdown_escapes);
}
