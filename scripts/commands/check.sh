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

failed=() patience=() linting=""
for name in "${names[@]}"; do
  [[ $name != lint || -z $linting ]] || continue
  say "== $name"
  started=$SECONDS
  run "$name" || failed+=("$name")
  say "== $name took $((SECONDS - started)) s"

  # The later checks often leave a core idle, so in a whole run the lint takes that. It reads the
  # benchmarks' build folder, which must be configured for good.
  if (($# == 0)) && [[ $name == bench ]] && run lint --prepare; then
    (patience=(nice -n 19) && run lint --prepared) >"$root/build/lint.log" 2>&1 &
    linting=$!
  fi
done
if [[ $linting ]]; then
  say "== lint"
  started=$SECONDS
  wait "$linting" || failed+=(lint)
  cat "$root/build/lint.log" >&2
  say "== lint took $((SECONDS - started)) s more"
fi
((${#failed[@]} == 0)) || say "Failed: ${failed[*]}"
echo "checks: $((${#names[@]} - ${#failed[@]})) passed, ${#failed[@]} failed"
((${#failed[@]} == 0))
