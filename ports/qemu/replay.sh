#!/usr/bin/env bash
# Runs a game's replay firmware under QEMU. The last line printed is the JSON report.
set -euo pipefail
# shellcheck source=ports/distinct_files.sh
source "$(dirname "$0")/../distinct_files.sh"

usage() {
  echo "replay: $1" >&2
  echo "After the recording: [--panel NAME] [--fps N] [--bus-log FILE] [--trace FILE] [--profile]" >&2
  echo "The panels: mosaico, st7789, ili9341, st7789-scroll, ili9341-scroll" >&2
  exit 2
}

(($# >= 3)) || usage "name a recording"
target=$1 firmware=$(realpath -- "$2") recording=$3
shift 3

panel=mosaico fps=60 bus_log="" trace="" profile=0
[[ $target != m0 ]] || panel=st7789 fps=30
while (($#)); do
  case $1 in
    --profile) profile=1 ;;
    --panel | --fps | --bus-log | --trace)
      (($# >= 2)) || usage "$1 needs a value"
      flag=${1#--}
      printf -v "${flag/-/_}" %s "$2"
      shift
      ;;
    *) usage "unknown flag '$1'" ;;
  esac
  shift
done
[[ $panel =~ ^(mosaico|st7789|ili9341|st7789-scroll|ili9341-scroll)$ ]] || usage "there is no panel '$panel'"
[[ $fps =~ ^([1-9][0-9]{0,2}|1000)$ ]] || usage "--fps takes a number from 1 to 1000, not '$fps'"
distinct_files "the recording" "$recording" --bus-log "$bus_log" --trace "$trace"

# The memories match firmware.ld, and each shift matches the clock in machines/.
bare=(-display none -monitor none -serial none -nic none -semihosting-config "enable=on,target=native")
case $target in
  rv32) tools=riscv64-unknown-elf emulator=(qemu-system-riscv32 -M virt -bios none "${bare[@]}"
    -icount "shift=0,align=off,sleep=off" -kernel) ;;
  m4) tools=arm-none-eabi emulator=(qemu-system-arm -M mps2-an386 "${bare[@]}"
    -icount "shift=7,align=off,sleep=off" -kernel) ;;
  m0) tools=arm-none-eabi emulator=(qemu-system-arm -M microbit "${bare[@]}"
    -global nrf51-soc.flash-size=4194304 -global nrf51-soc.sram-size=4194304
    -icount "shift=7,align=off,sleep=off" -kernel) ;;
  aarch64) tools="" emulator=(qemu-aarch64) ;;
  *) tools="" emulator=() ;;
esac
[[ $profile == 0 || -n $tools ]] || usage "--profile works on rv32, m4 and m0"

folder=$(mktemp -d)
trap 'rm -rf "$folder" ${bus_log:+"$bus_log.$$.part"} ${trace:+"$trace.$$.part"}' EXIT

# deliver NAME FILE: moves what the firmware wrote into place whole, also from another file system.
deliver() {
  [[ -n $2 && -f $folder/$1 ]] || return 0
  if [[ -e $2 && ! -f $2 ]]; then
    cat "$folder/$1" >"$2"
  else
    mv -T -- "$folder/$1" "$2.$$.part"
    mv -T -- "$2.$$.part" "$2"
  fi
}

# The start of any other kind of file is enough for the firmware to refuse it.
largest=$((512 << 20))
{
  dd bs=1 count=4 status=none >"$folder/recording"
  if cmp -s "$folder/recording" <(printf KREC); then head -c $largest >>"$folder/recording"; fi
} <"$recording"
if (($(wc -c <"$folder/recording") > largest)); then
  echo "replay: $recording is over the limit of 512 MiB" >&2
  exit 1
fi
echo "$panel $fps $((${#bus_log} > 0)) $profile $((${#trace} > 0))" >"$folder/options"

# The firmware has one stream. Its report is the last line of a run that went well.
if ! (cd "$folder" && "${emulator[@]}" "$firmware") </dev/null >"$folder/output" 2>&1; then
  cat "$folder/output" >&2
  deliver trace "$trace" # It is wanted most of a replay that diverges.
  exit 1
fi
# The MPS2 board has a network device, and QEMU remarks that nothing is plugged into it.
sed '$d; /warning: nic .* has no peer/d' "$folder/output" >&2
deliver bus-log "$bus_log"
deliver trace "$trace"

if [[ -s $folder/samples ]]; then
  echo "Share of the instructions, by function:" >&2
  od -An -v -tx4 -w4 "$folder/samples" | "$tools-addr2line" -f -C -e "$firmware" | sed -n 'p;n' |
    sort | uniq -c | sort -rn |
    awk -v total="$(($(wc -c <"$folder/samples") / 4))" \
      'NR <= 30 { share = 100 * $1 / total; $1 = ""; printf "%5.1f%% %.150s\n", share, $0 }' >&2
fi
tail -n 1 "$folder/output"
