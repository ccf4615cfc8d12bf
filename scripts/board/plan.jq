# Turns bench/board/figures.json into the list of runs, the long ones first. $costs is the text of the
# packer's table. A run with `checked` has something that CI holds it to.
def set($key; $value): "--set", "\($key)=\($value)";

def games:
  .games[] | . as $game | .on[]
  | . + ($game | {name, program})
  + {part: "games", id: "\($game.name).\(.target)", checked: has("budgets"),
     # Scripts give their taps in pixels of this panel.
     flags: ["--panel", "mosaico", "--seconds", "\($game.seconds)", $game.flags[]?],
     script: $game.script};

def scene($variant):
  {name, program, panel, fps: 60} + $variant
  + {settings: [set("scene"; .name), set("art"; $variant.art), set("flip"; $variant.flip)]}
  | .flags = ["--panel", "ili9341", "--seconds", "2"] + .settings;

def scenes:
  .scenes[] | scene(.variants[]) + {budgets}
  | . + {part: "scenes", target: "rv32", checked: true,
         id: "\(.name)-\(.art)\(if .flip then "-flip" else "" end).rv32"};

def scenes_on($target):
  .scenes[] | scene(.variants[0]) + {part: $target, target: $target, id: "\(.name).\($target)"};

def flash:
  .flash | {part: "scenes", target: "flash", id: .program, program, budgets, checked: true};

def forms:
  $costs | scan("ImageFormat::(\\w+), Sample::(\\w+), \\{(\\d+), (\\d+), (\\d+)\\}")
  | . as [$form, $sample] | {sprite: .[2], mirrored: .[3], tile: .[4]} | to_entries[]
  | {part: "forms", target: "rv32", program: "forms", panel: "ili9341", fps: 60, checked: true,
     id: "\($form)_\($sample)-\(.key).rv32", $form, $sample, use: .key, packer_cost: (.value | tonumber),
     flags: ["--panel", "ili9341", "--seconds", "0.067", set("image"; "\($form)_\($sample)"), set("use"; .key)]};

[(scenes_on("rp2040") | del(.hashes)), games, scenes, scenes_on("m0"), flash, forms]
| map(select((.part | IN($ARGS.positional[])) and (.checked or ($only_checked | not))))
