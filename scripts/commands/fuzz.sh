# shellcheck shell=bash
# ./dev fuzz [NAME...] [--seconds S] fuzzes the readers of files, by default each for ten minutes
source "$(dirname "$0")/../common.sh"

fuzzing=$root/build/fuzz
at_once=2
longest_input=16384
megabytes=1024
seconds_an_input=10

mapfile -t known < <({
  awk '/^[a-z]/ { print $1 }' "$root/fuzz/seeds.txt"
  basename -s .cpp "$root"/fuzz/*.cpp
} | grep -vx readers | sort -u)

usage() {
  say "Usage: ./dev fuzz [NAME...] [--seconds S]"
  say "The names: ${known[*]}"
  exit "$1"
}

names=() seconds=600
while (($#)); do
  case $1 in
    --help) usage 0 ;;
    --seconds=*) seconds=${1#*=} ;;
    --seconds)
      (($# >= 2)) || usage 2
      seconds=$2
      shift
      ;;
    *)
      [[ " ${known[*]} " == *" $1 "* ]] || { say "dev: there is no fuzz target '$1'" && usage 2; }
      names+=("$1")
      ;;
  esac
  shift
done
[[ $seconds =~ ^[1-9][0-9]{0,6}$ ]] || { say "dev: --seconds takes a whole number, not '$seconds'" && usage 2; }
((${#names[@]})) || names=("${known[@]}")

# program_of NAME
program_of() { if [[ -f $root/fuzz/$1.cpp ]]; then echo "fuzz_$1"; else echo fuzz_readers; fi; }

# seed NAME: adds its seeds to what earlier runs have gathered.
seed() {
  local patterns file
  read -ra patterns < <(awk -v name="$1" '$1 == name { $1 = ""; print; found = 1 }
    END { if (!found) print "tests/cases" }' "$root/fuzz/seeds.txt")
  mkdir -p "$fuzzing/corpus/$1" "$fuzzing/findings/$1"
  git -C "$root" ls-files -z -- "${patterns[@]}" | while read -rd '' file; do
    head -c $longest_input "$root/$file" >"$fuzzing/corpus/$1/${file//\//-}"
  done
}

# Recording deep stacks for each allocation, and looking for leaks after each input, would take much
# of the time. Leaks are still found at the end. Quick inputs are mutated more often than slow ones.
export ASAN_OPTIONS=${ASAN_OPTIONS:-malloc_context_size=4:quarantine_size_mb=32}
flags=(-max_total_time="$seconds" -max_len="$longest_input" -timeout="$seconds_an_input"
  -rss_limit_mb="$megabytes" -detect_leaks=0 -entropic_scale_per_exec_time=1 -print_funcs=0
  -print_final_stats=1)

need build lint
mapfile -t programs < <(for name in "${names[@]}"; do program_of "$name"; done | sort -u)
build fuzz "${programs[@]}"

cd "$fuzzing" || exit
mkdir -p logs
declare -A running status
trap 'kill "${!running[@]}" 2>/dev/null; exit 130' INT TERM
await_one() {
  local ended code=0
  wait -n -p ended || code=$?
  status[${running[$ended]}]=$code
  unset "running[$ended]"
}
active=0
for name in "${names[@]}"; do
  if ((active == at_once)); then await_one; else active=$((active + 1)); fi
  seed "$name"
  say "Fuzzing $name for $seconds s"
  "bin/$(program_of "$name")" --reader="$name" "${flags[@]}" -artifact_prefix="findings/$name/" \
    "corpus/$name" >"logs/$name.txt" 2>&1 &
  running[$!]=$name
done
for (( ; active > 0; --active)); do await_one; done

# figure NAME STATISTIC
figure() { sed -n "s/^stat::$2: *//p" "logs/$1.txt" | tail -n 1; }
row() { printf '%-14s %11s %9s %8s  %s\n' "$@"; }

findings=0
row target executions "a second" "peak MB" finding
for name in "${names[@]}"; do
  finding=none
  if [[ ${status[$name]} != 0 ]]; then
    findings=$((findings + 1))
    summary=$(sed -n 's/^SUMMARY: //p' "logs/$name.txt" | head -n 1)
    finding="${summary:-status ${status[$name]}}; see build/fuzz/logs/$name.txt"
  fi
  row "$name" "$(figure "$name" number_of_executed_units)" "$(figure "$name" average_exec_per_sec)" \
    "$(figure "$name" peak_rss_mb)" "$finding"
done
((findings == 0))
