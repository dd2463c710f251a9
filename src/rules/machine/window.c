#include "rules/machine/window.h"

#include "rules/machine/machine.h"

Window window_open(Machine *machine, Numbers whole, bool of_tails) {
    Window window = {list_new(machine, whole.count), of_tails ? 0 : list_new(machine, whole.count),
                     of_tails};
    copy_items(list_items(machine, window.whole), whole.at, list_length(window.whole));
    if (!window.whole || !window.repeats) return window;
    List *repeats = memset(list_items(machine, window.repeats), 0, whole.count * sizeof(List));
    /* The earliest of equals is kept, so that few steps lead to the first. */
    for (size_t gap = 1; gap < whole.count && job_tick(machine->pool->job, (int64_t)whole.count);
         gap++)
        for (size_t i = whole.count, length = 0; i-- > gap;) {
            length = whole.at[i] == whole.at[i - gap] ? length + 1 : 0;
            if (length && length >= list_length(repeats[i])) repeats[i] = list_at(i - gap, length);
        }
    return window;
}

int64_t window_find(Machine *machine, Window window, List list) {
    Numbers items = list_view(machine, list), whole = list_view(machine, window.whole);
    if (items.count > whole.count) return -1;
    size_t last = whole.count - items.count;
    for (size_t place = window.of_tails ? last : 0; place <= last; place++) {
        size_t same = 0;
        while (same < items.count && items.at[same] == whole.at[place + same]) same++;
        if (same == items.count)
            return (int64_t)(window.of_tails ? same : same << window_shift(whole.count) | place);
        if (!job_tick(machine->pool->job, 1 + (int64_t)same)) break;
    }
    return -1;
}

List window_list(Window window, int64_t number) {
    if (window.of_tails)
        return list_at(list_place(window.whole) + list_length(window.whole) - (size_t)number,
                       (size_t)number);
    List slice;
    window_slice(window.whole, number, &slice);
    return slice;
}
