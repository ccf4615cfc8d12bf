#include "import/aseprite/document.hpp"

#include <algorithm>

#include "bake/images.hpp"

namespace kohaku::bake::aseprite {
namespace {

constexpr std::size_t header_size = 128;
constexpr std::size_t deepest_group = 32;
constexpr std::size_t most_layers = 4096;
constexpr std::uint16_t frame_magic = 0xF1FA;

enum ChunkType : std::uint16_t {
  old_palette_chunk = 0x0004,
  six_bit_palette_chunk = 0x0011,
  layer_chunk = 0x2004,
  cel_chunk = 0x2005,
  tags_chunk = 0x2018,
  palette_chunk = 0x2019,
  slice_chunk = 0x2022,
  tileset_chunk = 0x2023,
};

enum CelType : std::uint8_t { raw_cel, linked_cel, compressed_cel, tile_cel };
enum LayerType : std::uint8_t { image_layer, group_layer, tile_layer };

/// A part of the file. Reading past its end is an error.
class Fields {
 public:
  Fields(const Source& file, std::string_view bytes) : file_(file), rest_(bytes) {}

  std::string_view bytes(std::size_t size) {
    if (size > rest_.size()) {
      fail("the file is cut or damaged: expected " + std::to_string(size) + " more bytes, found " +
           std::to_string(rest_.size()));
    }
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
  }
  std::string_view rest() { return bytes(rest_.size()); }
  void skip(std::size_t size) { bytes(size); }

  std::uint8_t u8() { return ByteReader(bytes_of(bytes(1))).u8(); }
  std::uint16_t u16() { return ByteReader(bytes_of(bytes(2))).u16(); }
  std::uint32_t u32() { return ByteReader(bytes_of(bytes(4))).u32(); }
  int i16() { return static_cast<std::int16_t>(u16()); }
  int i32() { return static_cast<std::int32_t>(u32()); }
  std::string text() { return std::string(bytes(u16())); }

  /// The part that comes next, which starts with its own size.
  Fields part() {
    const std::uint32_t size = u32();
    if (size < sizeof size)
      fail("the file is damaged: a part has a size of " + std::to_string(size));
    return {file_, bytes(size - sizeof size)};
  }

  [[noreturn]] void fail(const std::string& message) const {
    file_.fail("at byte " + std::to_string(rest_.data() - file_.bytes().data()) + ": " + message);
  }

 private:
  const Source& file_;
  std::string_view rest_;
};

class DocumentReader {
 public:
  explicit DocumentReader(const Source& file) : file_(file) {}

  Document read() {
    if (!has_magic_number(file_)) {
      file_.fail(file_.bytes().starts_with("ASEF") ? "this is an Adobe swatch file, not a sprite"
                                                   : "not an Aseprite file, or a cut one");
    }
    Fields fields(file_, file_.bytes());
    const int frames = read_header({file_, fields.bytes(header_size)});
    document_.palettes.emplace_back().fill(Color::black());
    for (int frame = 0; frame < frames; ++frame) read_frame(fields.part());
    return std::move(document_);
  }

 private:
  int read_header(Fields fields) {
    fields.skip(6);
    const int frames = fields.u16();
    document_.size = {fields.u16(), fields.u16()};
    check_picture_size(document_.size.width, document_.size.height, file_.placed("the sprite"));
    const unsigned depth = fields.u16();
    if (depth != 8 && depth != 16 && depth != 32) {
      fields.fail("expected a colour depth of 8, 16 or 32, found " + std::to_string(depth));
    }
    document_.bytes_per_pixel = depth / 8;
    const std::uint32_t flags = fields.u32();
    layers_have_opacity_ = (flags & 1U) != 0;
    document_.blends_groups = (flags & 2U) != 0;
    usual_milliseconds_ = fields.u16();
    fields.skip(8);
    document_.clear_index = fields.u8();
    fields.skip(5);
    const Size pixel{fields.u8(), fields.u8()};
    document_.has_square_pixels = pixel.empty() || pixel.width == pixel.height;
    return frames;
  }

  void read_frame(Fields fields) {
    if (fields.u16() != frame_magic) fields.fail("the file is damaged: expected a frame");
    const std::uint32_t short_count = fields.u16();
    const int milliseconds = fields.u16();
    fields.skip(2);
    const std::uint32_t long_count = fields.u32();
    document_.frames.push_back(
        {Duration::from_milliseconds(milliseconds != 0 ? milliseconds : usual_milliseconds_),
         document_.palettes.size() - 1});
    for (std::uint32_t left = long_count != 0 ? long_count : short_count; left > 0; --left) {
      read_chunk(fields.part());
    }
  }

  void read_chunk(Fields fields) {
    switch (fields.u16()) {
      case old_palette_chunk: read_old_palette(fields, 8); break;
      case six_bit_palette_chunk: read_old_palette(fields, 6); break;
      case palette_chunk: read_palette(fields); break;
      case layer_chunk: read_layer(fields); break;
      case cel_chunk: read_cel(fields); break;
      case tags_chunk: read_tags(fields); break;
      case slice_chunk: read_slice(fields); break;
      case tileset_chunk: read_tileset(fields); break;
      default: break;  // The rest, such as colour profiles and user data, change no pixel.
    }
  }

  /// A change holds from this frame on.
  void set_color(std::size_t index, Color color) {
    std::vector<Frame>& frames = document_.frames;
    if (frames.size() > 1 && frames.back().palette == frames[frames.size() - 2].palette) {
      frames.back().palette = document_.palettes.size();
      document_.palettes.push_back(document_.palettes.back());
    }
    if (index < Palette().size()) document_.palettes.back()[index] = color;
  }

  void read_old_palette(Fields& fields, unsigned bits) {
    if (has_new_palette_) return;
    const auto channel = [&] {
      const unsigned value = fields.u8();
      return static_cast<std::uint8_t>(bits == 8 ? value : value << 2U | value >> 4U);
    };
    std::size_t index = 0;
    for (int packets = fields.u16(); packets > 0; --packets) {
      index += fields.u8();
      const int count = fields.u8();
      for (int left = count == 0 ? 256 : count; left > 0; --left) {
        set_color(index++, {channel(), channel(), channel()});
      }
    }
  }

  void read_palette(Fields& fields) {
    has_new_palette_ = true;
    fields.skip(4);
    const std::uint32_t first = fields.u32();
    const std::uint32_t last = fields.u32();
    fields.skip(8);
    for (std::size_t index = first; index <= last; ++index) {
      const bool is_named = (fields.u16() & 1U) != 0;
      set_color(index, {fields.u8(), fields.u8(), fields.u8(), fields.u8()});
      if (is_named) fields.text();
    }
  }

  void read_layer(Fields& fields) {
    constexpr unsigned visible_flag = 1;
    constexpr unsigned background_flag = 8;
    constexpr unsigned reference_flag = 64;
    const unsigned flags = fields.u16();
    const int type = fields.u16();
    const std::size_t depth = fields.u16();
    fields.skip(4);
    Layer layer{.visible = (flags & (visible_flag | reference_flag)) == visible_flag,
                .is_group = type == group_layer,
                .is_background = (flags & background_flag) != 0,
                .blend_mode = fields.u16(),
                .opacity = fields.u8()};
    fields.skip(3);
    layer.name = fields.text();
    if (type == tile_layer) layer.tileset = fields.u32();
    if (!layers_have_opacity_ || layer.is_background) layer.opacity = UINT8_MAX;
    if (layer.is_background) layer.blend_mode = 0;

    if (depth > open_groups_.size()) fields.fail("the file is damaged: a layer has no group");
    if (depth > deepest_group) fields.fail("the groups' nesting is over the limit of 32");
    if (document_.layers.size() == most_layers)
      fields.fail("the file is over the limit of 4096 layers");
    open_groups_.resize(depth);
    if (depth > 0) {
      layer.parent = open_groups_.back();
      layer.visible = layer.visible && document_.layers[layer.parent].visible;
    }
    layer.place_in_group = group_sizes_[layer.parent]++;
    if (type > tile_layer && layer.visible) {
      fields.fail("the layer " + in_quotes(layer.name) + " has the unknown type " +
                  std::to_string(type));
    }
    if (layer.is_group) open_groups_.push_back(document_.layers.size());
    document_.layers.push_back(std::move(layer));
  }

  void read_cel(Fields& fields) {
    const std::size_t layer = fields.u16();
    if (layer >= document_.layers.size() || document_.layers[layer].is_group) {
      fields.fail("the file is damaged: a cel belongs to no layer");
    }
    Cel cel{.place = {fields.i16(), fields.i16()}, .opacity = fields.u8()};
    const int type = fields.u16();
    cel.z_index = fields.i16();
    fields.skip(5);
    if (type == linked_cel) {
      const std::size_t frame = fields.u16();
      if (frame >= document_.frames.size() || !document_.frames[frame].cels.contains(layer)) {
        fields.fail("the file is damaged: a cel is linked to one that does not exist");
      }
      const Cel& original = document_.frames[frame].cels.at(layer);
      cel.block = original.block;
      cel.tiles = original.tiles;
    } else if (type <= tile_cel) {
      cel.block = {{fields.u16(), fields.u16()}, document_.bytes_per_pixel, {}, type != raw_cel};
      if (type == tile_cel) read_tile_format(fields, cel);
      cel.block.data = fields.rest();
    } else {
      fields.fail("a cel has the unknown type " + std::to_string(type));
    }
    document_.frames.back().cels[layer] = cel;
  }

  static void read_tile_format(Fields& fields, Cel& cel) {
    const unsigned bits = fields.u16();
    if (bits != 8 && bits != 16 && bits != 32) {
      fields.fail("expected tiles of 8, 16 or 32 bits, found " + std::to_string(bits));
    }
    cel.block.bytes_each = bits / 8;
    cel.tiles = {fields.u32(), fields.u32(), fields.u32(), fields.u32()};
    fields.skip(10);
  }

  void read_tags(Fields& fields) {
    const int count = fields.u16();
    fields.skip(8);
    for (int index = 0; index < count; ++index) {
      SheetDraft::Animation tag{.first = fields.u16(), .last = fields.u16()};
      const std::uint8_t direction = fields.u8();
      if (direction > static_cast<int>(PlayDirection::ping_pong_reverse)) {
        fields.fail("a tag has the unknown direction " + std::to_string(direction));
      }
      tag.direction = static_cast<PlayDirection>(direction);
      tag.repeats = fields.u16();
      fields.skip(10);
      tag.name = fields.text();
      document_.tags.push_back(std::move(tag));
    }
  }

  void read_slice(Fields& fields) {
    const std::uint32_t count = fields.u32();
    const std::uint32_t flags = fields.u32();
    fields.skip(4);
    const std::string name = fields.text();
    const auto rect = [&] { return Rect{fields.i32(), fields.i32(), fields.i32(), fields.i32()}; };
    for (std::uint32_t index = 0; index < count; ++index) {
      slice_name_bytes_ += name.size();
      if (slice_name_bytes_ > largest_text) fields.fail("the slices are over the limit of 32 MiB");
      SheetDraft::SliceKey key{name, fields.i32(), {.bounds = rect()}};
      if ((flags & 1U) != 0) key.slice.center = rect();
      if ((flags & 2U) != 0) key.slice.pivot = Point{fields.i32(), fields.i32()};
      document_.slice_keys.push_back(std::move(key));
    }
  }

  void read_tileset(Fields& fields) {
    Tileset& tileset = document_.tilesets[fields.u32()] = {};
    const std::uint32_t flags = fields.u32();
    const std::int64_t count = fields.u32();
    tileset.tile = {fields.u16(), fields.u16()};
    fields.skip(16);
    tileset.name = fields.text();
    const std::int64_t tile_pixels = std::int64_t{tileset.tile.width} * tileset.tile.height;
    if (tile_pixels == 0) fields.fail("the file is damaged: a tileset's tiles have no size");
    if ((flags & 1U) != 0) fields.skip(8);
    if ((flags & 2U) == 0) return;
    if (count > (most_pixels - tileset_pixels_) / tile_pixels) {
      fields.fail("the tilesets are over the limit of 64 Mi pixels");
    }
    tileset_pixels_ += count * tile_pixels;
    tileset.block = {{tileset.tile.width, static_cast<int>(count * tileset.tile.height)},
                     document_.bytes_per_pixel,
                     fields.bytes(fields.u32())};
  }

  const Source& file_;
  Document document_;
  std::vector<std::size_t> open_groups_;
  std::map<std::size_t, int> group_sizes_;
  std::int64_t tileset_pixels_ = 0;
  std::size_t slice_name_bytes_ = 0;
  int usual_milliseconds_ = 0;
  bool layers_have_opacity_ = false;
  bool has_new_palette_ = false;
};

}  // namespace

bool has_magic_number(const Source& file) {
  return file.bytes().size() >= 6 && file.bytes().compare(4, 2, "\xE0\xA5") == 0;
}

Document read_document(const Source& file) { return DocumentReader(file).read(); }

}  // namespace kohaku::bake::aseprite
