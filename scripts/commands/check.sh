# shellcheck shell=bash
# ./dev check [NAME...]           format, lint, sanitizers, other targets, the package (scripts/checks/)
source "$(dirname "$0")/../common.sh"

names=("$@")
((${#names[@]})) || mapfile -t names < <(basename -s .sh "$root"/scripts/checks/*.sh)

failed=()
for name in "${names[@]}"; do
  if [[ ! -f $root/scripts/checks/$name.sh ]]; then
    say "dev: there is no check '$name'; try: $(basename -s .sh "$root"/scripts/checks/*.sh | xargs)"
    exit 2
  fi
  say "== $name"
  started=$SECONDS
  (cd "$root" && KOHAKU_STRICT=ON bash "scripts/checks/$name.sh") || failed+=("$name")
  say "== $name took $((SECONDS - started)) s"
done
((${#failed[@]} == 0)) || say "Failed: ${failed[*]}"
echo "checks: $((${#names[@]} - ${#failed[@]})) passed, ${#failed[@]} failed"
((${#failed[@]} == 0))
