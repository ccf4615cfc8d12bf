// What the importers of written tunes and of modules share.
#pragma once

#include "import/importer.hpp"
#include "import/music/performance.hpp"

namespace kohaku::bake::music {

/// The options that count for a tune.
struct TuneSettings {
  explicit TuneSettings(Import& import);

  std::uint32_t rate = 22050;
  bool mono = false;
  bool eight_bits = false;
  std::optional<std::size_t> most_channels;  ///< Like `eight_bits`, only for a module.
};

/// For `kohaku inspect`.
[[nodiscard]] Facts facts_of(const char* kind, const Performance& performance, const Source& file);

}  // namespace kohaku::bake::music
