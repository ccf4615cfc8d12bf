// Bakes three pictures in every form that can hold them, and for each image a map of its quarters.
#include <kohaku/tilemap/tilemap.hpp>

#include "bake/images.hpp"
#include "common/files.hpp"
#include "common/temporary_folder.hpp"
#include "import/folder.hpp"

namespace kohaku::bake {
namespace {

constexpr int side = 32;

/// A disc of 15 colours in the middle of a square, which it fills if it is large enough.
host::Picture disc(int diameter) {
  host::Picture picture({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Point twice{2 * x + 1 - side, 2 * y + 1 - side};
      if (twice.x * twice.x + twice.y * twice.y > diameter * diameter) continue;
      picture.at(x, y) = Color::from_rgb565(static_cast<std::uint16_t>((x + 3 * y) % 15 * 0x1083));
    }
  }
  return picture;
}

/// A little larger than the screen.
std::string map_of(const std::string& png) {
  constexpr int columns = 22;
  constexpr int rows = 15;
  std::string cells;
  for (int cell = 0; cell < columns * rows; ++cell) {
    if (cell != 0) cells += ',';
    cells += std::to_string(1 + cell % 2 + cell / columns % 2 * 2);
  }
  const std::string size =
      "width='" + std::to_string(columns) + "' height='" + std::to_string(rows) + "'";
  return "<map orientation='orthogonal' tilewidth='16' tileheight='16' " + size +
         "><tileset firstgid='1' tilewidth='16' tileheight='16'><image source='" + png +
         "'/></tileset><layer " + size + "><data encoding='csv'>" + cells + "</data></layer></map>";
}

}  // namespace

void generate(PackWriter& pack) {
  using enum ImageFormat;
  const host::TemporaryFolder folder("kohaku-forms-");
  const auto add = [&](ImageFormat format, const char* sample, const host::Picture& picture) {
    const std::string name = std::string(format_name(format)) + "_" + sample;
    Asset image = image_asset(name, picture);
    image.data = encode_image_as(picture, format);
    pack.add(std::move(image));
    host::write_file(folder.path() / (name + ".png"), host::encode_png(picture));
    host::write_file(folder.path() / (name + ".tmx"), map_of(name + ".png"));
  };
  for (const ImageFormat format : {rgb565, argb8888, indexed8, indexed4}) {
    add(format, "opaque", disc(2 * side));
  }
  for (const ImageFormat format : {argb8888, indexed8, indexed4, runs_argb8888, runs_indexed8,
                                   masked_rgb565, masked_argb8888}) {
    add(format, "dense", disc(side));
    add(format, "sparse", disc(side / 2));
  }

  // A map finds its image by name, so it takes the one above in place of the packer's choice.
  FolderBaker baker(folder.path());
  const PackWriter baked = bake_or_fail(baker);
  for (const Asset* asset : baked.assets()) {
    if (asset->kind.tag == Tilemap::tag) pack.add(*asset);
  }
}

}  // namespace kohaku::bake
