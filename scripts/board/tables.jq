# The runs as the Markdown tables of docs/performance.md. $figures is bench/board/figures.json.
include "figures";

def count:
  if . >= 999500 then "\(. / 1e6 | with_decimals(2)) M"
  elif . >= 9950 then "\(. / 1e3 | round) k"
  elif . >= 1000 then "\(. / 1e3 | with_decimals(1)) k"
  else tostring end;

def shown($key):
  if . == null then ""
  elif $key | endswith("_bytes") then "\(. / 1024 | with_decimals(1) | rtrimstr(".0")) KiB"
  elif $key == "bus_ms_per_frame" then "\(with_decimals(1)) ms"
  else count end;

def cell($key): if . == null then "" else figure($key) | shown($key) end;
def budget($key): .budgets[$key] | shown($key);
def cell_with_budget($key): cell($key) + (budget($key) | if . == "" then . else " (\(.))" end);

def ratio: if . < 0.095 then "1/\(1 / . | round)" elif . < 9.95 then with_decimals(1) + "×" else "\(round)×" end;

def peer_cells($key):
  . as $run | ($figures.scenes[] | select(.name == $run.name) | .peers[$key]) as $theirs
  | range($figures.peers | length) | $theirs[.]
  | if . == null then "" else "\(shown($key)) (\(. / ($run | figure($key)) | ratio))" end;

def table($title; $heads; rows):
  [rows] | select(length > 0) | [$heads] + .
  | (transpose | map(map(length) | max)) as $widths
  | def line: [to_entries[] | .value + " " * ($widths[.key] - (.value | length) + 1)] | "| " + join("| ") + "|";
  "### \($title)", "", (.[0] | line), "|" + ($widths | map("-" * (. + 2)) | join("|")) + "|", (.[1:][] | line), "";

def code: "`\(.)`";
def variant: .art + if .flip then ", flip" else "" end;

map(select(.report)) as $runs
| def run(condition): first($runs[] | select(condition)) // null;
  def scene($part; $name): run(.part == $part and .name == $name);
  def scenes: scene("scenes"; $figures.scenes[].name) | values;
  def beside_peers($title; $key):
    table($title; ["Scene", "Kohaku", "Budget"] + $figures.peers;
      scenes | [(.name | code), cell($key), budget($key), peer_cells($key)] | select(.[2:] | any(. != "")));

beside_peers("Instructions a frame on RV32"; "instructions_per_frame"),

beside_peers("Bus time a frame"; "bus_ms_per_frame"),

table("Memory"; ["What", "Kohaku", "Budget", "Peers"];
  (scenes | select(.budgets.ram_in_use_bytes)
   | ["RAM of \(.name | code)", cell("ram_in_use_bytes"), budget("ram_in_use_bytes"),
      ([$figures.peers, $figures.peers_ram] | transpose | map(join(" ")) | join("; "))]),
  (run(.target == "flash") | values
   | ["Flash of \(.program | code)", cell("flash_bytes"), budget("flash_bytes"), $figures.flash.peers])),

([$figures.scenes[0].variants[] | variant] as $variants
 | table("Instructions by art"; ["Scene"] + $variants;
     ($figures.scenes[] | select(.variants | length > 1).name) as $name | select(scene("scenes"; $name))
     | [($name | code), ($variants[] as $variant
        | run(.part == "scenes" and .name == $name and variant == $variant) | cell("instructions_per_frame"))])),

table("The scenes on a Cortex-M0+"; ["Scene", "Instructions", "RP2040 cycles", "Cache misses", "Frames a second"];
  $figures.scenes[].name as $name | scene("m0"; $name) as $m0 | scene("rp2040"; $name) | select(. or $m0)
  | [($name | code), ($m0 | cell("instructions_per_frame")), cell("cycles_per_frame"),
     cell("cache_misses_per_frame"), (.report.fps | if . then round | tostring else "" end)]),

table("Games";
  ["Game", "Target", "Panel, fps", "Bus", "Instructions", "Worst frame", "RAM in use", "All RAM", "Flash"];
  $runs[] | select(.part == "games")
  | [(.name, .target | code), "\(.panel | code), \(.fps)",
     cell_with_budget("bus_ms_per_frame", "instructions_per_frame", "instructions_worst_frame", "ram_in_use_bytes"),
     # Without a budget, a game may not have sized its block.
     if .budgets.ram_bytes then cell_with_budget("ram_bytes") else "" end,
     cell_with_budget("flash_bytes")]),

table("Instructions a pixel: sprite / mirrored / tiles"; ["Form", "Opaque", "79% shown", "20% shown"];
  $runs | map(select(.part == "forms")) | group_by(.form)[]
  | [(.[0].form | code), (("opaque", "dense", "sparse") as $sample
     | map(select(.sample == $sample) | form_cost / 10 | with_decimals(1)) | join(" / "))])
