# shellcheck shell=bash
# What `./dev emulate` and its check share. Source it after common.sh.
emulator=${root:?}/ports/rp2040/emulator

# prepare_emulator [PACKAGE]: installs the compiler, Node and the emulator's npm packages. With
# `typescript` in place of `rp2040js`, those include what checks its source.
prepare_emulator() {
  need build cortex-m
  command -v node >/dev/null || need node
  command -v npm >/dev/null || need npm
  local wanted=${1:-rp2040js} dev=--include=dev
  [[ $wanted != rp2040js ]] || dev=--omit=dev
  # npm writes the second lock file when it has finished.
  [[ -d $emulator/node_modules/$wanted && $emulator/node_modules/.package-lock.json -nt $emulator/package-lock.json ]] ||
    (cd "$emulator" && npm ci "$dev" --no-audit --no-fund --ignore-scripts >&2)
}
