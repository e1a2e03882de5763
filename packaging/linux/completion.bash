# Completes from the program's own help.
_ledgehound() {
    local word=${COMP_WORDS[COMP_CWORD]} choices=
    if [[ $word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[@]:1:COMP_CWORD > 1}" --help 2>/dev/null | sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        choices=$("$1" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\).*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _ledgehound ledgehound
