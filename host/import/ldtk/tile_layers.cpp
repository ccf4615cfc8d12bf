#include "import/ldtk/tile_layers.hpp"

#include "import/ldtk/planes.hpp"
#include "import/ldtk/values.hpp"

namespace kohaku::bake::ldtk {
namespace {

constexpr int largest_side = Image::largest_side;
constexpr int highest_id = 1 << 24;
constexpr std::size_t most_tiles = std::size_t{1} << 22U;
/// The bits of a global id, as Tiled has them.
constexpr std::uint32_t flipped_x = 1U << 31U;
constexpr std::uint32_t flipped_y = 1U << 30U;

int grid_of(const Node& layer) { return layer.at("__gridSize").integer(1, largest_side); }

/// Null if it has none. A program that writes projects may leave out LDtk's own note of the choice.
const Node* tileset_of(const Project& project, const Node& layer) {
  for (const char* field : {"__tilesetDefUid", "overrideTilesetUid"}) {
    if (const Node* uid = layer.find(field)) return project.find_tileset(uid);
  }
  const Node* definition = project.find_layer(layer.find("layerDefUid"));
  return definition != nullptr ? project.find_tileset(definition->find("tilesetDefUid")) : nullptr;
}

/// Gives a layer its cells. `gid_at(column, row)` is called by rows.
template <class GidAt>
void fill(LevelDraft& draft, Element& layer, const Rect& cells, int side, GidAt gid_at) {
  draft.cells.take(layer, cells.size());
  set_rect(layer, "", cells);
  set(layer, {{"kohaku:cell", side}});
  Element data{layer.source, layer.offset, "data"};
  for (int row = cells.y; row < cells.bottom(); ++row) {
    for (int column = cells.x; column < cells.right(); ++column) {
      data.content += std::to_string(gid_at(column, row)) + ',';
    }
  }
  layer.children.push_back(std::move(data));
}

/// A run of pixels along one axis of a tile.
struct Span {
  int source = 0;
  int target = 0;
  int length = 0;
};

/// What remains of a tile at `place`, once it is cut at the ends of its image and of the level.
Span visible_span(int source, int place, int side, bool flipped, int image_side, int level_side) {
  const int length = std::min(side, image_side - source);
  if (flipped) place += side - length;
  const int cut_before = std::max(-place, 0);
  const int cut_after = std::max(place + length - level_side, 0);
  return {source + (flipped ? cut_after : cut_before), place + cut_before,
          source < 0 ? 0 : length - cut_before - cut_after};
}

/// Works out where the editor draws each tile of a layer.
class TilePlacer {
 public:
  TilePlacer(LevelDraft& draft, const Node& layer, const Node& tileset,
             const tiled::BakedImage& image, double scale)
      : draft_(draft),
        tileset_(tileset),
        image_(image),
        scale_(scale),
        offset_(offset_of(layer)),
        grid_(grid_of(layer)),
        side_(tileset.at("tileGridSize").integer(1, largest_side)),
        cell_(std::clamp(static_cast<int>(grid_ * scale + 1e-6), 1, largest_side)) {
    const Node* definition = draft.resources.project().find_layer(layer.find("layerDefUid"));
    if (definition == nullptr) return;
    pivot_x_ = share_of(*definition, "tilePivotX", 0);
    pivot_y_ = share_of(*definition, "tilePivotY", 0);
  }

  [[nodiscard]] int cell() const { return cell_; }
  [[nodiscard]] Point origin() const { return {scaled(offset_.x), scaled(offset_.y)}; }

  /// Nothing if none of it shows.
  [[nodiscard]] std::optional<PlacedTile> place(const Node& tile, bool painted) const {
    const Point at = point_of(tile.at("px"));
    const Point source = point_of(tile.at("src"));
    const int flips = integer_of(tile, "f", 0, 0, 3);
    const bool flip_x = (flips & 1) != 0;
    const bool flip_y = (flips & 2) != 0;
    // For a painted tile the editor takes the horizontal pivot of the cell on both axes, and only a
    // painted tile has a pivot of its own. Authors place tiles by what they see, so this follows
    // it.
    const Span across =
        visible_span(source.x, offset_.x + at.x + shift(pivot_x_, painted ? pivot_x_ : 0, flip_x),
                     side_, flip_x, image_.picture.width(), draft_.level.area.width);
    const Span down = visible_span(
        source.y,
        offset_.y + at.y + shift(painted ? pivot_x_ : pivot_y_, painted ? pivot_y_ : 0, flip_y),
        side_, flip_y, image_.picture.height(), draft_.level.area.height);
    if (across.length <= 0 || down.length <= 0) return std::nullopt;

    const Rect pixels =
        Rect::between(scaled(across.target), scaled(down.target),
                      scaled(across.target + across.length), scaled(down.target + down.length))
            .moved(-origin().x, -origin().y);
    if (pixels.empty()) return std::nullopt;
    const auto nearest_cell = [&](int pixel) { return rounded(pixel * scale_ / cell_); };
    const Point cell{nearest_cell(at.x), nearest_cell(at.y)};
    const Piece piece{&image_,
                      {across.source, down.source, across.length, down.length},
                      pixels.moved(-cell.x * cell_, -cell.y * cell_),
                      {cell_, cell_},
                      &tileset_,
                      integer_of(tile, "t", 0, 0, highest_id)};
    return PlacedTile{
        {cell.y, cell.x},
        pixels,
        draft_.gid_of(piece, tile) | (flip_x ? flipped_x : 0) | (flip_y ? flipped_y : 0),
        share_of(tile, "a", 1),
        !Rect::of(piece.cell).contains(piece.target)};
  }

 private:
  [[nodiscard]] int scaled(int pixel) const { return rounded(pixel * scale_); }

  /// From a cell's side to its tile's. A flipped tile is mirrored about the cell's far side.
  [[nodiscard]] int shift(double cell_pivot, double tile_pivot, bool flipped) const {
    return rounded(cell_pivot * grid_ +
                   (flipped ? grid_ - (1 - tile_pivot) * side_ : -tile_pivot * side_));
  }

  LevelDraft& draft_;
  const Node& tileset_;
  const tiled::BakedImage& image_;
  double scale_;
  Point offset_;
  int grid_;
  int side_;  ///< Of the tileset's tiles.
  int cell_;  ///< Of the map's layer.
  double pivot_x_ = 0;
  double pivot_y_ = 0;
};

/// The values of an IntGrid layer by rows, where 0 is none.
std::vector<int> read_values(const Node& layer, const Rect& cells) {
  const auto count = static_cast<std::size_t>(cells.area());
  std::vector<int> values;
  if (!layer.has("intGridCsv")) layer.fail("this has no 'intGridCsv'; save it with LDtk 1.x");
  const auto fail_count = [&](const std::string& found) {
    layer.at("intGridCsv")
        .fail("expected " + std::to_string(count) + " values for " + std::to_string(cells.width) +
              " x " + std::to_string(cells.height) + " cells, found " + found);
  };
  each_item(layer, "intGridCsv", [&](const Node& value) {
    if (values.size() == count) fail_count("more");
    values.push_back(value.integer(0, highest_id));
  });
  if (!values.empty() && values.size() != count) fail_count(std::to_string(values.size()));
  return values;
}

struct ValueKind {
  std::string identifier;
  bool solid = false;
};

std::map<int, ValueKind> kinds_of_values(const Resources& resources, const Node& layer) {
  std::map<int, ValueKind> kinds;
  const Node* definition = resources.project().find_layer(layer.find("layerDefUid"));
  if (definition == nullptr) return kinds;
  std::set<int> solid_groups;
  for (const Node& group : list_of(*definition, "intGridValuesGroups")) {
    if (resources.is_solid(text_of(group, "identifier"))) {
      solid_groups.insert(group.at("uid").integer());
    }
  }
  const std::string prefix = text_of(layer, "__identifier") + ".";
  for (const Node& value : list_of(*definition, "intGridValues")) {
    const int number = value.at("value").integer();
    const std::string name = text_of(value, "identifier");
    kinds[number] = {name, resources.is_solid(name) ||
                               resources.is_solid(prefix + std::to_string(number)) ||
                               solid_groups.contains(integer_of(value, "groupUid"))};
  }
  return kinds;
}

}  // namespace

Parallax Parallax::of(const Node* layer_definition) {
  if (layer_definition == nullptr) return {};
  const auto factor = [&](const char* field) {
    const Node* given = layer_definition->find(field);
    return given != nullptr ? std::clamp(given->number(), -1.0, 1.0) : 0;
  };
  Parallax parallax{factor("parallaxFactorX"), factor("parallaxFactorY")};
  parallax.scaling =
      (parallax.x != 0 || parallax.y != 0) && layer_definition->flag("parallaxScaling", true);
  return parallax;
}

Element begin_layer(const Node& layer, const char* kind, const std::string& name, Point offset,
                    double opacity) {
  return element_at(layer, kind,
                    {{"name", name},
                     {"offsetx", offset.x},
                     {"offsety", offset.y},
                     {"opacity", opacity * share_of(layer, "__opacity", 1)},
                     {"visible", layer.flag("visible", true)}});
}

void add_tiles(LevelDraft& draft, const Node& layer, const Parallax& parallax) {
  constexpr double least_scale = 0.01;
  Resources& resources = draft.resources;
  const std::string& type = layer.at("__type").text();
  const bool painted = type == "Tiles";
  const Node* tileset = tileset_of(resources.project(), layer);
  if (tileset == nullptr) return;

  std::optional<TilePlacer> placer;
  std::vector<PlacedTile> tiles;
  each_item(layer, painted ? "gridTiles" : "autoLayerTiles", [&](const Node& tile) {
    if (!placer) {
      // Only an image that is used is looked for. A hidden layer can do without its own.
      const tiled::BakedImage* image = resources.image_of(tileset, layer.flag("visible", true));
      if (tileset->find("relPath") == nullptr && resources.is_first_time(*tileset)) {
        resources.import().warn(*tileset, "this tileset has no file, so its tiles are left out");
      }
      if (image == nullptr) return;
      placer.emplace(draft, layer, *tileset, *image,
                     parallax.scaling ? std::max(1 - parallax.x, least_scale) : 1);
    }
    if (tiles.size() == most_tiles) tile.fail("the layer is over the limit of 4 Mi tiles");
    if (const std::optional<PlacedTile> placed = placer->place(tile, painted)) {
      tiles.push_back(*placed);
    }
  });
  if (!placer) return;
  // The editor draws painted tiles by rows, whatever their order in the file.
  if (painted) std::ranges::stable_sort(tiles, {}, &PlacedTile::cell);

  Point origin = placer->origin();
  if (parallax.scaling) {
    origin.x += rounded(parallax.x * draft.level.area.width / 2);
    origin.y += rounded(parallax.y * draft.level.area.height / 2);
  }
  const std::string& identifier = layer.at("__identifier").text();
  const std::string name = type == "IntGrid" ? identifier + "/tiles" : identifier;
  for (const Plane& plane : planes_of(tiles, layer)) {
    Element element = begin_layer(layer, "layer", name, origin, plane.opacity);
    set(element, {{"parallaxx", 1 - parallax.x}, {"parallaxy", 1 - parallax.y}});
    if (painted && resources.is_solid(identifier)) {
      add_properties(element, {property_at(layer, "solid", "bool", "true")});
    }
    Rect used;
    for (const auto& [cell, gid] : plane.gids) used = used.joined({cell.second, cell.first, 1, 1});
    auto next = plane.gids.begin();
    fill(draft, element, used, placer->cell(), [&](int column, int row) {
      return next != plane.gids.end() && next->first == Cell(row, column) ? (next++)->second : 0;
    });
    draft.map.children.push_back(std::move(element));
  }
}

void add_values(LevelDraft& draft, const Node& layer) {
  const std::string& name = layer.at("__identifier").text();
  const Point offset = offset_of(layer);
  Element element =
      element_at(layer, "layer",
                 {{"name", name}, {"offsetx", offset.x}, {"offsety", offset.y}, {"visible", 0}});
  const Rect cells{0, 0, layer.at("__cWid").integer(0, farthest),
                   layer.at("__cHei").integer(0, farthest)};
  tiled::CellBudget().take(element, cells.size());
  const std::vector<int> values = read_values(layer, cells);
  if (values.empty()) return;

  // A layer "Collisions" with the values "wall" and "water" means that only the walls are solid.
  std::map<int, ValueKind> kinds = kinds_of_values(draft.resources, layer);
  const bool all_solid =
      draft.resources.is_solid(name) &&
      std::ranges::none_of(kinds, [](const auto& kind) { return kind.second.solid; });

  const int grid = grid_of(layer);
  std::map<int, std::uint32_t> gids{{0, 0}};
  auto next = values.begin();
  fill(draft, element, cells, grid, [&](int /*column*/, int /*row*/) {
    const int value = *next++;
    const auto [known, is_new] = gids.try_emplace(value);
    if (!is_new) return known->second;
    Element tile = element_at(layer, "tile", {{"type", kinds[value].identifier}});
    if (all_solid || kinds[value].solid) {
      add_properties(tile, {property_at(layer, "solid", "bool", "true")});
    }
    return known->second = draft.add_tileset(
               element_at(
                   layer, "tileset",
                   {{"name", name}, {"blank", 1}, {"tilewidth", grid}, {"tileheight", grid}}),
               std::move(tile), value);
  });
  draft.map.children.push_back(std::move(element));
}

}  // namespace kohaku::bake::ldtk
