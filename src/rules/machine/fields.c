#include "rules/machine/fields.h"

int64_t fields_sorted(int64_t word, int width, int length_shift, ListKind kind) {
    int end = 0;
    int64_t mask = (INT64_C(1) << width) - 1, sorted = 0, largest = -1, count = 0;
    int64_t dropped = kind == LIST_PILES ? 0 : -1;
    for (int64_t left = word >> length_shift; left > 0; left--, word >>= width) {
        int64_t item = word & mask;
        if (item == dropped) continue;
        if (item > largest) {
            sorted |= (largest = item) << end;
        } else {
            int at = 0;
            while ((sorted >> at & mask) < item) at += width;
            if (dropped && (sorted >> at & mask) == item) continue;
            int64_t above = sorted >> at << at;
            sorted += (above << width) - above + (item << at);
        }
        end += width;
        count++;
    }
    return sorted | count << length_shift;
}
