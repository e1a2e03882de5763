# Completes from the program's own help.
function __ledgehound_options
    ledgehound (commandline -opc)[2] --help 2>/dev/null | string replace -rf '^  (?:-.,)?(--[a-z-]+).*' '$1'
end
complete -c ledgehound -n __fish_use_subcommand -a '(ledgehound --help | string replace -rf "^  ([a-z]+) +" \'$1\\t\')'
complete -c ledgehound -n 'string match -q -- "-*" (commandline -ct)' -a '(__ledgehound_options)'
