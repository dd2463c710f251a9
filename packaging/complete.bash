# shellcheck shell=bash
_laststone() {
    local current=${COMP_WORDS[COMP_CWORD]} line word
    [[ $current != = ]] || current=''
    COMPREPLY=()
    while IFS= read -r line; do
        word=${line%%:*}
        if [[ $line == :files || $line == :games ]]; then
            compopt -o filenames 2>/dev/null
            while IFS= read -r word; do
                [[ $line == :games && $word != *.game && ! -d $word ]] || COMPREPLY+=("$word")
            done < <(compgen -f -- "$current")
        elif [[ -n $word && $word == "$current"* && ($word != -* || $current == -*) ]]; then
            COMPREPLY+=("$word")
        fi
    done < <(_laststone_next "${COMP_WORDS[@]:1:COMP_CWORD-1}")
}
complete -F _laststone laststone

