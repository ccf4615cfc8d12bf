# shellcheck shell=bash
# ./dev bench [FILTER]            times Kohaku beside its peers, and writes build/bench.json
source "$(dirname "$0")/../common.sh"

need build bench
entt=$root/build/entt
configure_with_peers() {
  cmake -S "$root" --preset bench -DEnTT_ROOT="$entt" --no-warn-unused-cli --log-level=WARNING >&2
}
configure_with_peers
# Debian 12 has no EnTT.
if grep -q '^EnTT_DIR.*NOTFOUND' "$root/build/bench/CMakeCache.txt" && command -v micromamba >/dev/null; then
  say "Installing EnTT 3.16 from conda-forge in $entt"
  if micromamba create -q -y -p "$entt" -c conda-forge --no-deps entt=3.16 >&2; then
    configure_with_peers
  else
    say "That failed, so the table will lack EnTT."
  fi
fi
build bench kohaku_bench
exec "$root/build/bench/bin/kohaku_bench" --json "$root/build/bench.json" "$@"
