# shellcheck shell=bash
# ./dev check [NAME...]           format, lint, sanitizers, other targets, the package (scripts/checks/)
source "$(dirname "$0")/../common.sh"

names=("$@")
((${#names[@]})) || mapfile -t names < <(basename -s .sh "$root"/scripts/checks/*.sh)

for name in "${names[@]}"; do
  [[ -f $root/scripts/checks/$name.sh ]] && continue
  say "dev: there is no check '$name'; try: $(basename -s .sh "$root"/scripts/checks/*.sh | xargs)"
  exit 2
done

# run NAME [ARGUMENT]
run() { (cd "$root" && KOHAKU_STRICT=ON "${patience[@]}" bash "scripts/checks/$1.sh" "${@:2}"); }

failed=() patience=()
check() {
  local started=$SECONDS
  say "== $1"
  run "$1" || failed+=("$1")
  say "== $1 took $((SECONDS - started)) s"
}

# Most checks share build/release, so they take turns, and they often leave a core idle. In a whole
# run, that core lints, and then builds for the sanitizers. Their tests come last, at full speed,
# since some have time limits.
built_ahead=(sanitize threads)
use_idle_time() {
  local name status=0
  patience=(nice -n 19)
  run lint --prepared >"$root/build/lint.log" 2>&1 || status=$?
  for name in "${built_ahead[@]}"; do
    # The check builds again, and reports what failed here.
    run "$name" --build >/dev/null 2>&1 || true
  done
  return "$status"
}

if (($#)); then
  for name in "${names[@]}"; do check "$name"; done
else
  # The lint reads the benchmarks' build folder, which their check configures for good. Preparing it
  # also installs what the sanitizers need, so that two installations never meet.
  check bench
  idler=""
  if run lint --prepare; then
    use_idle_time &
    idler=$!
  fi
  for name in "${names[@]}"; do
    [[ " bench lint ${built_ahead[*]} " == *" $name "* ]] || check "$name"
  done
  if [[ $idler ]]; then
    say "== lint"
    started=$SECONDS
    wait "$idler" || failed+=(lint)
    cat "$root/build/lint.log" >&2
    say "== lint and the sanitizers' builds took $((SECONDS - started)) s more"
  else
    failed+=(lint)
  fi
  for name in "${built_ahead[@]}"; do check "$name"; done
fi
((${#failed[@]} == 0)) || say "Failed: ${failed[*]}"
echo "checks: $((${#names[@]} - ${#failed[@]})) passed, ${#failed[@]} failed"
((${#failed[@]} == 0))
