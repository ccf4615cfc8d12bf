// All the custom properties of a map, as the records that `Properties` reads.
#pragma once

#include "import/tiled/map_data.hpp"
#include "import/tiled/properties.hpp"

namespace kohaku::bake::tiled {

class PropertyTable {
 public:
  explicit PropertyTable(MapData& data) : data_(data) {}

  /// Equal lists are stored once. The result's offset counts records until `placed` has moved it.
  [[nodiscard]] detail::PropertyTable add(const PropertyList& list);
  /// Stores the records, and returns where they are. Nothing can be added afterwards.
  [[nodiscard]] detail::PropertyTable finish();
  /// After `finish`: where a result of `add` lies in the map.
  [[nodiscard]] detail::PropertyTable placed(detail::PropertyTable added) const;

 private:
  detail::PropertyRecord record_of(const Property& property);

  MapData& data_;
  std::vector<detail::PropertyRecord> records_;
  std::map<std::string, detail::PropertyTable> known_;
  std::uint32_t start_ = 0;
};

}  // namespace kohaku::bake::tiled
