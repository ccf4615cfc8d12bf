#include <array>
#include <kohaku/drivers/detail/dcs_scroll.hpp>

namespace kohaku::detail {
namespace {

// By their names in the MIPI Display Command Set.
constexpr std::uint8_t set_scroll_area = 0x33;
constexpr std::uint8_t set_scroll_start = 0x37;

/// The commands count the memory's rows from its top, whatever the address mode. So the rows that
/// lie beyond the glass join the margins, and MY exchanges the margins and reverses the motion.
Scroll in_rows(const DcsController& controller, const Scroll& lines) {
  const int first = lines.first + (controller.sideways ? controller.offset.x : controller.offset.y);
  if (!controller.mirror_y) return {first, lines.count, lines.offset};
  return {controller.memory.height - first - lines.count, lines.count, lines.count - lines.offset};
}

constexpr std::byte high(int number) { return static_cast<std::byte>(number >> 8); }
constexpr std::byte low(int number) { return static_cast<std::byte>(number); }

}  // namespace

bool DcsScroll::set(const DcsController& controller, const Scroll& wanted, Send send) {
  if (wanted.offset != 0 && !controller.can_scroll()) return false;
  // Without an offset any area will do, so the last one stays.
  const Scroll rows =
      wanted.offset == 0 ? Scroll{rows_.first, rows_.count, 0} : in_rows(controller, wanted);
  area_is_sent_ = area_is_sent_ && rows.first == rows_.first && rows.count == rows_.count;
  start_is_sent_ = start_is_sent_ && area_is_sent_ && rows.offset == rows_.offset;
  rows_ = rows;
  if (catch_up(controller, send)) return true;
  rows_.offset = 0;
  return false;
}

bool DcsScroll::catch_up(const DcsController& controller, Send send) {
  const auto [top, count, offset] = rows_;
  if (!area_is_sent_) {
    const int bottom = controller.memory.height - top - count;
    const std::array area{high(top), low(top), high(count), low(count), high(bottom), low(bottom)};
    area_is_sent_ = send(set_scroll_area, area);
  }
  if (area_is_sent_ && !start_is_sent_) {
    const std::array start{high(top + offset), low(top + offset)};
    start_is_sent_ = send(set_scroll_start, start);
  }
  return start_is_sent_;
}

}  // namespace kohaku::detail
