# shellcheck shell=bash
# Given the words before the cursor, prints what may come next, as lines of "word:meaning".
# A line ":files" or ":games" stands for any file or any rule file.
_laststone_next() {
    local verb='' game='' option='' word
    for word in "$@"; do
        if [[ -n $option ]]; then
            [[ $word == = ]] || option=''
        elif [[ $word == -o ]]; then
            option=--output
        elif [[ $word == -* ]]; then
            [[ -z $(_laststone_values "$verb" "$game" "$word") ]] || option=$word
        elif [[ -z $verb ]]; then
            verb=$word
        elif [[ -z $game ]]; then
            game=$word
        fi
    done
    if [[ -n $option ]]; then
        _laststone_values "$verb" "$game" "$option"
        return
    fi
    [[ -n $verb ]] || _laststone_declared verbs
    [[ -n $game ]] || _laststone_declared "games of $verb"
    _laststone_declared "game $game"
    _laststone_declared "verb $verb"
    _laststone_declared common
}

_laststone_values() {
    _laststone_declared "game $2 $3"
    _laststone_declared "verb $1 $3"
    _laststone_declared "common $3"
}

