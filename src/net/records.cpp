#include "records.hpp"

#include <algorithm>
#include <kohaku/reflect/value.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {
namespace {

// An event's first byte: an `InputKind` or one of these three, and which fields follow.
constexpr unsigned kind_mask = 0x0F;
constexpr unsigned stick_kind =
    13;  ///< The first gamepad's axis, whose number is in the upper bits.
constexpr unsigned news_kind = 14;
constexpr unsigned own_kind = 15;
constexpr unsigned has_device = 0x10;
constexpr unsigned has_code = 0x20;
constexpr unsigned has_scan_code = 0x40;
constexpr unsigned has_position = 0x80;
static_assert(static_cast<unsigned>(InputKind::blur) < stick_kind);

/// Places travel in 256ths, and the tilts of a stick in 127ths.
constexpr int dropped_bits = 8;
constexpr std::int32_t full_tilt = 127;
constexpr std::size_t hash_size = 4;
constexpr std::size_t largest_own_event = 64;
constexpr std::uint32_t most_news = 2;

constexpr const Storage& device_events = storage_of<InputEvent, Role::event>();
constexpr const Storage& player_inputs = storage_of<PlayerInput, Role::event>();
constexpr const Storage& player_news = storage_of<PlayerNews, Role::event>();

bool is_games_own(const Storage* type) {
  return type != nullptr && type != &device_events && type != &player_inputs &&
         type != &player_news && type->type->size <= largest_own_event &&
         type->type->alignment <= alignof(std::max_align_t);
}

void write_input(ByteWriter& out, const InputEvent& event) {
  // Sticks change in nearly every step, so they get the shortest form.
  if (event.kind == InputKind::pad_axis && event.device == 0 && event.code <= kind_mask) {
    const std::int32_t tilt =
        std::clamp<std::int32_t>(event.position.x.raw(), -Fixed::raw_one, Fixed::raw_one);
    out.u8(static_cast<std::uint8_t>(stick_kind | unsigned{event.code} << 4U));
    return out.u8(static_cast<std::uint8_t>(tilt * full_tilt / Fixed::raw_one));
  }
  const bool is_placed = event.position != Vec2();
  out.u8(static_cast<std::uint8_t>(
      static_cast<unsigned>(event.kind) | (event.device != 0 ? has_device : 0) |
      (event.code != 0 ? has_code : 0) | (event.scan_code != 0 ? has_scan_code : 0) |
      (is_placed ? has_position : 0)));
  if (event.device != 0) out.u8(event.device);
  if (event.code != 0) out.u8(event.code);
  if (event.scan_code != 0) out.varint(event.scan_code);
  if (!is_placed) return;
  out.signed_varint(event.position.x.raw() >> dropped_bits);
  out.signed_varint(event.position.y.raw() >> dropped_bits);
}

Fixed read_coordinate(ByteReader& in) {
  const auto bits = static_cast<std::uint32_t>(in.signed_varint());
  return Fixed::from_raw(static_cast<std::int32_t>(bits << dropped_bits));
}

void read_input(ByteReader& in, unsigned head, InputEvent& event) {
  if ((head & kind_mask) == stick_kind) {
    event.kind = InputKind::pad_axis;
    event.code = static_cast<std::uint8_t>(head >> 4U);
    event.position.x =
        Fixed::from_raw(static_cast<std::int8_t>(in.u8()) * Fixed::raw_one / full_tilt);
    return;
  }
  event.kind = static_cast<InputKind>(head & kind_mask);
  if (event.kind > InputKind::blur) in.fail();
  if ((head & has_device) != 0) event.device = in.u8();
  if ((head & has_code) != 0) event.code = in.u8();
  if ((head & has_scan_code) != 0) event.scan_code = static_cast<std::uint16_t>(in.varint());
  if ((head & has_position) != 0) event.position = {read_coordinate(in), read_coordinate(in)};
}

}  // namespace

RecordFormat::RecordFormat(const World& world, const Limits& board_limits, int players,
                           int open_steps)
    : world_(world),
      players_(players),
      hash_lag_((open_steps + most_delay + steps_between_hashes - 1) / steps_between_hashes *
                steps_between_hashes),
      most_own_events_(
          std::max<std::uint32_t>(board_limits.events / static_cast<std::uint32_t>(players), 1)) {
  // Each also becomes an `InputEvent`, and the limit counts those over two steps.
  most_events_ = std::clamp<std::uint32_t>(most_own_events_ / 2, 1, 4);
}

Bytes RecordFormat::events_in(int step, Bytes record) const {
  return record.subspan(hashed_step(step) >= 0 ? std::min(hash_size, record.size()) : 0);
}

bool RecordFormat::write_event(ByteWriter& out, const Storage& type, const void* event) {
  if (&type == &device_events) {
    write_input(out, *static_cast<const InputEvent*>(event));
    return true;
  }
  if (&type == &player_news) {
    out.u8(news_kind);
  } else if (is_games_own(&type)) {
    out.u8(own_kind);
    out.u32(type.name_hash);
  } else {
    return false;
  }
  encode_value(out, *type.type, event);
  return true;
}

bool RecordFormat::read(int step, Bytes record, std::uint8_t player, std::uint32_t time_ms,
                        FunctionRef<void(const Storage&, const void*)> visit) const {
  ByteReader in(record);
  if (hashed_step(step) >= 0) in.bytes(hash_size);
  std::uint32_t inputs = 0;
  std::uint32_t news_count = 0;
  std::uint32_t own = 0;
  while (in.ok() && !in.rest().empty()) {
    const unsigned head = in.u8();
    if (head == own_kind) {
      const Storage* type = world_.find_storage(Role::event, in.u32());
      if (!is_games_own(type) || ++own > most_own_events_) return false;
      alignas(std::max_align_t) std::array<std::byte, largest_own_event> event{};
      type->type->construct(event.data());
      decode_value(in, *type->type, event.data());
      if (in.ok()) visit(*type, event.data());
    } else if (head == news_kind) {
      PlayerNews news;
      decode_value(in, *player_news.type, &news);
      // That a player has left is for all to agree on.
      const bool is_its_to_say = news.kind == PlayerNews::Kind::interrupted
                                     ? news.player < players_
                                     : news.kind < PlayerNews::Kind::left && news.player == player;
      if (!is_its_to_say || ++news_count > most_news) return false;
      if (in.ok()) visit(player_news, &news);
    } else {
      PlayerInput input{player, {.time_ms = time_ms}};
      read_input(in, head, input.event);
      if (++inputs > most_events_) return false;
      if (in.ok()) visit(player_inputs, &input);
    }
  }
  return in.ok();
}

}  // namespace kohaku::net::detail
