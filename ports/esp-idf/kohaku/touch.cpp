#include <algorithm>
#include <kohaku/esp/touch.hpp>

namespace kohaku::esp {

/// How far the fingers would have moved. A press or a release costs more than any move.
int Touch::cost_of(const Fingers& next) const {
  constexpr int change = 1 << 20;
  int cost = 0;
  for (std::size_t i = 0; i < most_fingers; ++i) {
    const auto &from = fingers_[i], &to = next[i];
    if (from.has_value() != to.has_value()) cost += change;
    if (from && to) cost += abs(to->x - from->x).floor() + abs(to->y - from->y).floor();
  }
  return cost;
}

Status Touch::poll(esp_lcd_touch_handle_t touch, Engine& engine, Duration now) {
  std::array<esp_lcd_touch_point_data_t, most_fingers> points{};
  std::uint8_t count = 0;
  const bool read = esp_lcd_touch_read_data(touch) == ESP_OK &&
                    esp_lcd_touch_get_data(touch, points.data(), &count, most_fingers) == ESP_OK;
  const Size size = engine.renderer().screen().profile.size;
  Fingers next{};
  for (std::size_t i = 0; read && i < std::min(count, most_fingers); ++i) {
    next[i] = Vec2{std::min<int>(points[i].x, size.width - 1),
                   std::min<int>(points[i].y, size.height - 1)};
  }
  // Not every controller numbers its fingers, so each point goes to the finger that was nearest.
  if (const Fingers swapped{next[1], next[0]}; cost_of(swapped) < cost_of(next)) next = swapped;

  Status status;
  for (std::uint8_t finger = 0; finger < most_fingers; ++finger) {
    const std::optional<Vec2> from = std::exchange(fingers_[finger], next[finger]);
    const std::optional<Vec2> to = next[finger];
    if (from == to) continue;
    const InputKind arrival = from ? InputKind::pointer_move : InputKind::pointer_down;
    const InputKind departure = read ? InputKind::pointer_up : InputKind::pointer_cancel;
    const Vec2 place = to.value_or(from.value_or(Vec2()));
    status.keep_first(
        engine.post(now, InputEvent::pointer(to ? arrival : departure, place, finger)));
  }
  return status;
}

}  // namespace kohaku::esp
