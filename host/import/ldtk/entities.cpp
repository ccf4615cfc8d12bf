#include "import/ldtk/entities.hpp"

#include "import/ldtk/fields.hpp"
#include "import/ldtk/tile_layers.hpp"
#include "import/ldtk/values.hpp"

namespace kohaku::bake::ldtk {
namespace {

constexpr std::size_t most_entities = 65536;

/// How a tile is fitted to its entity.
enum class Fit : std::uint8_t { inside, cover, stretch, cropped, uncropped, repeat, nine_slice };

Fit fit_of(const Node* definition) {
  const Node* mode = definition != nullptr ? definition->find("tileRenderMode") : nullptr;
  if (mode == nullptr) return Fit::inside;
  if (mode->text() == "Crop") return Fit::cover;  // Its name in early versions.
  return static_cast<Fit>(mode->one_of({"FitInside", "Cover", "Stretch", "FullSizeCropped",
                                        "FullSizeUncropped", "Repeat", "NineSlice"}));
}

struct Pivot {
  double x = 0;
  double y = 0;

  /// Where a rectangle of that size lies when its pivot is on that of `outer`.
  [[nodiscard]] Rect align(Size size, const Rect& outer) const {
    return {outer.x + rounded((outer.width - size.width) * x),
            outer.y + rounded((outer.height - size.height) * y), size.width, size.height};
  }
};

/// Which of a tile's `side` pixels shows at `index` of `length`, when its borders keep their size
/// and what lies between them repeats.
int repeated(int index, int length, int side, int before, int after) {
  if (index < before) return std::min(index, side - 1);
  if (length - index <= after) return std::max(side - (length - index), 0);
  return std::min(before + (index - before) % std::max(side - before - after, 1), side - 1);
}

/// An object shows one tile, so a repeating one is drawn out into an image of the entity's size.
/// `borders` are the top, right, bottom and left ones.
void draw_out(Piece& piece, const std::array<int, 4>& borders, Resources& resources,
              const Node& entity) {
  const Rect source = piece.source;
  const Size size = piece.cell;
  std::string name = resources.import().name() + "/" + piece.image->name;
  for (const int number : {source.x, source.y, source.width, source.height, borders[0], borders[1],
                           borders[2], borders[3], size.width, size.height}) {
    name += " " + std::to_string(number);
  }
  const tiled::BakedImage* made = resources.images().find(name);
  if (made == nullptr) {
    resources.take_pixels(entity, size);
    host::Picture picture(size);
    for (int y = 0; y < size.height; ++y) {
      const int row = source.y + repeated(y, size.height, source.height, borders[0], borders[2]);
      for (int x = 0; x < size.width; ++x) {
        picture.at(x, y) = piece.image->picture.at(
            source.x + repeated(x, size.width, source.width, borders[3], borders[1]), row);
      }
    }
    made = &resources.images().add(name, std::move(picture), resources.import().source().path());
  }
  piece.image = made;
  piece.source = Rect::of(size);
}

/// The entity's tile as the editor shows it, if it has one with an image.
std::optional<Piece> look_of(Resources& resources, const Node& entity, const Node* definition,
                             Size size, Pivot pivot) {
  const Node* tile = entity.find("__tile");
  if (tile == nullptr || size.empty()) return std::nullopt;
  const tiled::BakedImage* image =
      resources.image_of(resources.project().find_tileset(tile->find("tilesetUid")), false);
  if (image == nullptr) return std::nullopt;
  const Rect source = tile_rect_of(*tile).intersection(Rect::of(image->picture.size()));
  if (source.empty()) return std::nullopt;

  const Rect box = Rect::of(size);
  Piece piece{image, source, box, size};
  if (source.size() == size) return piece;
  const double across = static_cast<double>(size.width) / source.width;
  const double down = static_cast<double>(size.height) / source.height;
  const auto times = [](Size whole, double factor) {
    return Size{std::max(rounded(whole.width * factor), 1),
                std::max(rounded(whole.height * factor), 1)};
  };
  switch (fit_of(definition)) {
    case Fit::stretch: break;
    case Fit::inside:
      piece.target = pivot.align(times(source.size(), std::min(across, down)), box);
      break;
    case Fit::cover:
      piece.source = pivot.align(times(size, 1 / std::max(across, down)), source);
      break;
    case Fit::cropped:
      piece.source = pivot.align(Rect::of(source.size()).intersection(box).size(), source);
      piece.target = pivot.align(piece.source.size(), box);
      break;
    case Fit::uncropped: piece.target = pivot.align(source.size(), box); break;
    case Fit::repeat: draw_out(piece, {}, resources, entity); break;
    case Fit::nine_slice: {
      std::array<int, 4> borders{};
      const std::span<const Node> given = list_of(*definition, "nineSliceBorders");
      for (std::size_t i = 0; i < std::min(given.size(), borders.size()); ++i) {
        borders[i] = given[i].integer(0, farthest);
      }
      draw_out(piece, borders, resources, entity);
    }
  }
  return piece;
}

Element object_of(LevelDraft& draft, const Node& entity, const PointGrid& grid) {
  const std::string& identifier = entity.at("__identifier").text();
  const Node* definition = draft.resources.project().find_entity(entity.find("defUid"));
  const auto side = [&](const char* field) {
    return integer_of(entity, field, definition ? integer_of(*definition, field) : 0, 0);
  };
  const Size size{side("width"), side("height")};
  Pivot pivot;
  if (const Node* given = entity.find("__pivot")) {
    const auto share = [&](std::size_t axis) {
      return std::clamp(given->list(2)[axis].number(), -1000.0, 1000.0);
    };
    pivot = {share(0), share(1)};
  }
  const Point at = point_of(entity.at("px"));
  Element object = element_at(entity, "object",
                              {{"name", identifier},
                               {"type", identifier},
                               {"x", at.x - pivot.x * size.width},
                               {"y", at.y - pivot.y * size.height},
                               {"width", size.width},
                               {"height", size.height}});
  if (const Node* iid = entity.find("iid")) set(object, {{"id", object_id_of(iid->text())}});
  if (const auto look = look_of(draft.resources, entity, definition, size, pivot)) {
    set(object, {{"gid", draft.gid_of(*look, entity)},
                 {"opacity", definition ? share_of(*definition, "tileOpacity", 1) : 1}});
  }

  // The tags come first, so that a field of that name takes their place.
  std::vector<Element> properties = properties_of(draft, entity, grid);
  if (const std::span<const Node> tags = list_of(entity, "__tags"); !tags.empty()) {
    Element list = element_at(tags.front(), "property", {{"name", "tags"}, {"type", "list"}});
    for (const Node& tag : tags) {
      list.children.push_back(element_at(tag, "item", {{"type", "string"}, {"value", tag.text()}}));
    }
    properties.insert(properties.begin(), std::move(list));
  }
  add_properties(object, std::move(properties));
  return object;
}

}  // namespace

void add_entities(LevelDraft& draft, const Node& layer) {
  const std::string& name = layer.at("__identifier").text();
  const PointGrid grid{layer.at("__gridSize").integer(1, farthest), offset_of(layer)};
  Element group = begin_layer(layer, "objectgroup", name, grid.origin, 1);
  const Parallax parallax =
      Parallax::of(draft.resources.project().find_layer(layer.find("layerDefUid")));
  set(group,
      {{"draworder", "index"}, {"parallaxx", 1 - parallax.x}, {"parallaxy", 1 - parallax.y}});
  each_item(layer, "entityInstances", [&](const Node& entity) {
    if (group.children.size() == most_entities) {
      entity.fail("the level is over the limit of 65536 entities");
    }
    group.children.push_back(object_of(draft, entity, grid));
  });
  if (draft.resources.is_solid(name)) {
    add_properties(group, {property_at(layer, "solid", "bool", "true")});
  }
  draft.map.children.push_back(std::move(group));
}

}  // namespace kohaku::bake::ldtk
