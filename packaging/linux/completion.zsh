#compdef ledgehound
# Completes from the program's own help.
if [[ $PREFIX == -* ]]; then
    compadd -- ${(f)"$($words[1] ${words[2]:#-*} --help 2>/dev/null | sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p')"}
else
    ((CURRENT == 2)) && compadd -- ${(f)"$($words[1] --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\).*/\1/p')"}
    _files
fi
