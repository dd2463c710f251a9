#!/usr/bin/env bash
# Times Scoring Nim beside its baseline and compares the results. Run it from the top, after make.
# With QUICK=1 it leaves out the baseline's minute on 1000 800 600.
set -euo pipefail
# shellcheck source=bench/timing.sh
source bench/timing.sh
cmake --build build --target scoring_sweep >/dev/null

breakpoints() { sed -E 's/.*"breakpoints":\[\[([^"]*)\]\],.*/\1/; s/\],\[/\n/g; s/,/ /g'; }

beside_baseline() {
    run_timed $out/scoring_sweep "$@"
    local expected slow=$micros
    expected=$(<$out/output)
    best_of_three $program solve scoring-nim "$@" --json
    [ "$(breakpoints <$out/output)" = "$expected" ] || { echo "$*: the results differ" >&2; exit 1; }
    printf '%-52s %7d ms   baseline %d ms, %d times as long\n' "solve $*" $((micros / 1000)) \
        $((slow / 1000)) $((slow / micros))
}

alone() {
    best_of_three $program "$1" scoring-nim "${@:2}"
    printf '%-52s %7d ms\n' "$*" $((micros / 1000))
}

echo "Scoring Nim beside scoring_sweep.c, with the same breakpoints"
positions=("300 211 123" "333 301 290" "470 391 312" "500 437 368")
[ -n "${QUICK:-}" ] || positions+=("1000 800 600")
for position in "${positions[@]}"; do
    read -ra piles <<<"$position"
    beside_baseline "${piles[@]}"
done

echo "Scoring Nim: growth, other shapes, one bonus, families"
while read -ra words; do alone "${words[@]}"; done <<'CASES'
solve 250 200 150
solve 500 400 300
solve 1000 800 600
solve 2000 1600 1200
solve 5000 4000 3
solve 103 100 98 95
solve 28 26 25 24 23 21
solve 12 11 11 10 10 10 9 9 8 7
solve 1e18 57 31
solve 4000 3900 3800 --bonus inf
solve 4000 3100 2100 --bonus 6000
solve 20000 19900 19800 --bonus inf
solve 1e18 9e17 5e17 --bonus 39/2
solve 1e18 9e17 5e17 --bonus 300
solve 1e18 9e17 5e17 1e17 --bonus 20
table 2k+1 2k 1 --for k=1..500 --format csv
table 1..100 1..100 1..100 --bonus 7 --format csv
CASES
