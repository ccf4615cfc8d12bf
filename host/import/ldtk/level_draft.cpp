// LDtk says for each placed tile which pixels it shows and where, while a map's tiles say that
// themselves. So each different piece becomes a tile, in a tileset of its own to keep its id.
#include "import/ldtk/level_draft.hpp"

#include "import/ldtk/values.hpp"

namespace kohaku::bake::ldtk {
namespace {

/// The first tag is the tile's class, and each is a property that is true.
void describe(Element& tile, const TileNotes& notes, const Resources& resources) {
  std::vector<Element> properties;
  for (const Node* tag : notes.tags) {
    properties.push_back(property_at(*tag, tag->text(), "bool", "true"));
    if (resources.is_solid(tag->text()) && tag->text() != "solid") {
      properties.push_back(property_at(*tag, "solid", "bool", "true"));
    }
  }
  if (!notes.tags.empty()) set(tile, {{"type", notes.tags.front()->text()}});
  if (const Node* data = notes.custom_data) {
    properties.push_back(property_at(*data, "data", "string", data->text()));
  }
  add_properties(tile, std::move(properties));
}

}  // namespace

Element image_element(const tiled::BakedImage& image, const Node& user) {
  return element_at(user, "image", {{"kohaku:stored", image.name}});
}

std::uint32_t LevelDraft::gid_of(const Piece& piece, const Node& user) {
  const auto& [image, source, target, cell, definition, id] = piece;
  const Key key{image,
                definition,
                {source.x, source.y, source.width, source.height, target.x, target.y, target.width,
                 target.height, cell.width, cell.height, id}};
  if (const auto known = gids_.find(key); known != gids_.end()) return known->second;

  Element tile = element_at(user, "tile");
  set_rect(tile, "", source);
  // An entity that its tile fills needs no target, and is then the quickest to draw.
  if (definition != nullptr || target != Rect::of(cell)) set_rect(tile, "kohaku:target", target);
  tile.children.push_back(image_element(*image, user));
  Element tileset = element_at(user, "tileset", {{"objectalignment", "topleft"}});
  if (definition != nullptr) {
    set(tileset, {{"name", text_of(*definition, "identifier")}});
    if (const TileNotes* notes = resources.notes_on(*definition, id)) {
      describe(tile, *notes, resources);
    }
  }
  return gids_[key] = add_tileset(std::move(tileset), std::move(tile), id);
}

std::uint32_t LevelDraft::add_tileset(Element tileset, Element tile, int id) {
  constexpr std::uint32_t most_gids = 1U << 28U;
  const std::uint32_t gid = next_gid_ + static_cast<std::uint32_t>(id);
  if (++tile_count_ > UINT16_MAX || gid >= most_gids) {
    tile.fail("the level has too many different tiles; the limit is 65535, fewer with high ids");
  }
  set(tile, {{"id", id}});
  set(tileset, {{"firstgid", next_gid_}});
  tileset.children.push_back(std::move(tile));
  map.children.push_back(std::move(tileset));
  next_gid_ = gid + 1;
  return gid;
}

}  // namespace kohaku::bake::ldtk
