#include <algorithm>
#include <kohaku/tilemap/world_map.hpp>

namespace kohaku {

WorldMap WorldMap::read(Bytes data) {
  return WorldMap(
      {reinterpret_cast<const PlacedMap*>(data.data()), data.size() / sizeof(PlacedMap)});
}

bool WorldMap::check(Bytes data) {
  const auto is_near = [](int value) { return value >= -farthest && value <= farthest; };
  return data.size() % sizeof(PlacedMap) == 0 &&
         std::ranges::all_of(read(data).maps(), [&](const PlacedMap& placed) {
           const Rect& area = placed.area;
           return is_near(area.x) && is_near(area.y) && is_near(area.width) && is_near(area.height);
         });
}

std::optional<PlacedMap> WorldMap::find(Handle<Tilemap> map) const {
  for (const PlacedMap& placed : maps_) {
    if (placed.map == map) return placed;
  }
  return std::nullopt;
}

std::optional<PlacedMap> WorldMap::map_at(Point point) const {
  for (const PlacedMap& placed : maps_) {
    if (placed.area.contains(point)) return placed;
  }
  return std::nullopt;
}

}  // namespace kohaku
