# What the tables and the verdict share. A run is as plan.jq made it, with its `report` added.

def figure($key):
  .report | if $key == "ram_in_use_bytes" then .engine_memory_bytes + .stack_bytes else .[$key] end;

# In tenths of an instruction for each pixel of the screen, as the packer's table has it.
def form_cost: figure("instructions_per_frame") * 10 / (320 * 240) | round;

def with_decimals($count):
  pow(10; $count) as $scale | (. * $scale | round) as $scaled
  | "\($scaled / $scale | floor).\($scaled % $scale + $scale | tostring | .[1:])";
