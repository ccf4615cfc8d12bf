# A line for each thing that is wrong with the runs. $drift is how far, in percent, a cost in the
# packer's table may be from its measurement.
include "figures";

def wrong_hashes:
  (.hashes // {} | to_entries[]) as {$key, $value} | select(figure($key) != $value)
  | "\($key) is \(figure($key)), and should be \($value)";

def missed_budgets:
  (.budgets // {} | to_entries[]) as {$key, $value}
  | select(figure($key) | type != "number" or . <= 0 or . > $value)
  | "\($key) is \(figure($key)), and its budget \($value)";

def drifted_cost:
  select(.packer_cost and (form_cost - .packer_cost | fabs) * 100 > $drift * form_cost)
  | "a pixel takes \(form_cost / 10) instructions, and the packer reckons with \(.packer_cost / 10);"
    + " copy build/board/form_costs.inc to host/bake/";

.[] | "\(.id): " + if .report then wrong_hashes, missed_budgets, drifted_cost else "it did not run" end
