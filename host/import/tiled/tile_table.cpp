#include "import/tiled/tile_table.hpp"

#include <algorithm>
#include <cmath>

#include "import/tiled/shapes.hpp"

namespace kohaku::bake::tiled {

using detail::TileRecord;

namespace {

constexpr std::size_t most_frames = 1U << 20U;
constexpr int longest_frame_ms = 3'600'000;
constexpr int most_frames_of_tile = 1024;

int nearest(double value) {
  constexpr double far = 1e8;
  return static_cast<int>(std::lround(std::clamp(value, -far, far)));
}

std::uint16_t flags_of(Flips flips) {
  return static_cast<std::uint16_t>((flips.x ? TileRecord::flip_x : 0) |
                                    (flips.y ? TileRecord::flip_y : 0) |
                                    (flips.diagonal ? TileRecord::flip_diagonal : 0));
}

TileRecord record_of(const TilePixels& pixels, const Element& user) {
  const Rect& source = pixels.source;
  bool opaque = true;
  for (int y = source.y; opaque && y < source.bottom(); ++y) {
    for (int x = source.x; opaque && x < source.right(); ++x) {
      opaque = pixels.image->picture.at(x, y).a == UINT8_MAX;
    }
  }
  return {.image = pixels.image->handle,
          .source = shortened(source, user),
          .target = shortened(Rect::of(source.size()), user),
          .flags = static_cast<std::uint16_t>(opaque ? TileRecord::opaque : 0)};
}

/// The longest run of rows with no pixel that lets anything through, such as the foot of a hill.
Rect most_opaque_rows(const host::Picture& picture) {
  Rect most;
  for (int y = 0, top = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width() && top <= y; ++x) {
      if (picture.at(x, y).a != UINT8_MAX) top = y + 1;
    }
    if (y + 1 - top > most.height) most = {0, top, picture.width(), y + 1 - top};
  }
  return most;
}

/// The corners of a collision shape, in the tile's pixels.
std::vector<Place> corners_of(const Element& shape) {
  std::vector<Place> corners = points_of(shape);
  const Place size{pixels(shape, "width"), pixels(shape, "height")};
  if (corners.empty()) corners = {{0, 0}, {size.x, 0}, size, {0, size.y}};
  for (Place& corner : corners) {
    corner = turned(corner, degrees_of(shape)) + Place{pixels(shape, "x"), pixels(shape, "y")};
  }
  return corners;
}

bool is_plain_box(const Element& shape) {
  return points_of(shape).empty() && shape.child("ellipse") == nullptr &&
         !shape.flag("ellipse", false) && degrees_of(shape) == 0;
}

}  // namespace

detail::ShortRect shortened(const Rect& rect, const Element& user) {
  const auto narrow = [&](int value) {
    if (value < INT16_MIN || value > INT16_MAX)
      user.fail("this reaches too far, beyond 32767 pixels");
    return static_cast<std::int16_t>(value);
  };
  return {narrow(rect.x), narrow(rect.y), narrow(rect.width), narrow(rect.height)};
}

std::uint16_t TileTable::index_of(const TileUse& tile, const Element& user) {
  return index_of(tile, user, false);
}

std::uint16_t TileTable::add_picture(const BakedImage& image, const Element& user) {
  TileRecord record = record_of({&image, Rect::of(image.picture.size())}, user);
  record.solid = shortened(most_opaque_rows(image.picture), user);
  return add(record, user);
}

bool TileTable::is_opaque(const TileRecord& tile) const {
  const auto has_flag = [](const TileRecord& one) { return (one.flags & TileRecord::opaque) != 0; };
  return has_flag(tile) &&
         std::ranges::all_of(
             std::span(frames_).subspan(tile.first_frame, tile.frame_count),
             [&](const detail::TileFrame& frame) { return has_flag(tiles_[frame.tile]); });
}

std::uint16_t TileTable::index_of(const TileUse& tile, const Element& user, bool as_frame) {
  const Key key{tile.tileset->number, tile.id, flags_of(tile.flips), as_frame};
  if (const auto known = indices_.find(key); known != indices_.end()) return known->second;

  const TilePixels pixels = library_.pixels_of(tile, user);
  const Rect target = target_of(tile, pixels.source.size());
  TileRecord record = record_of(pixels, user);
  record.id = tile.id;
  record.flags |= flags_of(tile.flips);
  record.target = shortened(target, user);
  if (const Element* own = as_frame ? nullptr : tile.tileset->tile(tile.id)) {
    if (const Attribute* type = own->find_class()) record.type = data_.add_text(type->value);
    record.solid = shortened(solid_part(*own, tile, pixels.source.size(), target), *own);
    if (const Element* animation = own->child("animation")) animate(record, tile, *animation);
  }
  return indices_[key] = add(record, user);
}

std::uint16_t TileTable::add(const TileRecord& record, const Element& user) {
  if (tiles_.size() > UINT16_MAX) user.fail("the map is over the limit of 65535 different tiles");
  tiles_.push_back(record);
  return static_cast<std::uint16_t>(tiles_.size() - 1);
}

/// A tile stands on the bottom left corner of its cell, also once it is flipped.
Rect TileTable::target_of(const TileUse& tile, Size pixels) const {
  const Element& set = *tile.tileset->element;
  const bool fills_cell = set.one_of("tilerendersize", {"tile", "grid"}) == 1;
  Size room = fills_cell ? cell_ : pixels;
  Place scale{static_cast<double>(room.width) / pixels.width,
              static_cast<double>(room.height) / pixels.height};
  if (set.one_of("fillmode", {"stretch", "preserve-aspect-fit"}) == 1) {
    scale.x = scale.y = std::min(scale.x, scale.y);
  }
  Size drawn{std::max(nearest(pixels.width * scale.x), 1),
             std::max(nearest(pixels.height * scale.y), 1)};
  if (tile.flips.diagonal) {
    std::swap(room.width, room.height);
    std::swap(drawn.width, drawn.height);
  }
  const Point offset = tile.tileset->offset();
  return {nearest(offset.x * scale.x) + (room.width - drawn.width) / 2,
          nearest(offset.y * scale.y) + cell_.height - (room.height + drawn.height) / 2,
          drawn.width, drawn.height};
}

Rect TileTable::solid_part(const Element& own, const TileUse& tile, Size pixels,
                           const Rect& target) {
  const Element* solid = own.property("solid");
  if (solid != nullptr && !solid->flag("value", false)) return {};
  std::vector<Place> corners;
  bool exact = true;
  if (const Element* shapes = own.child("objectgroup")) {
    for (const Element& shape : shapes->children) {
      if (shape.name != "object") continue;
      exact = corners.empty() && is_plain_box(shape);
      for (const Place corner : corners_of(shape)) corners.push_back(corner);
    }
  }
  if (corners.empty()) return solid != nullptr ? Rect::of(cell_) : Rect();
  if (!exact && tile.flips == Flips()) {
    import_.warn(
        *own.source, own.offset,
        "a tile's collision shape must be one upright rectangle; the box around it is used");
  }
  for (Place& corner : corners) {
    Place share{corner.x / pixels.width, corner.y / pixels.height};
    if (tile.flips.diagonal) std::swap(share.x, share.y);
    corner = {target.x + target.width * (tile.flips.x ? 1 - share.x : share.x),
              target.y + target.height * (tile.flips.y ? 1 - share.y : share.y)};
  }
  const Bounds box = bounds_of(corners);
  const Rect part = Rect::between(nearest(box.low.x), nearest(box.low.y), nearest(box.high.x),
                                  nearest(box.high.y));
  return part.empty() ? Rect() : part;
}

void TileTable::animate(TileRecord& record, const TileUse& tile, const Element& animation) {
  if (std::ssize(animation.children) > most_frames_of_tile || frames_.size() > most_frames) {
    animation.fail("this is over the limit of 1024 frames for a tile, or a million for a map");
  }
  record.first_frame = static_cast<std::uint32_t>(frames_.size());
  std::uint32_t ends_ms = 0;
  for (const Element& frame : animation.children) {
    const auto id = static_cast<std::uint32_t>(frame.integer("tileid", 0, INT32_MAX, {}));
    ends_ms +=
        static_cast<std::uint32_t>(std::max(frame.integer("duration", 0, longest_frame_ms, {}), 1));
    const std::uint16_t shown = index_of({tile.tileset, id, {}}, frame, true);
    frames_.push_back({ends_ms, shown});
    ++record.frame_count;
  }
}

}  // namespace kohaku::bake::tiled
