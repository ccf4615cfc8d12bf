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
Rect most_opaque_rows(const host::Picture& picture, const Rect& part) {
  Rect most;
  for (int y = 0, top = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width && top <= y; ++x) {
      if (picture.at(part.x + x, part.y + y).a != UINT8_MAX) top = y + 1;
    }
    if (y + 1 - top > most.height) most = {0, top, part.width, y + 1 - top};
  }
  return most;
}

Place place(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

}  // namespace

std::vector<Outline> shapes_of(const TileUse& tile, Size pixels_of_tile, const Bounds& target) {
  const Element* own = tile.tileset->tile(tile.id);
  const Element* group = own != nullptr ? own->child("objectgroup") : nullptr;
  if (group == nullptr) return {};
  std::vector<Outline> shapes;
  for (const Element& shape : group->children) {
    if (shape.name != "object") continue;
    if (const auto outline = outline_of(shape, {pixels(shape, "width"), pixels(shape, "height")})) {
      shapes.push_back(
          outline->placed(degrees_of(shape), {pixels(shape, "x"), pixels(shape, "y")}));
    }
  }
  for (Outline& shape : shapes) {
    for (Place& corner : shape.corners) {
      Place share{corner.x / pixels_of_tile.width, corner.y / pixels_of_tile.height};
      if (tile.flips.diagonal) std::swap(share.x, share.y);
      corner = target.low + Place{target.size().x * (tile.flips.x ? 1 - share.x : share.x),
                                  target.size().y * (tile.flips.y ? 1 - share.y : share.y)};
    }
  }
  return shapes;
}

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

std::uint16_t TileTable::add_picture(const BakedImage& image, const Element& layer) {
  const Rect whole = Rect::of(image.picture.size());
  const Rect source = layer.rect("kohaku:source").value_or(whole);
  if (!whole.contains(source)) layer.fail("this layer shows more than its image holds");
  const Rect target = Rect::of(layer.rect("kohaku:target").value_or(source).size());
  TileRecord record = record_of({&image, source}, layer);
  record.target = shortened(target, layer);
  if (target.size() == source.size()) {
    record.solid = shortened(most_opaque_rows(image.picture, source), layer);
  } else if ((record.flags & TileRecord::opaque) != 0) {
    record.solid = record.target;
  }
  return add({record}, layer);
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

  const TilePixels pixels = parts_.library.pixels_of(tile, user);
  Entry entry{pixels.image != nullptr ? record_of(pixels, user) : TileRecord()};
  TileRecord& record = entry.record;
  record.id = tile.id;
  record.flags |= flags_of(tile.flips);
  if (tile.tileset->keeps_aspect()) record.flags |= TileRecord::keeps_aspect;
  record.target = shortened(
      pixels.image != nullptr ? target_of(tile, pixels.source.size()) : Rect::of(cell_), user);
  const Element* own = as_frame ? nullptr : tile.tileset->tile(tile.id);
  const std::string type = own != nullptr ? class_of(*own) : "";
  if (own != nullptr) {
    if (const std::optional<Rect> target = own->rect("kohaku:target")) {
      record.target = shortened(*target, *own);
      record.flags |= TileRecord::keeps_target;
    }
    const PropertyList properties = parts_.reader.of(*own);
    record.type = parts_.data.add_text(type);
    if (says(properties, "one_way").value_or(spells(type, "one_way")))
      record.flags |= TileRecord::one_way;
    if (says(properties, "ladder").value_or(spells(type, "ladder")))
      record.flags |= TileRecord::ladder;
    entry.details.properties = parts_.properties.add(properties);
    if (const auto solid = parts_.reader.flag(properties, "solid"); solid.value_or(true)) {
      add_solid(entry, tile, pixels.source.size(), solid.has_value());
    }
    if (const Element* animation = own->child("animation")) animate(record, tile, *animation);
  }
  const std::uint16_t index = add(entry, user);
  if (!type.empty()) add_name(type, index);
  return indices_[key] = index;
}

/// Of several tiles of one class, it is the unflipped one with the lowest id.
void TileTable::add_name(const std::string& type, std::uint16_t index) {
  const auto rank = [&](std::uint16_t tile) {
    return std::pair(tiles_[tile].flags & flags_of({true, true, true}), tiles_[tile].id);
  };
  std::uint16_t& chosen = named_.try_emplace(name_hash(type), index).first->second;
  if (rank(index) < rank(chosen)) chosen = index;
}

void TileTable::add_kept(const TilesetList& tilesets) {
  // Reading all properties would warn about tiles that the map does not use.
  const auto keeps = [](const Element& property) {
    return spells(property.text("name"), "keep") && property.text("value") == "true";
  };
  for (const auto& [first_gid, tileset] : tilesets.by_first_gid) {
    for (const auto& [id, tile] : tileset->tiles) {
      const Element* properties = tile->child("properties");
      if (properties == nullptr || std::ranges::none_of(properties->children, keeps)) continue;
      if (class_of(*tile).empty()) {
        parts_.import.warn(*tile->source, tile->offset,
                           "a tile is kept only if it has a class, by which a game can set it");
      } else {
        static_cast<void>(index_of({tileset, id, {}}, *tile));
      }
    }
  }
}

void TileTable::finish_names(detail::MapDetails& details, const Element& user) {
  std::vector<detail::NamedTile> named;
  Rect reach;
  for (const auto& [type, index] : named_) {
    named.push_back({type, index});
    reach = reach.joined(tiles_[index].target.rect()).joined(solid_reaches_[index]);
  }
  details.named_tiles = parts_.data.add(named);
  details.named_reach = shortened(reach, user);
}

std::uint16_t TileTable::add(const Entry& entry, const Element& user) {
  if (tiles_.size() > UINT16_MAX) user.fail("the map is over the limit of 65535 different tiles");
  tiles_.push_back(entry.record);
  details_.push_back(entry.details);
  solid_reaches_.push_back(entry.solid_reach);
  return static_cast<std::uint16_t>(tiles_.size() - 1);
}

/// A tile stands on the bottom left corner of its cell, also once it is flipped.
Rect TileTable::target_of(const TileUse& tile, Size pixels) const {
  const Element& set = *tile.tileset->element;
  const bool fills_cell = set.one_of("tilerendersize", {"tile", "grid"}) == 1;
  Size room = fills_cell ? cell_ : pixels;
  const Place scale = tile.tileset->scale_to_fill(place(room.width, room.height), pixels);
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

/// Shapes that were drawn by hand rarely end just on a tile's edge. Their corners are rounded to
/// whole pixels, so that the shapes of neighbours meet.
void TileTable::add_solid(Entry& entry, const TileUse& tile, Size pixels, bool fills_cell) {
  const Rect target = entry.record.target.rect();
  std::vector<Outline> shapes =
      shapes_of(tile, pixels, {place(target.x, target.y), place(target.right(), target.bottom())});
  const Element& own = *tile.tileset->tile(tile.id);
  if (shapes.empty()) {
    entry.solid_reach = fills_cell ? Rect::of(cell_) : Rect();
    entry.record.solid = shortened(entry.solid_reach, own);
    return;
  }
  std::vector<Place> all;
  for (const Outline& shape : shapes)
    all.insert(all.end(), shape.corners.begin(), shape.corners.end());
  const Bounds exact = bounds_of(all);
  const Rect box = Rect::between(nearest(exact.low.x), nearest(exact.low.y), nearest(exact.high.x),
                                 nearest(exact.high.y));
  entry.solid_reach = box.empty() ? Rect() : box;
  entry.record.solid = shortened(entry.solid_reach, own);
  if (shapes.size() == 1 && shapes.front().kind == Outline::Kind::box) return;

  for (Outline& shape : shapes) {
    for (Place& corner : shape.corners) {
      if (shape.kind != Outline::Kind::round) corner = place(nearest(corner.x), nearest(corner.y));
      corner = {std::clamp<double>(corner.x, box.x, box.right()),
                std::clamp<double>(corner.y, box.y, box.bottom())};
    }
  }
  entry.details.pieces = parts_.solids.add_tile(shapes);
  // A level or upright line covers no pixel, so it is given the one beside it in the cell.
  const auto start = [](int first, int size) { return size == 0 && first > 0 ? first - 1 : first; };
  entry.solid_reach = {start(box.x, box.width), start(box.y, box.height), std::max(box.width, 1),
                       std::max(box.height, 1)};
}

detail::MapTable<detail::TileDetails> TileTable::finish_details() {
  while (!details_.empty() &&
         details_.back().properties.count + details_.back().pieces.count == 0) {
    details_.pop_back();
  }
  for (detail::TileDetails& details : details_) {
    details.properties = parts_.properties.placed(details.properties);
  }
  return parts_.data.add(details_);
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
