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

  /// Those whose class and properties it has. A tile that is mere decoration passes on none.
  [[nodiscard]] std::vector<const Element*> owners() const {
    std::vector<const Element*> all;
    const Element* of_tile = tile ? tile->tileset->tile(tile->id) : nullptr;
    if (of_tile != nullptr &&
        (of_tile->find_class() != nullptr || of_tile->property("prefab") != nullptr)) {
      all.push_back(of_tile);
    }
    if (model != nullptr) all.push_back(model);
    all.push_back(own);
    return all;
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
  const Place low{size.x * (static_cast<double>(offset.x) / source.width -
                            static_cast<double>(halves_across) / 2),
                  size.y * (static_cast<double>(offset.y) / source.height -
                            static_cast<double>(halves_down) / 2)};
  return {low, low + size};
}

}  // namespace

void ObjectTable::add_layer(const Element& layer, const LayerSetting& setting,
                            const TilesetList& tilesets) {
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
  if (!objects.empty() && (setting.parallax.x != 1 || setting.parallax.y != 1)) {
    import_.warn(*layer.source, layer.offset,
                 "parallax is not supported on an object layer, and is left out");
  }
  for (const Instance& object : objects) add(object, setting);
}

ObjectTable::Instance ObjectTable::instantiate(const Element& object, const TilesetList& tilesets) {
  Instance instance{&object};
  const TilesetList* gids = &tilesets;
  if (const Attribute* path = object.find("template")) {
    const Element& document = library_.document(object, *path, "template");
    instance.model = document.child("object");
    if (instance.model == nullptr) document.fail("this template has no object");
    if (const Attribute* nested = instance.model->find("template")) {
      document.source->fail(
          nested->offset,
          "a template cannot refer to itself or to another template, but this refers to " +
              in_quotes(nested->value));
    }
    const auto [known, is_new] = template_tilesets_.try_emplace(&document);
    if (is_new) known->second = library_.tilesets_of(document);
    if (object.find("gid") == nullptr) gids = &known->second;
  }
  const Element& holder = instance.holder_of("gid");
  instance.tile =
      gids->resolve(static_cast<std::uint32_t>(holder.number("gid", 0, UINT32_MAX, 0)), holder);
  return instance;
}

void ObjectTable::add(const Instance& object, const LayerSetting& setting) {
  const Element& own = *object.own;
  const std::vector<const Element*> owners = object.owners();
  std::vector<Place> points = points_of(own);
  if (points.empty() && object.model != nullptr) points = points_of(*object.model);

  const Place size{std::max(object.length("width"), 0.0), std::max(object.length("height"), 0.0)};
  Bounds bounds = points.empty() ? Bounds{{}, size} : bounds_of(points);
  if (object.tile)
    bounds = tile_bounds(*object.tile, library_.pixels_of(*object.tile, own).source.size(), size);
  const double degrees = degrees_of(object.holder_of("rotation"));
  const Place origin = setting.offset + Place{pixels(own, "x"), pixels(own, "y")};
  const auto in_world = [&](Place place) { return to_fixed(origin + turned(place, degrees), own); };

  ObjectRecord record;
  record.id = static_cast<std::uint32_t>(own.integer("id", 0, INT32_MAX, 0));
  record.name = data_.add_text(object.holder_of("name").text("name"));
  record.center = in_world(bounds.center());
  record.size = to_fixed(bounds.size(), own);
  record.rotation = Angle::from_degrees(to_fixed({degrees, 0}, own).x);
  record.tint = setting.faded_tint(object.holder_of("opacity").number("opacity", 0, 1, 1));
  record.canvas_layer = static_cast<std::int16_t>(setting.canvas_layer.value_or(0));
  record.spawns = setting.spawn ? 1 : 0;
  if (setting.spawn) record.recipe = data_.add_text(properties_.recipe_of(owners));
  std::vector<Vec2> corners(points.size());
  std::ranges::transform(points, corners.begin(), in_world);
  record.points = data_.add(corners);

  // The tile of an object with a prefab only stands in for it in the editor.
  bool shows = setting.visible && object.holder_of("visible").flag("visible", true);
  for (const Element* owner : owners) {
    if (const Attribute* type = owner->find_class()) record.type = data_.add_text(type->value);
    if (shows && owner->child("text") != nullptr) {
      import_.warn(*own.source, own.offset, "the text of an object is not drawn");
    }
    shows = shows && owner->property("prefab") == nullptr;
  }
  if (shows && object.tile) record.tile = tiles_.index_of(*object.tile, own);
  objects_.push_back(record);
}

void ObjectTable::finish(detail::MapHeader& header) {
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
  header.file = data_.add_text(properties_.map_file());
  header.objects = data_.add(objects_);
  header.by_id = data_.add(by_id);
}

}  // namespace kohaku::bake::tiled
