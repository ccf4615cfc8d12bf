// Tilesets, and the pictures that their tiles come from.
#pragma once

#include <kohaku/gfx/surface.hpp>
#include <map>

#include "import/tiled/image_store.hpp"
#include "import/tiled/shapes.hpp"

namespace kohaku::bake::tiled {

struct Tileset {
  const Element* element = nullptr;
  std::size_t number = 0;                           ///< In the order of reading.
  std::map<std::uint32_t, const Element*> tiles{};  ///< Those that have something to say.

  /// Why its file cannot be read, if it is missing. That matters only once a tile of it is used.
  std::string failure{};

  /// Null if it has nothing.
  [[nodiscard]] const Element* tile(std::uint32_t id) const;
  /// How far its tiles are drawn from their places.
  [[nodiscard]] Point offset() const;
  /// Whether its tiles are fitted into a room of another shape, and not stretched.
  [[nodiscard]] bool keeps_aspect() const;
  /// How much a tile of that many pixels is enlarged along each axis to fill the room.
  [[nodiscard]] Place scale_to_fill(Place room, Size pixels) const;
};

/// What a global id stands for.
struct TileUse {
  const Tileset* tileset = nullptr;
  std::uint32_t id = 0;
  Flips flips{};
};

struct TilePixels {
  const BakedImage* image = nullptr;  ///< Null for a tile that shows nothing.
  Rect source;
};

/// The tilesets of a map or of a template, by their first global ids.
struct TilesetList {
  std::map<std::uint32_t, const Tileset*> by_first_gid;

  /// Nothing for an empty cell. `user` is blamed for an id that is in no tileset.
  [[nodiscard]] std::optional<TileUse> resolve(std::uint32_t gid, const Element& user) const;
};

/// Reads each file that a map refers to once. Images join the import when they are first used.
class Library {
 public:
  Library(Import& import, ImageStore& images) : import_(import), images_(images) {}

  [[nodiscard]] TilesetList tilesets_of(const Element& document);
  /// The file that the attribute names, whose outermost element is `root`.
  [[nodiscard]] const Element& document(const Element& from, const Attribute& path,
                                        const std::string& root);
  [[nodiscard]] const BakedImage& image(const Element& image);
  [[nodiscard]] TilePixels pixels_of(const TileUse& tile, const Element& user);

 private:
  const Tileset& tileset(const Element& element);
  const Tileset& tileset_in_file(const Element& reference, const Attribute& path);
  std::filesystem::path resolve(const Element& from, const Attribute& path);

  Import& import_;
  ImageStore& images_;
  std::map<std::pair<const Source*, std::string>, std::filesystem::path> paths_;
  std::map<std::pair<std::filesystem::path, std::string>, Element> documents_;
  std::map<const Element*, Tileset> tilesets_;
  std::set<std::pair<const Tileset*, std::uint32_t>> missing_tiles_;
  std::map<const Element*, const BakedImage*> image_of_element_;
};

}  // namespace kohaku::bake::tiled
