// The file that an RP2040's boot ROM takes when it is dropped on the chip's USB drive.
#pragma once

#include <string>

namespace kohaku::tool {

/// `flash` begins with the second-stage loader, whose last four bytes become its checksum.
[[nodiscard]] std::string rp2040_uf2(std::string flash);

}  // namespace kohaku::tool
