// The end of the listing of `kohaku pack`: what will not fit a board, and which options help.
#pragma once

#include <kohaku/bake/pack_writer.hpp>
#include <string>

namespace kohaku::tool {

/// Whole lines. Empty if a pack of `total` bytes fits each of Kohaku's boards.
[[nodiscard]] std::string flash_advice(const bake::PackWriter& pack, std::size_t total);

}  // namespace kohaku::tool
