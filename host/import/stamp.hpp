// Tells whether a file or a folder has changed, without reading it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

namespace kohaku::bake {

/// All zero for a file that is absent.
struct Stamp {
  std::int64_t changed_ns = 0;
  std::int64_t size = 0;
  std::uint64_t inode = 0;  ///< Differs after an editor saves by renaming.

  [[nodiscard]] static Stamp of(const std::filesystem::path& file);
  friend bool operator==(const Stamp&, const Stamp&) = default;
};

using Stamps = std::map<std::filesystem::path, Stamp>;

/// Notes the file as it is now, unless it was noted before.
void note(Stamps& stamps, const std::filesystem::path& file);
[[nodiscard]] bool any_changed(const Stamps& stamps);
/// Throws a `host::UsageFailure` if `output` is one of the files that it was made from.
void refuse_to_overwrite(const Stamps& inputs, const std::filesystem::path& output);

}  // namespace kohaku::bake
