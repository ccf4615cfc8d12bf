# The packer's table, host/bake/form_costs.inc, from the runs. They come in threes, one for each use.
include "figures";

"// Written by './dev bench board forms', as build/board/form_costs.inc.",
(map(select(.part == "forms" and .report)) | range(0; length; 3) as $at | .[$at:$at + 3]
 | "{ImageFormat::\(.[0].form), Sample::\(.[0].sample), {\(map(form_cost | tostring) | join(", "))}},")
