#!/usr/bin/env bash
# Times rule files beside hand-written C, and compares the results. Run it from the top, after make.
# A run under 20 ms counts as 20 ms in the ratios.
set -euo pipefail
# shellcheck source=bench/timing.sh
source bench/timing.sh
cmake --build build --target rule_games more_rule_games games_plain >/dev/null

# beside NAME FILTER C_COMMAND WORDS...: jq's FILTER makes of the answer what the C program prints.
beside() {
    local name=$1 filter=$2 expected by_hand command
    read -ra command <<<"$3"
    best_of_three "$out/${command[0]}" "${command[@]:1}"
    expected=$(<$out/output) by_hand=$micros
    best_of_three $program solve "${@:4}" --json
    [ "$(jq -r "$filter" $out/output)" = "$expected" ] ||
        { echo "$name: the results differ" >&2; exit 1; }
    echo "$name $micros $by_hand"
}

# games_of FOLDER: its C program has the folder's name.
games_of() {
    local file name filter
    for file in "bench/$1"/*.game; do
        name=$(basename "$file" .game) filter='.value // {first: 1, draw: 0, second: -1}[.winner]'
        [ "$name" != clobber ] || filter=.move_count
        beside "$name" "$filter" "$1 $name" "$file"
    done
}

# laststone has a better method for these than the C program has.
games_with_a_structure() {
    beside domineering .move_count "games_plain domineering 5 6" \
        examples/domineering.game --height 5 --width 6
    beside wythoff-bonus '.payoff.breakpoints[] | join(" ")' "games_plain wythoff-bonus 600 400" \
        bench/wythoff-bonus.game 600 400 --bonus all
}

echo "Rule files beside hand-written C, with the same results"
{
    games_of rule_games
    beside chomp .move_count "games_plain chomp 10 12" examples/chomp.game 12 12 12 12 12 12 12 12 12 12
    echo mean
    games_with_a_structure
    echo mean
    games_of more_rule_games
    echo mean
} | awk '
    function floored(micros) { return micros < 20000 ? 20000 : micros }
    $1 == "mean" { printf "geometric mean of these %d: %.2f times as long\n", games, exp(logs / games); next }
    {
        ratio = floored($2) / floored($3)
        logs += log(ratio)
        games++
        printf "%-14s %5d ms   C %5d ms   %.2f times as long\n", $1, $2 / 1000, $3 / 1000, ratio
    }'
