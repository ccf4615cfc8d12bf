# shellcheck shell=bash
# What the checks share. Source it after common.sh. The first two need a scratch folder in `work`.

# Shows a command's output only if it fails.
quietly() { "$@" >"${work:?}/log" 2>&1 || { cat "$work/log" >&2 && say "Failed: $*" && return 1; }; }
# refused TEXT COMMAND...: the command fails, and says that.
refused() {
  if "${@:2}" >"$work/log" 2>&1 || ! grep -qF -- "$1" "$work/log"; then
    cat "$work/log" >&2
    say "This should have failed with '$1': ${*:2}"
    return 1
  fi
}

# fault MESSAGE: counts a failure, and lets the check go on.
faults=0
fault() {
  say "FAILED: $*"
  faults=$((faults + 1))
}
