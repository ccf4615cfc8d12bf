// Bakes three pictures in every form that can hold them, as a sprite and as a map's tiles.
#include <kohaku/tilemap/tilemap.hpp>

#include "bake/images.hpp"
#include "common/files.hpp"
#include "common/temporary_folder.hpp"
#include "import/folder.hpp"

namespace kohaku::bake {
namespace {

constexpr int side = 32;
/// A map is a little larger than the screen, in tiles that are a quarter of a picture.
constexpr int columns = 22;
constexpr int rows = 15;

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

/// The picture again and again, so that no row of the map has the same tile twice. The engine would
/// copy such a tile from where it first painted it, which costs the same in every form.
host::Picture tileset_of(const host::Picture& picture) {
  host::Picture tileset({columns * side / 2, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < tileset.width(); ++x) tileset.at(x, y) = picture.at(x % side, y);
  }
  return tileset;
}

std::string map_of(const std::string& png) {
  std::string cells;
  for (int cell = 0; cell < columns * rows; ++cell) {
    if (cell != 0) cells += ',';
    cells += std::to_string(1 + cell % (2 * columns));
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
  const auto add_image = [&](const std::string& name, const host::Picture& picture,
                             ImageFormat format) {
    Asset image = image_asset(name, picture);
    image.data = encode_image_as(picture, format);
    pack.add(std::move(image));
  };
  const auto add = [&](ImageFormat format, const char* sample, const host::Picture& picture) {
    const std::string name = std::string(format_name(format)) + "_" + sample;
    const host::Picture tileset = tileset_of(picture);
    add_image(name, picture, format);
    add_image(name + "_tiles", tileset, format);
    host::write_file(folder.path() / (name + "_tiles.png"), host::encode_png(tileset));
    host::write_file(folder.path() / (name + ".tmx"), map_of(name + "_tiles.png"));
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
