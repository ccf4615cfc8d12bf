#pragma once

#include "import/importer.hpp"

namespace kohaku::bake {

/// As `importer_of`, but a file that is named as a data file is one, if it only resembles another
/// kind and does not bake cleanly as that. Any name may be among a data file's fields, such as a
/// sheet's `columns` or a display's `title`.
[[nodiscard]] const Importer& importer_or_data(const Import& import);

}  // namespace kohaku::bake
