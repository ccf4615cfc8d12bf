// What a module's header says and libxmp does not pass on.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace kohaku::bake::music {

enum class ModuleFormat : std::uint8_t { mod, xm, s3m, it };

/// How the tracker that wrote a module mixes it, as OpenMPT tells from the file.
enum class Mixing : std::uint8_t {
  plain,
  fast_tracker,  ///< It pans at equal power.
  mod_plug,      ///< It is the softer, the more channels there are.
  doubled,       ///< One version of OpenMPT.
};

/// In samples. `end` is the first one after it.
struct SampleLoop {
  std::uint32_t start = 0;
  std::uint32_t end = 0;
  bool back_and_forth = false;
};

struct ModuleHeader {
  ModuleFormat format = ModuleFormat::mod;
  /// Where the last of its patterns and samples ends, which in a cut file is beyond the end.
  std::uint64_t size = 0;
  /// The level of all channels, where 48 is usual. A MOD has none.
  int mixing_volume = 48;
  Mixing mixing = Mixing::plain;
  /// An order that names a later one is passed over.
  int patterns = INT32_MAX;
  /// For each channel, from 0 to 255, where libxmp would read them wrongly.
  std::vector<int> pans{};
  /// Loops that last only while the key is held, by the sample's index.
  std::map<int, SampleLoop> sustain_loops{};
};

/// From its signature, which the oldest MOD files lack.
[[nodiscard]] std::optional<ModuleFormat> module_format(std::string_view bytes);
/// Any bytes will do.
[[nodiscard]] ModuleHeader read_module_header(std::string_view bytes);

}  // namespace kohaku::bake::music
