// The bytes of a map's asset, as they grow.
#pragma once

#include <kohaku/tilemap/detail/records.hpp>
#include <map>
#include <string>
#include <vector>

#include "bake/raw.hpp"
#include "import/source.hpp"

namespace kohaku::bake::tiled {

class MapData {
 public:
  static constexpr std::size_t largest = std::size_t{128} << 20U;

  explicit MapData(const Source& map) : map_(map), data_(sizeof(detail::MapHeader), '\0') {}

  template <class Item>
  detail::MapTable<Item> add(std::span<const Item> items) {
    if (items.empty()) return {};
    if (data_.size() + items.size_bytes() > largest)
      map_.fail("the baked map is over the limit of 128 MiB");
    pad_to(data_, std::is_same_v<Item, char> ? 1 : 4);
    const auto offset = static_cast<std::uint32_t>(data_.size());
    append_raw(data_, items);
    return {offset, static_cast<std::uint32_t>(items.size())};
  }
  template <class Item>
  detail::MapTable<Item> add(const std::vector<Item>& items) {
    return add(std::span<const Item>(items));
  }
  /// Where the next table that is not a text will lie.
  [[nodiscard]] std::uint32_t next_offset() const {
    return static_cast<std::uint32_t>(rounded_up(data_.size(), 4));
  }
  /// Equal texts are stored once.
  detail::MapTable<char> add_text(const std::string& text) {
    const auto [known, is_new] = texts_.try_emplace(text);
    if (is_new) known->second = add(std::span<const char>(text));
    return known->second;
  }

  [[nodiscard]] std::string finish(const detail::MapHeader& header) {
    std::string start;
    append_raw(start, header);
    return std::move(data_.replace(0, start.size(), start));
  }

 private:
  const Source& map_;
  std::string data_;
  std::map<std::string, detail::MapTable<char>> texts_;
};

}  // namespace kohaku::bake::tiled
