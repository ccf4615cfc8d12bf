#include "import/tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace kohaku::bake::tiled {

using detail::ObjectRecord;

struct ObjectTable::Instance {
  const Element* own = nullptr;
  const Element* model = nullptr;  ///< The template's object, if it has one.
  std::optional<TileUse> tile{};

  /// The one of the two that says it.
  [[nodiscard]] const Element& holder_of(std::string_view attribute) const {
    return model != nullptr && own->find(attribute) == nullptr ? *model : *own;
  }
  [[nodiscard]] double length(std::string_view attribute) const {
    return pixels(holder_of(attribute), attribute);
  }

  [[nodiscard]] Place size() const {
    return {std::max(length("width"), 0.0), std::max(length("height"), 0.0)};
  }
  [[nodiscard]] double degrees() const { return degrees_of(holder_of("rotation")); }
  [[nodiscard]] Place origin(const LayerSetting& setting) const {
    return setting.offset + Place{pixels(*own, "x"), pixels(*own, "y")};
  }
  /// The one of the two that says which shape it is.
  [[nodiscard]] const Element& shape() const {
    return model != nullptr && !names_shape(*own) ? *model : *own;
  }
  /// What the tileset says about its tile, or null.
  [[nodiscard]] const Element* tile_element() const {
    return tile ? tile->tileset->tile(tile->id) : nullptr;
  }
  /// The element that gives it its class, or null.
  [[nodiscard]] const Element* classed() const {
    for (const Element* owner : {own, model, tile_element()}) {
      if (owner != nullptr && owner->find_class() != nullptr) return owner;
    }
    return nullptr;
  }
};

namespace {

/// Where a tile object lies, from its origin.
Bounds tile_bounds(const TileUse& tile, Size source, Place size) {
  if (size.x <= 0) size.x = source.width;
  if (size.y <= 0) size.y = source.height;
  constexpr std::size_t bottom_left = 7;
  std::size_t alignment = tile.tileset->element->one_of(
      "objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center", "right",
                          "bottomleft", "bottom", "bottomright"});
  if (alignment == 0) alignment = bottom_left;
  const std::size_t halves_across = (alignment - 1) % 3;
  const std::size_t halves_down = (alignment - 1) / 3;
  const Point offset = tile.tileset->offset();
  const Place scale = tile.tileset->scale_to_fill(size, source);
  const Place low{offset.x * scale.x - size.x * static_cast<double>(halves_across) / 2,
                  offset.y * scale.y - size.y * static_cast<double>(halves_down) / 2};
  return {low, low + size};
}

/// The part of a tile object's bounds that the tile covers.
Bounds drawn_part(const TileUse& tile, Size source, const Bounds& bounds) {
  const Place scale = tile.tileset->scale_to_fill(bounds.size(), source);
  const Place half{source.width * scale.x / 2, source.height * scale.y / 2};
  return {bounds.center() + Place{-half.x, -half.y}, bounds.center() + half};
}

bool has_prefab(const PropertyList& properties) {
  const Property* prefab = find_property(properties, "prefab");
  return prefab != nullptr && !prefab->value.empty();
}

/// Whether a property is spelt as those are that add a component: "Walker.pace", or "Frozen".
bool may_add_component(const Property& property) {
  const bool is_capital = property.name.front() >= 'A' && property.name.front() <= 'Z';
  return is_capital && (property.type == Property::Type::record || property.value == "true" ||
                        property.name.find('.') != std::string::npos);
}

/// Whether it is given a `Sprite` without a prefab.
bool has_sprite(const std::string& type, const PropertyList& properties) {
  return type == "Sprite" || std::ranges::any_of(properties, [](const Property& property) {
           return property.name == "Sprite" || property.name.starts_with("Sprite.");
         });
}

}  // namespace

Content ObjectTable::add_layer(const Element& layer, std::uint32_t index,
                               const LayerSetting& setting, const TilesetList& tilesets) {
  std::vector<Instance> objects;
  for (const Element& object : layer.children) {
    if (object.name != "object") continue;
    if (objects_.size() + objects.size() >= most_objects) {
      object.fail("the map is over the limit of " + std::to_string(most_objects) + " objects");
    }
    objects.push_back(instantiate(object, tilesets));
  }
  if (layer.one_of("draworder", {"topdown", "index"}) == 0) {
    std::ranges::sort(objects, {}, [](const Instance& object) {
      return std::pair(pixels(*object.own, "y"), object.own->offset);
    });
  }
  Content content = objects.empty() ? Content::markers : Content::shapes;
  for (const Instance& object : objects) content = std::max(content, add(object, index, setting));
  return content;
}

ObjectTable::Instance ObjectTable::instantiate(const Element& object, const TilesetList& tilesets) {
  Instance instance{&object};
  const TilesetList* gids = &tilesets;
  if (const Attribute* path = object.find("template")) {
    const Element& document = parts_.library.document(object, *path, "template");
    instance.model = document.child("object");
    if (instance.model == nullptr) document.fail("this template has no object");
    if (const Attribute* nested = instance.model->find("template")) {
      document.source->fail(
          nested->offset,
          "a template cannot refer to itself or to another template, but this refers to " +
              in_quotes(nested->value));
    }
    const auto [known, is_new] = template_tilesets_.try_emplace(&document);
    if (is_new) known->second = parts_.library.tilesets_of(document);
    if (object.find("gid") == nullptr) gids = &known->second;
  }
  const Element& holder = instance.holder_of("gid");
  instance.tile =
      gids->resolve(static_cast<std::uint32_t>(holder.number("gid", 0, UINT32_MAX, 0)), holder);
  return instance;
}

PropertyList ObjectTable::properties_of(const Instance& object) {
  PropertyReader& reader = parts_.reader;
  const Element* classed = object.classed();
  PropertyList properties =
      reader.defaults_of(classed != nullptr ? class_of(*classed) : "", "object");
  if (const Element* tile = object.tile_element()) {
    const bool is_plain = tile->find_class() == nullptr && !has_prefab(reader.of(*tile));
    reader.overlay(properties, *tile,
                   is_plain ? Property::Origin::plain_tile : Property::Origin::written);
  }
  if (object.model != nullptr) reader.overlay(properties, *object.model);
  reader.overlay(properties, *object.own);
  return properties;
}

Content ObjectTable::add(const Instance& object, std::uint32_t layer, const LayerSetting& setting) {
  const Element& own = *object.own;
  MapData& data = parts_.data;
  const PropertyList properties = properties_of(object);
  const std::string type = object.classed() != nullptr ? class_of(*object.classed()) : "";
  const std::vector<Place> points = points_of(object.shape());
  Bounds bounds = points.empty() ? Bounds{{}, object.size()} : bounds_of(points);
  if (object.tile) {
    const Size source = parts_.library.pixels_of(*object.tile, own).source.size();
    bounds = tile_bounds(*object.tile, source, object.size());
  }
  const double degrees = object.degrees();
  const Place origin = object.origin(setting);
  const auto in_world = [&](Place place) { return to_fixed(origin + turned(place, degrees), own); };

  ObjectRecord record;
  record.id = static_cast<std::uint32_t>(own.integer("id", 0, INT32_MAX, 0));
  record.name = data.add_text(object.holder_of("name").text("name"));
  record.type = data.add_text(type);
  record.center = in_world(bounds.center());
  record.size = to_fixed(bounds.size(), own);
  record.rotation = Angle::from_degrees(to_fixed({degrees, 0}, own).x);
  record.tint = setting.faded_tint(object.holder_of("opacity").number("opacity", 0, 1, 1));
  record.spawns = setting.spawn ? 1 : 0;
  if (setting.spawn)
    record.recipe = data.add_text(recipes_.recipe_of(object.classed(), properties));
  std::vector<Vec2> corners(points.size());
  std::ranges::transform(points, corners.begin(), in_world);
  record.points = data.add(corners);

  const bool shows = setting.visible && object.holder_of("visible").flag("visible", true);
  if (shows && object.shape().child("text") != nullptr) {
    parts_.import.warn(*own.source, own.offset, "the text of an object is not drawn");
  }
  // In a game, the tile of an object with a prefab only stands in for it.
  if (shows && object.tile && (parts_.import.draws_objects || !has_prefab(properties))) {
    record.tile = tiles_.index_of(*object.tile, own);
  }
  objects_.push_back(record);
  details_.push_back({parts_.properties.add(properties), layer});
  add_walls(object, properties, bounds, setting);

  const bool is_sprite = setting.spawn && (has_prefab(properties) || has_sprite(type, properties));
  if (is_sprite && (setting.parallax.x != 1 || setting.parallax.y != 1)) {
    parts_.import.warn(*own.source, own.offset, "a layer's parallax does not move a sprite");
  }
  if (is_sprite) return Content::actors;
  if (record.tile != 0) return Content::scenery;
  return type.empty() || !setting.spawn || setting.is_itself_solid ? Content::shapes
                                                                   : Content::markers;
}

/// A wall stays where it was placed. An object with a class, a prefab or a component may well move
/// or go, so it is a wall only if its own layer says so.
void ObjectTable::add_walls(const Instance& object, const PropertyList& properties,
                            const Bounds& bounds, const LayerSetting& setting) {
  const bool is_plain = object.classed() == nullptr && !has_prefab(properties) &&
                        std::ranges::none_of(properties, may_add_component);
  if (!is_plain && !setting.is_itself_solid) {
    const Property* own = find_property(properties, "solid");
    if (own != nullptr && own->value == "true" && !object.tile && !has_prefab(properties)) {
      parts_.import.warn(*object.own->source, object.own->offset,
                         "an object with a class is a wall only if its layer has `solid` = true");
    }
    return;
  }
  const std::optional<bool> solid = parts_.reader.flag(properties, "solid");
  if (!solid.value_or(true)) return;

  std::vector<Outline> outlines;
  const bool is_wholly_solid = solid.value_or(setting.solid);
  if (object.tile) {
    const Size source = parts_.library.pixels_of(*object.tile, *object.own).source.size();
    const Bounds drawn = drawn_part(*object.tile, source, bounds);
    outlines = shapes_of(*object.tile, source, drawn);
    if (outlines.empty() && is_wholly_solid) outlines = {outline_of_box(*object.own, drawn)};
  } else if (is_wholly_solid) {
    if (const auto outline = outline_of(object.shape(), object.size())) outlines = {*outline};
  }
  for (const Outline& outline : outlines) {
    parts_.solids.add_wall(outline.placed(object.degrees(), object.origin(setting)));
  }
}

void ObjectTable::finish(const std::vector<int>& canvas_layers, detail::MapHeader& header,
                         detail::MapDetails& details) {
  for (std::size_t index = 0; index < objects_.size(); ++index) {
    objects_[index].canvas_layer = static_cast<std::int16_t>(canvas_layers[details_[index].layer]);
    details_[index].properties = parts_.properties.placed(details_[index].properties);
  }
  // Old maps have no ids, and merged ones may repeat them.
  std::uint32_t highest = 0;
  for (const ObjectRecord& object : objects_) highest = std::max(highest, object.id);
  std::set<std::uint32_t> taken{0};
  for (ObjectRecord& object : objects_) {
    if (!taken.insert(object.id).second) object.id = ++highest;
  }
  std::vector<std::uint32_t> by_id(objects_.size());
  std::iota(by_id.begin(), by_id.end(), 0);
  std::ranges::sort(by_id, {}, [&](std::uint32_t index) { return objects_[index].id; });
  header.file = parts_.data.add_text(recipes_.map_file());
  header.objects = parts_.data.add(objects_);
  header.by_id = parts_.data.add(by_id);
  details.objects = parts_.data.add(details_);
}

}  // namespace kohaku::bake::tiled
