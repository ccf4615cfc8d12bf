// Flattens a map's groups into layers, and puts the asset together.
#include "import/tiled/map.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "import/tiled/cells.hpp"
#include "import/tiled/objects.hpp"

namespace kohaku::bake::tiled {

using detail::LayerRecord;
using detail::TileRecord;

namespace {

constexpr std::size_t most_layers = 1024;
/// An infinite map's bounds are made of aligned blocks of this many tiles a side.
constexpr int block_side = 16;

Rect aligned_to_blocks(const Rect& cells) {
  const auto down = [](int value) { return value & -block_side; };
  return Rect::between(down(cells.x), down(cells.y), -down(-cells.right()), -down(-cells.bottom()));
}

/// Calls `visit(block, cell, gid)` for each cell that is not blank.
template <class Visit>
void each_painted(const std::vector<Block>& blocks, Visit visit) {
  for (const Block& block : blocks) {
    const std::uint32_t* gid = block.gids.data();
    for (int y = block.cells.y; y < block.cells.bottom(); ++y) {
      for (int x = block.cells.x; x < block.cells.right(); ++x, ++gid) {
        if (*gid != 0) visit(block, Point{x, y}, *gid);
      }
    }
  }
}

void set_flag(LayerRecord& layer, LayerRecord::Flag flag, bool wanted = true) {
  if (wanted) layer.flags |= flag;
}

class MapBaker {
 public:
  MapBaker(Import& import, const Element& map, ImageStore& images)
      : map_(map),
        cell_{map.integer("tilewidth", 1, Image::largest_side, {}),
              map.integer("tileheight", 1, Image::largest_side, {})},
        parts_(import, images),
        tiles_(parts_, cell_),
        objects_(parts_, tiles_) {}

  void ignore_project() { parts_.reader.ignore_project(); }

  std::string bake() {
    if (!map_.flag("infinite", false)) {
      size_ = {map_.integer("width", 1, farthest, {}), map_.integer("height", 1, farthest, {})};
      extent_ = Rect::of(size_);
      static_cast<void>(in_pixels(extent_, cell_, map_));
    }
    order_ = map_.one_of("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    tilesets_ = parts_.library.tilesets_of(map_);
    add_layers(map_, {});
    tiles_.set_cell(cell_);
    tiles_.add_kept(tilesets_);
    const std::vector<int> canvas_layers = stack();
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      layers_[i].canvas_layer = static_cast<std::int16_t>(canvas_layers[layer_indices_[i]]);
    }

    const std::optional<Rect> given = map_.rect("kohaku:bounds");
    const Box bounds = given ? in_pixels(*given, {1, 1}, map_)
                             : in_pixels(extent_.empty() ? Rect{0, 0, 1, 1} : extent_, cell_, map_);
    detail::MapHeader header{
        .layers = data_.add(layers_),
        .frames = data_.add(tiles_.frames()),
        .top_left = bounds.min,
        .bottom_right = bounds.max,
        .parallax_origin =
            to_fixed({pixels(map_, "parallaxoriginx"), pixels(map_, "parallaxoriginy")}, map_),
        .offsets = shortened(offsets_, map_),
        .tile_width = static_cast<std::uint16_t>(cell_.width),
        .tile_height = static_cast<std::uint16_t>(cell_.height)};
    detail::MapDetails details = finish_details();
    objects_.finish(canvas_layers, header, details);
    // `MapHeader::details_table` says why they are found this way.
    std::vector<TileRecord> tiles = tiles_.tiles();
    const detail::MapTable<detail::MapDetails> place = data_.add(std::vector{details});
    tiles.front().type = {place.offset, place.count};
    header.tiles = data_.add(tiles);
    return data_.finish(header);
  }

 private:
  /// A layer of any kind, or a group.
  struct Layer {
    detail::LayerDetails details;
    std::optional<int> canvas_layer;   ///< If its author chose one.
    std::optional<Content> content{};  ///< None if it shows nothing.
  };

  /// The canvas layer of each. It also notes those of the sprites.
  std::vector<int> stack() {
    std::vector<Content> contents;
    std::vector<std::size_t> stacked;
    std::size_t chosen = SIZE_MAX;
    std::vector<int> canvas_layers;
    for (const Layer& layer : all_layers_) {
      const bool is_chosen = layer.canvas_layer == 0 && layer.content > Content::tiles;
      if (is_chosen) chosen = std::min(chosen, contents.size());
      if (layer.content && (!layer.canvas_layer || chosen == contents.size())) {
        contents.push_back(*layer.content);
        stacked.push_back(canvas_layers.size());
      }
      canvas_layers.push_back(layer.canvas_layer.value_or(0));
    }
    for (std::size_t i = 0; const int canvas_layer : stack_layers(contents, chosen)) {
      all_layers_[stacked[i]].details.sprite_layer = canvas_layer;
      canvas_layers[stacked[i++]] = canvas_layer;
    }
    return canvas_layers;
  }

  /// All but the objects'.
  detail::MapDetails finish_details() {
    PropertyTable& properties = parts_.properties;
    const detail::PropertyTable own = properties.add(parts_.reader.of(map_));
    detail::MapDetails details{
        .type = data_.add_text(class_of(map_)),
        .all_properties = properties.finish(),
        .tiles = tiles_.finish_details(),
        .walls = parts_.solids.finish(),
        .background = parse_color(map_.text("backgroundcolor")).value_or(Color::clear())};
    details.properties = properties.placed(own);
    tiles_.finish_names(details, map_);
    std::vector<detail::LayerDetails> layers;
    for (const Layer& layer : all_layers_) {
      layers.emplace_back(layer.details).properties = properties.placed(layer.details.properties);
    }
    details.layers = data_.add(layers);
    return details;
  }

  [[nodiscard]] static Box in_pixels(const Rect& cells, Size cell, const Element& user) {
    const auto corner = [&](double x, double y) {
      return to_fixed({x * cell.width, y * cell.height}, user);
    };
    return {corner(cells.x, cells.y), corner(cells.right(), cells.bottom())};
  }

  void add_layers(const Element& group, const LayerSetting& around) {
    for (const Element& layer : group.children) {
      const std::string& kind = layer.name;
      if (kind != "group" && kind != "layer" && kind != "imagelayer" && kind != "objectgroup")
        continue;
      const PropertyList properties = parts_.reader.of(layer);
      const LayerSetting setting = around.within(layer, properties, parts_.reader, parts_.import);
      const auto index = static_cast<std::uint32_t>(all_layers_.size());
      all_layers_.push_back({{.name = data_.add_text(layer.text("name")),
                              .type = data_.add_text(class_of(layer)),
                              .properties = parts_.properties.add(properties),
                              .parallax = to_fixed(setting.parallax, layer)},
                             setting.canvas_layer});
      if (kind == "group") {
        add_layers(layer, setting);
        continue;
      }
      if (++layer_count_ > most_layers) {
        layer.fail("the map is over the limit of " + std::to_string(most_layers) + " layers");
      }
      const Vec2 offset = to_fixed(setting.offset, layer);
      offsets_ = Rect::between(std::min(offsets_.x, offset.x.floor()),
                               std::min(offsets_.y, offset.y.floor()),
                               std::max(offsets_.right(), offset.x.ceil()),
                               std::max(offsets_.bottom(), offset.y.ceil()));
      if (kind == "layer") add_tile_layer(layer, setting);
      if (kind == "imagelayer") add_image_layer(layer, setting);
      if (kind == "objectgroup") {
        const Content content = objects_.add_layer(layer, index, setting, tilesets_);
        if (setting.visible) all_layers_.back().content = content;
      }
    }
  }

  LayerRecord begin_layer(const Element& layer, const LayerSetting& setting, Size cell) {
    const Vec2 offset = to_fixed(setting.offset, layer);
    LayerRecord record{.name = data_.add_text(layer.text("name")),
                       .x = offset.x.round(),
                       .y = offset.y.round(),
                       .parallax = to_fixed(setting.parallax, layer),
                       .tint = setting.faded_tint(),
                       .cell_width = static_cast<std::uint16_t>(cell.width),
                       .cell_height = static_cast<std::uint16_t>(cell.height)};
    set_flag(record, LayerRecord::visible, setting.visible && record.tint.a != 0);
    return record;
  }

  void add_image_layer(const Element& layer, const LayerSetting& setting) {
    const Element* given = layer.child("image");
    if (given == nullptr || (given->text("source").empty() && given->child("data") == nullptr &&
                             given->find("kohaku:stored") == nullptr))
      return;
    const std::string file = given->text("source");
    if (!setting.visible && !file.empty() && !parts_.import.find(file, *given->source)) {
      parts_.import.warn(
          *given->source, given->offset,
          "this hidden layer is left out, since there is no file " + in_quotes(file));
      return;
    }
    const BakedImage& image = parts_.library.image(*given);
    const std::uint16_t tile = tiles_.add_picture(image, layer);
    LayerRecord record = begin_layer(layer, setting, tiles_.tiles()[tile].target.rect().size());
    record.columns = record.rows = 1;
    set_flag(record, LayerRecord::picture);
    set_flag(record, LayerRecord::repeat_x, layer.flag("repeatx", false));
    set_flag(record, LayerRecord::repeat_y, layer.flag("repeaty", false));
    end_layer(layer, record, {tile});
  }

  /// Only the rectangle that holds its tiles is kept.
  void add_tile_layer(const Element& layer, const LayerSetting& setting) {
    const Element* data = layer.child("data");
    if (data == nullptr) {
      parts_.import.warn(*layer.source, layer.offset,
                         "this tile layer has no data, so it is empty");
      return;
    }
    const std::vector<Block> blocks = read_blocks(layer, *data, size_, read_cells_);
    Rect used;
    each_painted(blocks, [&](const Block&, Point cell, std::uint32_t) {
      used = used.joined({cell.x, cell.y, 1, 1});
    });
    if (used.empty() && !setting.keep) return;
    if (size_.empty() && !used.empty()) extent_ = extent_.joined(aligned_to_blocks(used));
    if (used.empty()) used = {0, 0, 1, 1};
    const int own_side = layer.integer("kohaku:cell", 0, Image::largest_side, 0);
    const Size cell_size = own_side != 0 ? Size{own_side, own_side} : cell_;
    tiles_.set_cell(cell_size);
    const Vec2 corner = in_pixels(used, cell_size, layer).min;
    kept_cells_.take(layer, used.size());

    std::vector<std::uint16_t> cells(static_cast<std::size_t>(used.area()));
    each_painted(blocks, [&](const Block& block, Point cell, std::uint32_t gid) {
      const auto [known, is_new] = index_of_gid_.try_emplace(gid);
      if (const auto tile = is_new ? tilesets_.resolve(gid, *block.element) : std::nullopt) {
        known->second = tiles_.index_of(*tile, *block.element);
      }
      const int index = (cell.y - used.y) * used.width + cell.x - used.x;
      cells[static_cast<std::size_t>(index)] = known->second;
    });

    LayerRecord record = begin_layer(layer, setting, cell_size);
    record.x += corner.x.floor();
    record.y += corner.y.floor();
    record.columns = static_cast<std::uint16_t>(used.width);
    record.rows = static_cast<std::uint16_t>(used.height);
    set_flag(record, LayerRecord::upwards, order_ % 2 == 1);
    set_flag(record, LayerRecord::leftwards, order_ / 2 == 1);
    set_flag(record, LayerRecord::all_solid, setting.solid);
    set_flag(record, LayerRecord::some_solid, setting.solid);
    set_flag(record, LayerRecord::all_one_way, setting.one_way);
    set_flag(record, LayerRecord::all_ladders, setting.ladder);
    set_flag(record, LayerRecord::some_footholds, setting.one_way || setting.ladder);
    end_layer(layer, record, cells, setting.keep);
  }

  /// Notes what its tiles have in common, and stores the cells.
  void end_layer(const Element& layer, LayerRecord& record, const std::vector<std::uint16_t>& cells,
                 bool is_kept = false) {
    std::vector<bool> is_used(tiles_.tiles().size());
    for (const std::uint16_t index : cells) is_used[index] = true;
    const Rect cell{0, 0, record.cell_width, record.cell_height};
    Rect reach = cell;
    bool opaque = record.tint.a == UINT8_MAX && !is_used[0];
    bool shows = is_kept;
    for (std::size_t index = 1; index < is_used.size(); ++index) {
      if (!is_used[index]) continue;
      const TileRecord& tile = tiles_.tiles()[index];
      reach = reach.joined(tile.target.rect()).joined(tiles_.solid_reach(index));
      shows = shows || tile.image || tile.frame_count > 0;
      opaque = opaque && tile.target.rect() == cell && tiles_.is_opaque(tile);
      set_flag(record, LayerRecord::animated, tile.frame_count > 1);
      set_flag(record, LayerRecord::some_solid, !tiles_.solid_reach(index).empty());
      set_flag(record, LayerRecord::some_footholds,
               (tile.flags & (TileRecord::one_way | TileRecord::ladder)) != 0);
    }
    if (!shows) record.flags &= static_cast<std::uint16_t>(~LayerRecord::visible);
    if (record.is(LayerRecord::visible)) all_layers_.back().content = Content::tiles;
    record.reach = shortened(reach, layer);
    set_flag(record, LayerRecord::opaque, opaque && reach == cell);

    if (std::ranges::max(cells) > UINT8_MAX) {
      set_flag(record, LayerRecord::wide_cells);
      const detail::MapTable<std::uint16_t> table = data_.add(cells);
      record.cells = {table.offset, table.count * 2};
    } else {
      record.cells = data_.add(std::vector<std::uint8_t>(cells.begin(), cells.end()));
    }
    layers_.push_back(record);
    layer_indices_.push_back(all_layers_.size() - 1);
  }

  const Element& map_;
  Size cell_;
  MapParts parts_;
  MapData& data_ = parts_.data;
  TileTable tiles_;
  ObjectTable objects_;

  Size size_;  ///< Empty for an infinite map.
  std::size_t order_ = 0;
  TilesetList tilesets_;
  std::unordered_map<std::uint32_t, std::uint16_t> index_of_gid_;
  CellBudget read_cells_;
  CellBudget kept_cells_;

  std::vector<Layer> all_layers_;
  std::vector<LayerRecord> layers_;         ///< Those that have cells.
  std::vector<std::size_t> layer_indices_;  ///< Of those, in `all_layers_`.
  std::size_t layer_count_ = 0;
  Rect extent_;
  Rect offsets_;
};

}  // namespace

void check_orientation(const Element& map) {
  static_cast<void>(map.one_of("orientation", {"orthogonal"}));
}

std::string bake_map(Import& import, const Element& map) {
  check_orientation(map);
  ImageStore images(import);
  return MapBaker(import, map, images).bake();
}

std::string bake_foreign_map(Import& import, const Element& map, ImageStore& images) {
  MapBaker baker(import, map, images);
  baker.ignore_project();
  return baker.bake();
}

}  // namespace kohaku::bake::tiled
