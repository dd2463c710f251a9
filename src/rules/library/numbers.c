#include <string.h>

#include "rules/library/library.h"
#include "rules/machine/operators.h"

static int64_t narrowed(const Call *call, Wide number) {
    return number == (int64_t)number ? (int64_t)number : machine_overflow(call->machine);
}

int64_t call_abs(const Call *call) {
    return narrowed(call, call->x < 0 ? -(Wide)call->x : call->x);
}

/* Applies the operation z to each item and y. */
int64_t call_on_each(const Call *call) {
    List list = list_new(call->machine, list_length(call->x));
    int64_t *to = list_items(call->machine, list), other = call->y;
    const volatile int64_t *from = list_items(call->machine, call->x); /* see copy_items */
    size_t count = list_length(list);
    bool overflows = false;
    for (size_t i = 0; call->z == OP_LEAST && i < count; i++) to[i] = least_of(from[i], other);
    for (size_t i = 0; call->z == OP_MOST && i < count; i++) to[i] = most_of(from[i], other);
    for (size_t i = 0; call->z == OP_ADD && i < count; i++)
        overflows |= __builtin_add_overflow(from[i], other, &to[i]);
    for (size_t i = 0; call->z == OP_SUBTRACT && i < count; i++)
        overflows |= __builtin_sub_overflow(from[i], other, &to[i]);
    return overflows ? machine_overflow(call->machine) : list;
}

int64_t call_power(const Call *call) {
    if (!call_expect(call, call->y, 0)) return 0;
    int64_t power = 1; /* past 64 factors it has overflowed, or only its sign can change */
    for (int64_t left = least_of(call->y, 64 + call->y % 2); left > 0; left--)
        power = narrowed(call, (Wide)power * call->x);
    return power;
}

int64_t call_bit(const Call *call) {
    return call_shift_right(call) & 1;
}

int64_t call_bit_count(const Call *call) {
    return call_expect(call, call->x, 0) ? __builtin_popcountll((uint64_t)call->x) : 0;
}

int64_t call_sqrt(const Call *call) {
    return call_expect(call, call->x, 0) ? (int64_t)whole_square_root(call->x) : 0;
}

int64_t call_is_square(const Call *call) {
    const uint64_t squares_mod_64 = 0x0202021202030213;
    if (!(squares_mod_64 >> (call->x & 63) & 1)) return 0;
    Wide root = whole_square_root(most_of(call->x, 0));
    return root * root == call->x;
}

INLINE List digits_of(Machine *machine, uint64_t number, uint64_t base) {
    size_t count = 1;
    for (uint64_t power = 1, most = number / base; power <= most; power *= base) count++;
    List list = list_new(machine, count);
    int64_t *digits = list_items(machine, list);
    for (size_t i = list_length(list); i-- > 0; number /= base)
        digits[i] = (int64_t)(number % base);
    return list;
}

int64_t call_digits_in(const Call *call) {
    if (!call_expect(call, call->x, 0) || !call_expect(call, call->y, 2)) return 0;
    return digits_of(call->machine, (uint64_t)call->x, (uint64_t)call->y);
}

/* Division by a constant is far quicker. */
int64_t call_digits(const Call *call) {
    return call_expect(call, call->x, 0) ? digits_of(call->machine, (uint64_t)call->x, 10) : 0;
}

/* The numbers of x, whose reading is paid for. */
static Numbers numbers_of(const Call *call) {
    call->machine->fuel -= (int64_t)list_length(call->x);
    return list_view(call->machine, call->x);
}

int64_t call_from_digits_in(const Call *call) {
    Numbers digits = numbers_of(call);
    int64_t number = 0;
    for (size_t i = 0; i < digits.count; i++)
        number = narrowed(call, (Wide)number * call->y + digits.at[i]);
    return number;
}

int64_t call_from_digits(const Call *call) {
    return call_from_digits_in(&(Call){call->machine, call->x, 10});
}

/* Constants never change, so their totals are kept. */
static void total_constants_up_to(Machine *machine, size_t end) {
    if (!POOL_RESERVE(machine->pool, machine->totals.at, machine->totals.capacity, end + 1)) return;
    if (!machine->totals.count)
        machine->totals.size = machine->totals.at[machine->totals.count++] = 0;
    for (size_t i = machine->totals.count; i <= end; machine->totals.count = ++i) {
        int64_t number = machine->heap.at[i - 1];
        Wide size = machine->totals.size + (number < 0 ? -(Wide)number : number);
        if (size > INT64_MAX) return;
        machine->totals.size = size;
        machine->totals.at[i] = machine->totals.at[i - 1] + number;
    }
}

/* A slice of a parameter, or of a window (window.h), is added up in one step. */
int64_t call_sum(const Call *call) {
    enum { SHORT_SUM = 4, MOST_TOTALS = 1 << 20 };
    Machine *machine = call->machine;
    size_t end = list_place(call->x) + list_length(call->x);
    if (list_length(call->x) > SHORT_SUM && end <= machine->constants_end && end <= MOST_TOTALS)
        total_constants_up_to(machine, end);
    int64_t sum;
    return known_sum(machine, call->x, &sum) ? sum : narrowed(call, numbers_sum(numbers_of(call)));
}

int64_t call_product(const Call *call) {
    Numbers numbers = numbers_of(call);
    int64_t product = 1;
    for (size_t i = 0; i < numbers.count; i++)
        product = narrowed(call, (Wide)product * numbers.at[i]);
    return product;
}

int64_t call_min(const Call *call) {
    Numbers numbers = numbers_of(call);
    int64_t least = call_first(call);
    for (size_t i = 1; i < numbers.count; i++) least = least_of(least, numbers.at[i]);
    return least;
}

int64_t call_max(const Call *call) {
    return most_of(call_first(call), numbers_largest(numbers_of(call)));
}

int64_t call_gcd(const Call *call) {
    Numbers numbers = numbers_of(call);
    Wide divisor = 0;
    for (size_t i = 0; i < numbers.count; i++)
        divisor = greatest_common_divisor(numbers.at[i], divisor);
    call->machine->fuel -= 32;
    return narrowed(call, divisor);
}

int64_t call_lcm(const Call *call) {
    Numbers numbers = numbers_of(call);
    int64_t multiple = 1;
    for (size_t i = 0; i < numbers.count && multiple; i++) {
        Wide next = multiple / greatest_common_divisor(multiple, numbers.at[i]) * numbers.at[i];
        multiple = narrowed(call, next < 0 ? -next : next);
    }
    return multiple;
}

int64_t call_xor(const Call *call) {
    Numbers numbers = numbers_of(call);
    int64_t sum = 0;
    for (size_t i = 0; i < numbers.count; i++) sum ^= numbers.at[i];
    return sum;
}
