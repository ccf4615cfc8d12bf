// Files of our own making, and a folder to bake them in.
#pragma once

#include <kohaku/pack/sheet.hpp>

#include "import/folder.hpp"
#include "support/support.hpp"

namespace kohaku::test {

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color clear = Color::clear();

inline constexpr const char* two_cells = "Grid((texture_width: 8, texture_height: 4, columns: 2))";

class AssetFolder : public Folder {
 public:
  /// Gives the errors, a line each.
  std::string bake();
  /// Writes that file, then bakes.
  std::string bake(const std::string& name, std::string_view contents);
  void write_png(const std::string& name, Size size, Color fill = red) const;
  [[nodiscard]] host::Picture render(const std::string& name, int frame = 0) const;

  template <class Asset>
  [[nodiscard]] Asset get(const std::string& name) const {
    return pack.find(Handle<Asset>::named(name)).value();
  }

  bake::FolderBaker baker{path()};
  std::string bytes;
  Pack pack;
  std::string warnings;
  std::vector<std::string> imported;  ///< The files that the last bake worked on.
};

/// Each pixel has another colour.
host::Picture gradient(Size size);
host::Picture picture_of(const Image& image);
std::vector<Rect> sources_of(const Sheet& sheet);

/// The text as other editors and systems save it.
std::vector<std::string> resaved(const std::string& ascii);

std::string deflated(const std::string& bytes);
/// Each number in `size` bytes, lowest first.
std::string little_endian(int size, std::initializer_list<std::int64_t> numbers);
inline std::string bytes(std::initializer_list<std::int64_t> numbers) {
  return little_endian(1, numbers);
}

struct PngParts {
  Size size;
  int depth = 8;
  int color_type = 6;
  bool interlaced = false;
  std::string rows;  ///< Each with its filter byte.
  std::vector<std::pair<std::string, std::string>> chunks{};
};
std::string png_of(const PngParts& parts);

/// Runs the `kohaku` tool with at most 256 MiB of memory and 10 s of the processor.
Outcome run_capped(std::vector<std::string> arguments);

}  // namespace kohaku::test
