#include "import/aseprite/compose.hpp"

#include <zlib.h>

#include <algorithm>
#include <tuple>

#include "bake/images.hpp"
#include "import/aseprite/blend.hpp"

namespace kohaku::bake::aseprite {
namespace {

/// Pixels unpacked and blended, over all frames.
constexpr std::int64_t most_work = std::int64_t{512} << 20U;

std::int64_t count_of(Size size) { return std::int64_t{size.width} * size.height; }

std::size_t index_in(Size size, int x, int y) {
  return static_cast<std::size_t>(std::int64_t{y} * size.width + x);
}

template <class ColorAt>
void blend_into(Patch& patch, const Rect& area, int mode, int opacity, ColorAt color_at) {
  const Blend blend = blend_of(mode);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      patch.at(x, y) = blend(patch.at(x, y), color_at(x, y), opacity);
    }
  }
}

/// Where a point of a tile map is in the tileset's image; none if its tile is empty.
std::optional<Point> in_tileset(const Cel& cel, std::string_view tiles, const Tileset& tileset,
                                Point point) {
  if (!cel.tiles || !tileset.block) return std::nullopt;
  const Size size = tileset.tile;
  const std::size_t cell = index_in(cel.block.size, point.x / size.width, point.y / size.height);
  std::uint32_t tile = 0;
  for (std::size_t byte = cel.block.bytes_each; byte-- > 0;) {
    tile = tile << 8U | static_cast<std::uint8_t>(tiles[cell * cel.block.bytes_each + byte]);
  }
  Point inside{point.x % size.width, point.y % size.height};
  if ((tile & cel.tiles->flip_x) != 0) inside.x = size.width - 1 - inside.x;
  if ((tile & cel.tiles->flip_y) != 0) inside.y = size.height - 1 - inside.y;
  if ((tile & cel.tiles->flip_diagonal) != 0) std::swap(inside.x, inside.y);
  const std::int64_t top = std::int64_t{tile & cel.tiles->id} * size.height;
  if (top >= tileset.block->size.height || !Rect::of(size).contains(inside)) return std::nullopt;
  return Point{inside.x, static_cast<int>(top) + inside.y};
}

std::size_t declared_bytes(const Block& block) {
  return static_cast<std::size_t>(count_of(block.size)) * block.bytes_each;
}

bool can_hold_what_it_declares(const Block& block) {
  return declared_bytes(block) <= block.data.size() * (block.compressed ? deflate_best_ratio : 1);
}

}  // namespace

Composer::Composer(const Source& file, const Document& document)
    : file_(file), document_(document) {
  std::int64_t work = 0;
  for (const Frame& frame : document.frames) {
    const Rect area = area_of(frame);
    for (const auto& [group, members] : plan(frame)) {
      work += area.area();
      for (const std::size_t index : members) {
        const Layer& layer = document.layers[index];
        if (blend_of(layer.blend_mode) == nullptr) {
          file.fail("the layer " + in_quotes(layer.name) + " has the unknown blend mode " +
                    std::to_string(layer.blend_mode) + "; merge it down or export a sheet");
        }
        if (layer.is_group) continue;
        const Size size = frame.cels.at(index).block.size;
        if (count_of(size) > most_pixels) file.fail("a cel is over the limit of 64 Mi pixels");
        // Unpacking such a cel fails at once, before any room is made for its frame.
        const Block& block = frame.cels.at(index).block;
        if (!can_hold_what_it_declares(block)) static_cast<void>(unpack(block));
        work += std::max<std::int64_t>(count_of(size), area_of(frame, index).area());
      }
    }
    if (work > most_work) file.fail("the frames' layers are over the limit of 512 Mi pixels");
  }
}

const Tileset& Composer::tileset_of(const Layer& layer) const {
  const auto found = document_.tilesets.find(layer.tileset);
  if (found == document_.tilesets.end()) {
    file_.fail("the file is damaged: the layer " + in_quotes(layer.name) + " has no tileset");
  }
  if (!found->second.block) {
    file_.fail("the tileset " + in_quotes(found->second.name) +
               " is an external tileset, which is not supported; keep its tiles in the file");
  }
  return found->second;
}

Rect Composer::area_of(const Frame& frame, std::size_t layer) const {
  if (!document_.layers[layer].visible) return {};
  const Cel& cel = frame.cels.at(layer);
  const Size unit = cel.tiles ? tileset_of(document_.layers[layer]).tile : Size{1, 1};
  const auto side = [](std::int64_t count, int each) {
    return static_cast<int>(std::min<std::int64_t>(count * each, UINT16_MAX));
  };
  const Rect area = Rect{cel.place.x, cel.place.y, side(cel.block.size.width, unit.width),
                         side(cel.block.size.height, unit.height)}
                        .intersection(Rect::of(document_.size));
  return area.empty() ? Rect() : area;
}

Rect Composer::area_of(const Frame& frame) const {
  Rect area;
  for (const auto& [layer, cel] : frame.cels) area = area.joined(area_of(frame, layer));
  return area;
}

Composer::Plan Composer::plan(const Frame& frame) const {
  Plan plan{{no_parent, {}}};
  for (const auto& [layer, cel] : frame.cels) {
    if (area_of(frame, layer).empty()) continue;
    // A group joins its own parent when it gets its first member.
    for (std::size_t member = layer; member != no_parent;) {
      const std::size_t group =
          document_.blends_groups ? document_.layers[member].parent : no_parent;
      plan[group].push_back(member);
      member = plan[group].size() == 1 ? group : no_parent;
    }
  }
  // A z-index moves a cel by that many places, among which hidden and empty layers count. Where
  // groups are drawn by themselves, only its siblings do. The background stays at the bottom.
  const auto order = [&](std::size_t index) {
    const Layer& layer = document_.layers[index];
    const int z_index = layer.is_group ? 0 : frame.cels.at(index).z_index;
    const int place = document_.blends_groups ? layer.place_in_group : static_cast<int>(index);
    return std::tuple{!layer.is_background, place + z_index, z_index};
  };
  for (auto& [group, members] : plan) std::ranges::sort(members, {}, order);
  return plan;
}

std::string Composer::unpack(const Block& block) const {
  const std::size_t size = declared_bytes(block);
  if (can_hold_what_it_declares(block)) {
    if (!block.compressed || size == 0) return std::string(block.data.substr(0, size));
    std::string bytes(size, '\0');
    uLongf unpacked = size;
    const int status =
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &unpacked,
                   reinterpret_cast<const Bytef*>(block.data.data()), block.data.size());
    if (status == Z_OK && unpacked == size) return bytes;
  }
  file_.fail("at byte " + std::to_string(block.data.data() - file_.bytes().data()) +
             ": the file is damaged: the data does not unpack to the " + std::to_string(size) +
             " bytes that it declares");
}

Color Composer::color_at(std::string_view pixels, std::size_t index, const Frame& frame,
                         const Layer& layer) const {
  const auto byte = [&](std::size_t offset) {
    return static_cast<std::uint8_t>(pixels[index * document_.bytes_per_pixel + offset]);
  };
  if (document_.bytes_per_pixel == 4) return {byte(0), byte(1), byte(2), byte(3)};
  if (document_.bytes_per_pixel == 2) return {byte(0), byte(0), byte(0), byte(1)};
  if (byte(0) == document_.clear_index && !layer.is_background) return Color::clear();
  return document_.palettes[frame.palette][byte(0)];
}

void Composer::draw_cel(Patch& patch, const Frame& frame, std::size_t index) {
  const Layer& layer = document_.layers[index];
  const Cel& cel = frame.cels.at(index);
  const std::string data = unpack(cel.block);
  const auto draw = [&](auto color_in_cel) {
    blend_into(patch, area_of(frame, index), layer.blend_mode, times(cel.opacity, layer.opacity),
               [&](int x, int y) { return color_in_cel({x - cel.place.x, y - cel.place.y}); });
  };
  if (!cel.tiles) {
    draw([&](Point at) {
      return color_at(data, index_in(cel.block.size, at.x, at.y), frame, layer);
    });
    return;
  }
  const Tileset& tileset = tileset_of(layer);
  std::string& pixels = tile_pixels_[&tileset];
  if (pixels.empty() && tileset.block) pixels = unpack(*tileset.block);
  draw([&](Point point) {
    const std::optional<Point> at = in_tileset(cel, data, tileset, point);
    return at ? color_at(pixels, index_in(tileset.tile, at->x, at->y), frame, layer)
              : Color::clear();
  });
}

// NOLINTNEXTLINE(misc-no-recursion): the reader bounds the depth of groups.
Patch Composer::draw_group(const Frame& frame, const Plan& plan, std::size_t group) {
  Patch patch(area_of(frame));
  for (const std::size_t index : plan.at(group)) {
    const Layer& layer = document_.layers[index];
    if (!layer.is_group) {
      draw_cel(patch, frame, index);
      continue;
    }
    Patch inner = draw_group(frame, plan, index);
    blend_into(patch, patch.area, layer.blend_mode, layer.opacity,
               [&](int x, int y) { return inner.at(x, y); });
  }
  return patch;
}

Patch Composer::compose(const Frame& frame) { return draw_group(frame, plan(frame), no_parent); }

host::Picture first_frame(const Source& file) {
  const Document document = read_document(file);
  if (document.frames.empty()) file.fail("the sprite has no frames");
  Patch patch = Composer(file, document).compose(document.frames.front());
  host::Picture picture(document.size);
  for (int y = patch.area.y; y < patch.area.bottom(); ++y) {
    for (int x = patch.area.x; x < patch.area.right(); ++x) picture.at(x, y) = patch.at(x, y);
  }
  return picture;
}

}  // namespace kohaku::bake::aseprite
