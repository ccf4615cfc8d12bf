#include "import/ldtk/level.hpp"

#include "import/ldtk/entities.hpp"
#include "import/ldtk/fields.hpp"
#include "import/ldtk/tile_layers.hpp"
#include "import/ldtk/values.hpp"

namespace kohaku::bake::ldtk {
namespace {

constexpr int usual_grid = 16;

/// Along one axis: which of the background's pixels show, and where.
struct Stretch {
  int source = 0;
  int source_length = 0;
  int target = 0;
  int target_length = 0;
};

/// A pixel that is partly in the level is kept whole, so that the rest lies exactly in place.
Stretch stretch_of(int image_side, int level_side, double scale, double pivot) {
  constexpr double rounding_error = 1e-6;
  const double shown = std::min<double>(image_side, level_side / scale);
  const double hidden = pivot * (image_side - shown);
  const double start = std::floor(pivot * (level_side - shown * scale) + rounding_error);
  // At its own size the image is not resampled, so it keeps to whole pixels.
  const double cut = scale == 1 ? std::floor(hidden + 0.5) : hidden;
  const int first = static_cast<int>(cut + rounding_error);
  const int end =
      std::clamp(static_cast<int>(std::ceil(cut + shown - rounding_error)), first + 1, image_side);
  const int target = rounded(start + (first - cut) * scale);
  return {first, end - first, target, std::max(rounded(start + (end - cut) * scale) - target, 1)};
}

void add_background(LevelDraft& draft, const Node& level) {
  const Node* path = level.find("bgRelPath");
  const tiled::BakedImage* image =
      path != nullptr ? draft.resources.image_at(*path, false) : nullptr;
  if (image == nullptr) return;
  enum Mode : std::uint8_t { unscaled, contain, cover, stretch, repeat };
  const Node* given = level.find("bgPos");
  const std::size_t mode =
      given != nullptr ? given->one_of({"Unscaled", "Contain", "Cover", "CoverDirty", "Repeat"})
                       : std::size_t{unscaled};
  const Size own = image->picture.size();
  const Size room = draft.level.area.size();
  double scale_x = static_cast<double>(room.width) / own.width;
  double scale_y = static_cast<double>(room.height) / own.height;
  if (mode == contain) scale_x = scale_y = std::min(scale_x, scale_y);
  if (mode == cover) scale_x = scale_y = std::max(scale_x, scale_y);
  if (mode == unscaled || mode == repeat) scale_x = scale_y = 1;
  const Stretch x = stretch_of(own.width, room.width, scale_x, share_of(level, "bgPivotX", 0.5));
  const Stretch y = stretch_of(own.height, room.height, scale_y, share_of(level, "bgPivotY", 0.5));

  Element layer = element_at(*path, "imagelayer",
                             {{"name", "background image"},
                              {"offsetx", x.target},
                              {"offsety", y.target},
                              {"repeatx", mode == repeat},
                              {"repeaty", mode == repeat}});
  set_rect(layer, "kohaku:source", {x.source, y.source, x.source_length, y.source_length});
  set_rect(layer, "kohaku:target", {0, 0, x.target_length, y.target_length});
  layer.children.push_back(image_element(*image, *path));
  draft.map.children.push_back(std::move(layer));
}

/// That of the topmost IntGrid, which most games move on, or else of the topmost layer of tiles.
int main_grid(const std::vector<Node>& layers, int if_none) {
  int grid = if_none;
  bool of_values = false;
  for (const Node& layer : layers) {
    const std::string& type = layer.at("__type").text();
    if (type == "Entities" || (of_values && type != "IntGrid")) continue;
    of_values = type == "IntGrid";
    grid = layer.at("__gridSize").integer(1, Image::largest_side);
  }
  return grid;
}

Element translate(Resources& resources, const Level& level, const Node& content, bool flat) {
  const Project& project = resources.project();
  if (content.fields().find("layerInstances") == nullptr) content.fail("this level has no layers");
  const std::vector<Node> layers = read_layers(content);
  const int default_grid =
      integer_of(project.root(), "defaultGridSize", usual_grid, 1, Image::largest_side);
  const int grid = main_grid(layers, default_grid);
  const Size size = level.area.size();

  LevelDraft draft(resources, level, content);
  set(draft.map, {{"width", std::max(size.width / grid, 1)},
                  {"height", std::max(size.height / grid, 1)},
                  {"tilewidth", grid},
                  {"tileheight", grid},
                  {"parallaxoriginx", size.width / 2.0},
                  {"parallaxoriginy", size.height / 2.0},
                  {"backgroundcolor", text_of(content, "__bgColor")}});
  set_rect(draft.map, "kohaku:bounds", Rect::of(size));
  std::vector<Element> properties = properties_of(draft, content, {default_grid});
  if (const int depth = integer_of(content, "worldDepth"); depth != 0) {
    properties.push_back(property_at(content, "world_depth", "int", std::to_string(depth)));
  }
  add_properties(draft.map, std::move(properties));

  add_background(draft, content);
  for (const Node& layer : layers) {
    enum Type : std::uint8_t { entities, int_grid };
    const std::size_t type =
        layer.at("__type").one_of({"Entities", "IntGrid", "Tiles", "AutoLayer"});
    if (type == entities) {
      add_entities(draft, layer);
      continue;
    }
    add_tiles(draft, layer,
              flat ? Parallax() : Parallax::of(project.find_layer(layer.find("layerDefUid"))));
    if (type == int_grid) add_values(draft, layer);
  }
  return std::move(draft.map);
}

}  // namespace

Element map_of(Resources& resources, const Level& level, bool flat) {
  const Node& outline = *level.outline;
  const Node* path = outline.find("externalRelPath");
  if (path == nullptr || outline.find("layerInstances") != nullptr) {
    return translate(resources, level, outline, flat);
  }
  Import& import = resources.import();
  return translate(resources, level, read_outline(import.read(import.resolve(*path))), flat);
}

}  // namespace kohaku::bake::ldtk
