// Flattens a map's groups into layers, and puts the asset together.
#include "import/tiled/map.hpp"

#include <algorithm>
#include <cmath>
#include <kohaku/tilemap/level.hpp>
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
  MapBaker(Import& import, const Element& map)
      : import_(import),
        map_(map),
        cell_{map.integer("tilewidth", 1, Image::largest_side, {}),
              map.integer("tileheight", 1, Image::largest_side, {})},
        library_(import),
        data_(import.source()),
        tiles_(import, library_, data_, cell_),
        objects_(import, library_, tiles_, data_) {}

  std::string bake() {
    if (!map_.flag("infinite", false)) {
      size_ = {map_.integer("width", 1, farthest, {}), map_.integer("height", 1, farthest, {})};
      extent_ = Rect::of(size_);
      static_cast<void>(in_pixels(extent_, map_));
    }
    order_ = map_.one_of("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    tilesets_ = library_.tilesets_of(map_);
    add_layers(map_, {});

    const Box bounds = in_pixels(extent_.empty() ? Rect{0, 0, 1, 1} : extent_, map_);
    detail::MapHeader header{
        .layers = data_.add(layers_),
        .tiles = data_.add(tiles_.tiles()),
        .frames = data_.add(tiles_.frames()),
        .top_left = bounds.min,
        .bottom_right = bounds.max,
        .parallax_origin =
            to_fixed({pixels(map_, "parallaxoriginx"), pixels(map_, "parallaxoriginy")}, map_),
        .offsets = shortened(offsets_, map_),
        .tile_width = static_cast<std::uint16_t>(cell_.width),
        .tile_height = static_cast<std::uint16_t>(cell_.height)};
    objects_.finish(header);
    return data_.finish(header);
  }

 private:
  [[nodiscard]] Box in_pixels(const Rect& cells, const Element& user) const {
    const auto corner = [&](double x, double y) {
      return to_fixed({x * cell_.width, y * cell_.height}, user);
    };
    return {corner(cells.x, cells.y), corner(cells.right(), cells.bottom())};
  }

  void add_layers(const Element& group, const LayerSetting& around) {
    for (const Element& layer : group.children) {
      const std::string& kind = layer.name;
      if (kind != "group" && kind != "layer" && kind != "imagelayer" && kind != "objectgroup")
        continue;
      const LayerSetting setting = around.within(layer, import_);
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
        objects_.add_layer(layer, setting, tilesets_);
        above_objects_ = above_objects_ || setting.visible;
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
                       .cell_height = static_cast<std::uint16_t>(cell.height),
                       .canvas_layer = static_cast<std::int16_t>(setting.canvas_layer.value_or(
                           above_objects_ ? Level::layer_above : Level::layer_below))};
    set_flag(record, LayerRecord::visible, setting.visible && record.tint.a != 0);
    return record;
  }

  void add_image_layer(const Element& layer, const LayerSetting& setting) {
    const Element* given = layer.child("image");
    if (given == nullptr || (given->text("source").empty() && given->child("data") == nullptr))
      return;
    const BakedImage& image = library_.image(*given);
    LayerRecord record = begin_layer(layer, setting, image.picture.size());
    record.columns = record.rows = 1;
    set_flag(record, LayerRecord::picture);
    set_flag(record, LayerRecord::repeat_x, layer.flag("repeatx", false));
    set_flag(record, LayerRecord::repeat_y, layer.flag("repeaty", false));
    end_layer(layer, record, {tiles_.add_picture(image, layer)});
  }

  /// Only the rectangle that holds its tiles is kept.
  void add_tile_layer(const Element& layer, const LayerSetting& setting) {
    const std::vector<Block> blocks = read_blocks(layer, size_, read_cells_);
    Rect used;
    each_painted(blocks, [&](const Block&, Point cell, std::uint32_t) {
      used = used.joined({cell.x, cell.y, 1, 1});
    });
    if (used.empty()) return;
    const Vec2 corner = in_pixels(used, layer).min;
    kept_cells_.take(layer, used.size());
    if (size_.empty()) extent_ = extent_.joined(aligned_to_blocks(used));

    std::vector<std::uint16_t> cells(static_cast<std::size_t>(used.area()));
    each_painted(blocks, [&](const Block& block, Point cell, std::uint32_t gid) {
      const auto [known, is_new] = index_of_gid_.try_emplace(gid);
      if (const auto tile = is_new ? tilesets_.resolve(gid, *block.element) : std::nullopt) {
        known->second = tiles_.index_of(*tile, *block.element);
      }
      const int index = (cell.y - used.y) * used.width + cell.x - used.x;
      cells[static_cast<std::size_t>(index)] = known->second;
    });

    LayerRecord record = begin_layer(layer, setting, cell_);
    record.x += corner.x.floor();
    record.y += corner.y.floor();
    record.columns = static_cast<std::uint16_t>(used.width);
    record.rows = static_cast<std::uint16_t>(used.height);
    set_flag(record, LayerRecord::upwards, order_ % 2 == 1);
    set_flag(record, LayerRecord::leftwards, order_ / 2 == 1);
    set_flag(record, LayerRecord::all_solid, setting.solid);
    set_flag(record, LayerRecord::some_solid, setting.solid);
    end_layer(layer, record, cells);
  }

  /// Notes what its tiles have in common, and stores the cells.
  void end_layer(const Element& layer, LayerRecord& record,
                 const std::vector<std::uint16_t>& cells) {
    std::vector<bool> is_used(tiles_.tiles().size());
    for (const std::uint16_t index : cells) is_used[index] = true;
    const Rect cell{0, 0, record.cell_width, record.cell_height};
    Rect reach = cell;
    bool opaque = record.tint.a == UINT8_MAX && !is_used[0];
    for (std::size_t index = 1; index < is_used.size(); ++index) {
      if (!is_used[index]) continue;
      const TileRecord& tile = tiles_.tiles()[index];
      reach = reach.joined(tile.target.rect()).joined(tile.solid.rect());
      opaque = opaque && tile.target.rect() == cell && tiles_.is_opaque(tile);
      set_flag(record, LayerRecord::animated, tile.frame_count > 1);
      set_flag(record, LayerRecord::some_solid,
               !tile.solid.rect().empty() && !record.is(LayerRecord::picture));
    }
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
  }

  Import& import_;
  const Element& map_;
  Size cell_;
  Library library_;
  MapData data_;
  TileTable tiles_;
  ObjectTable objects_;

  Size size_;  ///< Empty for an infinite map.
  std::size_t order_ = 0;
  TilesetList tilesets_;
  std::unordered_map<std::uint32_t, std::uint16_t> index_of_gid_;
  CellBudget read_cells_;
  CellBudget kept_cells_;

  std::vector<LayerRecord> layers_;
  std::size_t layer_count_ = 0;
  Rect extent_;
  Rect offsets_;
  bool above_objects_ = false;
};

}  // namespace

void check_orientation(const Element& map) {
  static_cast<void>(map.one_of("orientation", {"orthogonal"}));
}

std::string bake_map(Import& import, const Element& map) {
  check_orientation(map);
  return MapBaker(import, map).bake();
}

}  // namespace kohaku::bake::tiled
