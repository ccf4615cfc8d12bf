#include "import/tiled/cells.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

namespace kohaku::bake::tiled {
namespace {

enum class Compression : std::uint8_t { none, zlib, gzip, zstd };

constexpr std::size_t gid_bytes = 4;
constexpr std::string_view spaces = " \t\n\r";

std::string size_text(Size size) {
  return std::to_string(size.width) + " x " + std::to_string(size.height);
}

[[noreturn]] void fail_count(const Block& block, const std::string& found) {
  block.element->fail("expected " + std::to_string(block.cells.area()) + " tiles for " +
                      size_text(block.cells.size()) + " cells, found " + found);
}

[[noreturn]] void fail_damaged(const Block& block) {
  block.element->fail("the compressed tiles are damaged or cut short");
}

void read_csv(Block& block) {
  const std::string_view text = block.element->content;
  const auto count = static_cast<std::size_t>(block.cells.area());
  for (std::size_t at = text.find_first_not_of(spaces); at != std::string_view::npos;) {
    std::uint32_t gid = 0;
    const auto [end, error] = std::from_chars(&text[at], text.data() + text.size(), gid);
    if (error != std::errc()) {
      block.element->fail("expected the number of a tile for cell " +
                          std::to_string(block.gids.size()) + ", found " +
                          in_quotes(text.substr(at, text.find_first_of(",\n", at) - at)));
    }
    if (block.gids.size() == count) fail_count(block, "more");
    block.gids.push_back(gid);
    at = text.find_first_not_of(spaces, static_cast<std::size_t>(end - text.data()));
    if (at != std::string_view::npos && text[at] == ',')
      at = text.find_first_not_of(spaces, at + 1);
  }
  if (block.gids.size() != count) fail_count(block, std::to_string(block.gids.size()));
}

// These stop at the end of `room`, however much the data would give, and return the size.

std::size_t inflate_into(std::string& room, const std::string& packed, const Block& block) {
  constexpr int either_header = 32;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(room.data());
  stream.avail_out = static_cast<uInt>(room.size());
  const int result = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (result != Z_STREAM_END && stream.avail_out != 0) fail_damaged(block);
  return room.size() - stream.avail_out;
}

std::size_t unzstd_into(std::string& room, const std::string& packed, const Block& block) {
  const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return room.size();
  if (ZSTD_isError(size) != 0) fail_damaged(block);
  return size;
}

void read_base64(Block& block, Compression compression) {
  const auto count = static_cast<std::size_t>(block.cells.area());
  std::string bytes = decode_base64(*block.element);
  if (compression != Compression::none) {
    std::string room(count * gid_bytes + 1, '\0');
    room.resize(compression == Compression::zstd ? unzstd_into(room, bytes, block)
                                                 : inflate_into(room, bytes, block));
    if (room.size() > count * gid_bytes) fail_count(block, "data that decompresses to more");
    bytes = std::move(room);
  }
  if (bytes.size() != count * gid_bytes) {
    fail_count(block, std::to_string(bytes.size()) + " bytes, at four for each");
  }
  ByteReader in(bytes_of(bytes));
  block.gids.resize(count);
  for (std::uint32_t& gid : block.gids) gid = in.u32();
}

}  // namespace

void CellBudget::take(const Element& layer, Size cells) {
  const std::int64_t count = std::int64_t{cells.width} * cells.height;
  if (count > most_cells_in_layer) {
    layer.fail("a layer of " + size_text(cells) + " tiles is over the limit of " +
               std::to_string(most_cells_in_layer) + " cells");
  }
  taken_ += count;
  if (taken_ > most_cells_in_map) {
    layer.fail("the layers together are over the limit of " + std::to_string(most_cells_in_map) +
               " cells");
  }
}

std::string decode_base64(const Element& element) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t pending = 0;
  unsigned pending_bits = 0;
  for (const char letter : element.content) {
    const std::size_t digit = digits.find(letter);
    if (digit == std::string_view::npos) {
      if (letter == '=' || spaces.find(letter) != std::string_view::npos) continue;
      element.fail("expected base64, found " + in_quotes({&letter, 1}));
    }
    pending = pending << 6U | static_cast<std::uint32_t>(digit);
    pending_bits += 6;
    if (pending_bits >= 8) {
      pending_bits -= 8;
      bytes += static_cast<char>(pending >> pending_bits);
    }
  }
  return bytes;
}

std::vector<Block> read_blocks(const Element& layer, const Element& data, Size map_size,
                               CellBudget& budget) {
  const bool is_base64 = data.one_of("encoding", {"csv", "base64"}) == 1;
  const auto compression =
      static_cast<Compression>(data.one_of("compression", {"none", "zlib", "gzip", "zstd"}));

  std::vector<Block> blocks;
  const auto read = [&](const Element& content, const Element& shape) {
    Block& block = blocks.emplace_back(Block{&content, {}, {}});
    block.cells = {shape.integer("x", -farthest, farthest, 0),
                   shape.integer("y", -farthest, farthest, 0),
                   shape.integer("width", 0, farthest, map_size.width),
                   shape.integer("height", 0, farthest, map_size.height)};
    budget.take(shape, block.cells.size());
    return is_base64 ? read_base64(block, compression) : read_csv(block);
  };
  for (const Element& chunk : data.children) {
    if (chunk.name == "chunk") read(chunk, chunk);
  }
  // An infinite map, whose size is given as empty, has no chunks in an empty layer.
  const bool is_blank = data.content.find_first_not_of(spaces) == std::string::npos;
  if (blocks.empty() && !(is_blank && map_size.empty())) read(data, layer);
  return blocks;
}

}  // namespace kohaku::bake::tiled
