// The parts of `World` that queries, systems and the loop need, and games do not.
#pragma once

#include <kohaku/ecs/world.hpp>

namespace kohaku::detail {

/// Each event notes who sent it: 0 for a port, else the sender's place in the schedule. A reader
/// takes what was sent since its own place in the step before, so it sees each event exactly once
/// and needs no cursor that a snapshot would have to hold.
inline constexpr std::uint16_t sent_from_outside = 0;
inline constexpr std::uint16_t sent_after_systems = UINT16_MAX;

struct Internals {
  template <class T, Role TheRole>
  static Column& find(const World& world) {
    return world.find<T, TheRole>();
  }
  static Column& find(const World& world, const Storage& storage) { return world.find(storage); }
  static Column& column(World& world, const Storage& storage) { return world.column(storage); }
  static const Slots& slots(const World& world) { return world.slots_; }

  static void begin_deferring(World& world) { ++world.deferring_; }
  static void end_deferring(World& world) {
    if (--world.deferring_ == 0 && world.command_bytes_ != 0) world.apply_deferred();
  }

  /// Keeps the interpolated values as they are now, and drops the events that all have seen.
  static void begin_step(World& world);
  static void set_sender(World& world, std::uint16_t sender) { world.sender_ = sender; }
  /// Touches only the column, so that systems on other threads may send other events.
  static void send(const World& world, Column& column, const void* event, std::uint16_t sender);
  static void report_lost_events(World& world);

  struct Range {
    std::uint32_t first;
    std::uint32_t count;
  };
  static Range unread_events(const Column& column, std::uint16_t reader);
};

}  // namespace kohaku::detail
