# Sourced by the benchmarks, which run from the top of the tree after make.
# shellcheck shell=bash disable=SC2034
program=build/laststone
out=build/bench
mkdir -p $out

# Runs a command, leaving its output in $out/output and its time in $micros.
run_timed() {
    local start=${EPOCHREALTIME/[.,]/}
    "$@" >$out/output
    micros=$((${EPOCHREALTIME/[.,]/} - start))
}

best_of_three() {
    local best
    run_timed "$@"
    best=$micros
    for _ in 1 2; do
        run_timed "$@"
        ((micros > best)) || best=$micros
    done
    micros=$best
}
