#include "import/tiled/tileset.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>

#include "bake/pictures.hpp"
#include "import/tiled/cells.hpp"

namespace kohaku::bake::tiled {
namespace {

constexpr std::uint32_t flipped_x = 1U << 31U;
constexpr std::uint32_t flipped_y = 1U << 30U;
constexpr std::uint32_t flipped_diagonally = 1U << 29U;
/// The bit below those turns hexagons, and means nothing on other maps.
constexpr int highest_id = (1 << 28) - 1;
constexpr int largest_side = Image::largest_side;

}  // namespace

const Element* Tileset::tile(std::uint32_t id) const {
  const auto found = tiles.find(id);
  return found != tiles.end() ? found->second : nullptr;
}

Point Tileset::offset() const {
  const Element* given = element->child("tileoffset");
  if (given == nullptr) return {};
  return {given->integer("x", -largest_side, largest_side, 0),
          given->integer("y", -largest_side, largest_side, 0)};
}

bool Tileset::keeps_aspect() const {
  return element->one_of("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
}

Place Tileset::scale_to_fill(Place room, Size pixels) const {
  const Place scale{room.x / pixels.width, room.y / pixels.height};
  const double least = std::min(scale.x, scale.y);
  return keeps_aspect() ? Place{least, least} : scale;
}

std::optional<TileUse> TilesetList::resolve(std::uint32_t gid, const Element& user) const {
  const std::uint32_t id = gid & std::uint32_t{highest_id};
  if (id == 0) return std::nullopt;
  const auto after = by_first_gid.upper_bound(id);
  if (after == by_first_gid.begin())
    user.fail("the tile " + std::to_string(id) + " is in no tileset");
  const auto& [first, tileset] = *std::prev(after);
  if (!tileset->failure.empty()) throw host::Failure(tileset->failure);
  return TileUse{tileset,
                 id - first,
                 {(gid & flipped_x) != 0, (gid & flipped_y) != 0, (gid & flipped_diagonally) != 0}};
}

TilesetList Library::tilesets_of(const Element& owner) {
  TilesetList list;
  for (const Element& child : owner.children) {
    if (child.name != "tileset") continue;
    const auto first = static_cast<std::uint32_t>(child.integer("firstgid", 1, highest_id, {}));
    const Attribute* path = child.find("source");
    list.by_first_gid[first] = path != nullptr ? &tileset_in_file(child, *path) : &tileset(child);
  }
  return list;
}

const Tileset& Library::tileset_in_file(const Element& reference, const Attribute& path) {
  Tileset stand_in{&reference, tilesets_.size()};
  // The tiles that the rules of automapping are written with lie inside Tiled itself.
  if (!path.value.starts_with(":/")) {
    try {
      static_cast<void>(resolve(reference, path));
    } catch (const host::Failure& failure) {
      stand_in.failure = failure.what();
    }
    if (stand_in.failure.empty()) return tileset(document(reference, path, "tileset"));
  }
  return tilesets_.try_emplace(&reference, std::move(stand_in)).first->second;
}

const Tileset& Library::tileset(const Element& element) {
  const auto [found, is_new] = tilesets_.try_emplace(&element, Tileset{&element, tilesets_.size()});
  if (!is_new) return found->second;
  if (element.find("source") != nullptr) element.fail("a tileset's file cannot refer to a tileset");
  for (const Element& tile : element.children) {
    if (tile.name != "tile") continue;
    found->second.tiles[static_cast<std::uint32_t>(tile.integer("id", 0, highest_id, {}))] = &tile;
  }
  return found->second;
}

std::filesystem::path Library::resolve(const Element& from, const Attribute& path) {
  std::filesystem::path& known = paths_[{from.source, path.value}];
  if (known.empty()) known = import_.resolve(path.value, *from.source, path.offset);
  return known;
}

const Element& Library::document(const Element& from, const Attribute& path,
                                 const std::string& root) {
  const std::pair key(resolve(from, path), root);
  if (const auto known = documents_.find(key); known != documents_.end()) return known->second;
  return documents_.emplace(key, read_document(import_, import_.read(key.first), root))
      .first->second;
}

const BakedImage& Library::image(const Element& image) {
  const BakedImage*& known = image_of_element_[&image];
  if (known != nullptr) return *known;

  const std::optional<Color> key = image.color("trans");
  if (const Attribute* path = image.find("source")) {
    known = &images_.of_file(resolve(image, *path), key);
  } else if (const Element* embedded = image.child("data")) {
    known = &images_.add(import_.name() + "/image " + std::to_string(images_.size()),
                         decode_picture(decode_base64(*embedded),
                                        image.source->placed(image.offset, "the embedded image")),
                         image.source->path(), key);
  } else {
    known = images_.find(image.text("kohaku:stored"));
  }
  if (known == nullptr) image.fail("this image has no 'source'");
  return *known;
}

TilePixels Library::pixels_of(const TileUse& tile, const Element& user) {
  const Element& set = *tile.tileset->element;
  const Element* own = tile.tileset->tile(tile.id);
  if (const Element* picture = own != nullptr ? own->child("image") : nullptr) {
    const BakedImage& baked = image(*picture);
    const Size whole = baked.picture.size();
    const int x = own->integer("x", 0, whole.width - 1, 0);
    const int y = own->integer("y", 0, whole.height - 1, 0);
    const Rect part{x, y, own->integer("width", 1, largest_side, whole.width),
                    own->integer("height", 1, largest_side, whole.height)};
    return {&baked, part.intersection(Rect::of(whole))};
  }
  const Size size{set.integer("tilewidth", 0, largest_side, 1),
                  set.integer("tileheight", 0, largest_side, 1)};
  const TilePixels blank{nullptr, {0, 0, std::max(size.width, 1), std::max(size.height, 1)}};
  // Tiled opens such a map too, and marks the tile.
  const auto missing = [&](const std::string& why) {
    if (missing_tiles_.emplace(tile.tileset, tile.id).second) {
      import_.warn(*user.source, user.offset,
                   "the tileset " + in_quotes(set.text("name")) + " has no tile " +
                       std::to_string(tile.id) + why + ", so nothing is drawn for it");
    }
    return blank;
  };
  if (set.flag("blank", false) || set.find("source") != nullptr) return blank;
  const Element* sheet = set.child("image");
  if (sheet == nullptr) return missing("");

  // As in Tiled, the image decides how many columns there are, whatever the file says.
  const BakedImage& baked = image(*sheet);
  for (const char* side : {"tilewidth", "tileheight"}) {
    static_cast<void>(set.integer(side, 1, largest_side, {}));
  }
  const int margin = set.integer("margin", 0, largest_side, 0);
  const int spacing = set.integer("spacing", 0, largest_side, 0);
  const auto fitting = [&](int room, int side) {
    return std::max(room - margin + spacing, 0) / (side + spacing);
  };
  const int columns = fitting(baked.picture.width(), size.width);
  const int count = columns * fitting(baked.picture.height(), size.height);
  const auto id = static_cast<int>(tile.id);
  if (id >= count) return missing(" (its image holds " + std::to_string(count) + ")");
  return {&baked,
          {margin + id % columns * (size.width + spacing),
           margin + id / columns * (size.height + spacing), size.width, size.height}};
}

}  // namespace kohaku::bake::tiled
