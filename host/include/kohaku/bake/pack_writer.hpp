// Collects assets and writes the pack. A game's own art generator gets one:
//
//   void kohaku::bake::generate(PackWriter& pack) { pack.add_image("pond", paint_pond()); }
//
// The build runs it on the host, where it may use floating point and the whole standard library.
#pragma once

#include <cstdint>
#include <kohaku/host/picture.hpp>
#include <kohaku/pack/image.hpp>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace kohaku::bake {

/// How generated code names a kind of asset.
struct AssetKind {
  // Not an aggregate: g++ 12 destroys a nested one twice if making `Asset::data` then throws.
  AssetKind() = default;
  AssetKind(std::uint32_t its_tag, std::string its_type, std::string its_header)
      : tag(its_tag), type(std::move(its_type)), header(std::move(its_header)) {}

  std::uint32_t tag = 0;
  std::string type;    ///< As "kohaku::Image".
  std::string header;  ///< As "kohaku/pack/image.hpp".
};

struct Asset {
  std::string name;
  AssetKind kind;
  std::string data;
};

/// Its data, its name and its entry in the table, with their padding.
[[nodiscard]] std::size_t flash_cost(const Asset& asset);

enum class Dither : std::uint8_t { none, ordered };

/// With only the colours that RGB565 has, and its alpha as it was. Dithering hides the bands that
/// this leaves in a gradient.
[[nodiscard]] host::Picture reduced_to_rgb565(host::Picture picture, Dither dither);

class PackWriter {
 public:
  /// Throws a `host::Failure` if the pack has a different asset of that name and kind.
  void add(Asset asset);

  /// Without loss; with a palette if it has few colours.
  void add_image(const std::string& name, const host::Picture& picture);
  /// Drops alpha and the low bits of each channel.
  void add_rgb565_image(const std::string& name, const host::Picture& picture);
  /// `indices` are rows from the top, and keep their meaning for `Image::with_palette`.
  void add_indexed_image(const std::string& name, Size size, std::span<const std::uint8_t> indices,
                         std::span<const Color> palette);

  /// In the pack's order, which depends on nothing but their names and kinds.
  [[nodiscard]] std::vector<const Asset*> assets() const;
  [[nodiscard]] std::string bytes() const;

 private:
  std::map<std::uint64_t, Asset> assets_;
};

/// A game's generator defines this.
void generate(PackWriter& pack);

}  // namespace kohaku::bake
