# shellcheck shell=bash
# What `./dev emulate` and its check share. Source it after common.sh.
emulator=${root:?}/ports/rp2040/emulator

# prepare_emulator [--with-checkers]: installs the compiler, Node and the emulator's packages.
prepare_emulator() {
  need build cortex-m
  command -v node >/dev/null || need node
  command -v npm >/dev/null || need npm
  local wanted=rp2040js dev=--omit=dev
  if (($#)); then wanted=typescript dev=--include=dev; fi
  # npm writes the second lock file when it has finished.
  [[ -d $emulator/node_modules/$wanted && $emulator/node_modules/.package-lock.json -nt $emulator/package-lock.json ]] ||
    (cd "$emulator" && npm ci "$dev" --no-audit --no-fund --ignore-scripts >&2)
}
