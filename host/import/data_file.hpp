#pragma once

#include "import/importer.hpp"

namespace kohaku::bake {

/// Null unless the file is named as a data file is.
[[nodiscard]] const Importer* data_importer_for(const Source& file);

}  // namespace kohaku::bake
