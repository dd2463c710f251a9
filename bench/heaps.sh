#!/usr/bin/env bash
# Times the heap games beside their baselines and compares the largest value and the sum of all.
# Run it from the top, after make. With QUICK=1 it leaves out the codes drawn at random.
set -euo pipefail
# shellcheck source=bench/timing.sh
source bench/timing.sh
cmake --build build --target octal_sparse squares_plain >/dev/null

field() { sed -E "s/.*\"$1\":([0-9]+).*/\1/" $out/output; }

differ() { echo "$*: the results differ" >&2 && exit 1; }

# Runs a baseline, then the same table. The baseline's time is left in $slow.
compare() {
    local baseline=$1 last=$2 game=$3 largest sum
    read -ra command <<<"$baseline"
    run_timed "$out/${command[0]}" "${command[@]:1}" "$last"
    slow=$micros
    read -r _ _ _ largest _ sum <$out/output
    best_of_three $program table "$game" "0..$last" "${@:4}" --summary --json
    [ "$(field max_nim_value) $(field nim_value_sum)" = "$largest $sum" ] || differ "$game"
}

show() {
    printf '%-40s %7d ms   baseline %6d ms, %d.%d times as long\n' "$1" $((micros / 1000)) \
        $((slow / 1000)) $((slow / micros)) $((slow * 10 / micros % 10))
}

values() {
    compare "octal_sparse $1" "$2" "$1"
    show "table $1 0..$2"
}

each_to() {
    local code
    for code in "${@:2}"; do values "$code" "$1"; done
}

# The baseline only computes the values that the proof needs.
proof() {
    best_of_three $program period "$1" --json
    local fast=$micros
    [ "$1"$'\t'"$(field preperiod)"$'\t'"$(field period)" = \
        "$(grep "^$1"$'\t' tests/cases/octal-periods.tsv)" ] || differ "period $1"
    compare "octal_sparse $1" $(($(field heaps_computed) - 1)) "$1"
    micros=$fast
    show "period $1"
}

echo "Heap games beside octal_sparse.c and squares_plain.c, with the same values"
values 0.6 1048576
values 0.161 4194304
values 0.014 4194304
values grundy 1048576
values 0.007 131072
proof 0.376
proof 0.354
proof 0.16
proof 0.56
proof 0.127
values 0.454 4194304
compare squares_plain 2097152 take --moves squares
show "table take 0..2097152 --moves squares"

if [ -z "${QUICK:-}" ]; then
    echo "Codes drawn at random, from 2^14 heaps until the baseline needs 0.2 s"
    each_to 16384 0.0117 0.014 0.06 0.114 0.1617 0.206 0.247 0.3057 0.377 0.4222 0.4645 0.4727 \
        0.6262 0.64 0.65 0.7423 0.743 0.7657 0.7736 0.777 4.244 4.3446 4.364 4.434
    each_to 32768 0.1617 0.3057 0.4645 0.6262 0.7423 0.743 4.3446 4.364
    each_to 65536 0.0117 0.014 0.06 0.114 0.206 0.247 0.377 0.4222 0.4727 0.64 0.65 0.743 0.7657 \
        0.7736 0.777 4.244 4.434
    each_to 131072 0.377 0.4727 0.64 0.65 4.244
    each_to 262144 0.247 0.7657 0.7736 4.434
    each_to 524288 0.7736
    each_to 1048576 0.7736
fi

echo "Heap games: outcomes, misère play, wide sets"
while read -ra words; do
    best_of_three $program "${words[@]}"
    printf '%-60s %7d ms\n' "${words[*]}" $((micros / 1000))
done <<'CASES'
table take 0..1e8 --moves squares --only second
solve take 1e7 --moves primes
table take 0..1e7 --moves primes --summary
table kayles 0..1e7 --format bfile
solve 0.07 90 --misere
solve 0.07 110 --misere
solve kayles 80 --misere
solve 0.156 1e18 --misere
solve kayles 1e18
solve 0.16 1e18
solve take 1e18 --moves 1,4,10
solve take 1e18 --moves 1..1e6,2e6
CASES
