"""Runs clang-format and clang-tidy for tools/lint.

clang-tidy spends most of its time in the standard headers, so each folder's files are checked as one batch. A batch
that was clean is remembered by a hash of all that decides the verdict: its preprocessed text, its flags, the checks
and the tool's version.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ledgehound" / "lint"
FORMAT = "clang-format-16"
TIDY = "clang-tidy-16"


def all_files():
    folders = ("src", "tests", "benchmarks", "examples", "fuzz", "godot")
    return sorted(file for folder in folders for file in (ROOT / folder).rglob("*.[ch]pp"))


def compile_commands():
    """Each file's compiler and flags, without the output and the precompiled header, which only GCC can read."""
    commands = {}
    for entry in json.loads((ROOT / "build" / "compile_commands.json").read_text()):
        words, kept = iter(shlex.split(entry["command"])), []
        for word in words:
            if word in ("-o", "-c", "-include"):
                next(words)
            elif word not in ("-Winvalid-pch", "-Werror"):
                kept.append(word)
        source = Path(entry["file"])
        batched = re.findall(r'#include "(.*)"', source.read_text()) if source.parent.name == "Unity" else []
        for file in batched or [source]:
            commands[Path(file).resolve()] = kept
    return commands


def fingerprint(batch, command, tool):
    # -C keeps comments, which may say NOLINT.
    text = subprocess.run([*command, "-E", "-C", "-P", batch], capture_output=True, check=False)
    whole = b"\0".join([tool, (ROOT / ".clang-tidy").read_bytes(), shlex.join(command).encode(), text.stdout, text.stderr])
    return hashlib.sha256(whole.replace(bytes(ROOT), b"")).hexdigest()


def clashing(files, output):
    """The files to try apart from the rest: those that did not compile, or failing that the second half."""
    places = {line.split(":")[0] for line in output.splitlines() if line.endswith("[clang-diagnostic-error]")}
    faulty = [file for file in files if str(file) in places]
    return faulty if 0 < len(faulty) < len(files) else files[len(files) // 2 :]


def tidy(files, command, tool):
    """Whether the files are clean. Prints what is not."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as batch:
        batch.writelines(f'#include "{file}"\n' for file in files)
        batch.flush()
        stamp = CACHE / fingerprint(batch.name, command, tool)
        if stamp.exists():
            return True
        # Compiler warnings are the build's business.
        arguments = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", batch.name, "--", *command[1:], "-w"]
        arguments.append("-ferror-limit=0")
        done = subprocess.run(arguments, capture_output=True, text=True, check=False)
    if len(files) > 1 and "[clang-diagnostic-error]" in done.stdout:
        # Two files may each have a private name that is the same.
        later = clashing(files, done.stdout)
        clean = tidy([file for file in files if file not in later], command, tool) & tidy(later, command, tool)
    else:
        clean = done.returncode == 0
        if not clean:
            print(done.stdout or done.stderr, end="", flush=True)
    if clean:
        stamp.touch()
    return clean


def main():
    files = [Path(name).resolve() for name in sys.argv[1:]] or all_files()
    formatted = subprocess.run([FORMAT, "--dry-run", "--Werror", *files], check=False).returncode == 0

    CACHE.mkdir(parents=True, exist_ok=True)
    commands = compile_commands()
    tool = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout.splitlines()[0]
    sources = [file for file in files if file.suffix == ".cpp"]
    # A file that this configuration leaves out borrows the flags of its nearest neighbour.
    for file in sources:
        if file not in commands:
            commands[file] = commands[max(commands, key=lambda other: len(os.path.commonpath([file, other])))]
    batches = defaultdict(list)
    for file in sources:
        batches[file.parent, tuple(commands[file])].append(file)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faulty = list(pool.map(lambda key: tidy(batches[key], key[1], tool), batches)).count(False)

    print(f"lint: format {'clean' if formatted else 'wrong'}; clang-tidy faults in {faulty} of {len(batches)} batches")
    return 0 if formatted and faulty == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
