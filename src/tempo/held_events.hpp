// An event that is sent after the states' turn reaches them in the next step. If a state is covered
// in between, it would never see that event. So such events are taken out of their columns, and put
// back as they were once the state is on top again. Every reader still sees each of them once.
#pragma once

#include <kohaku/app/states.hpp>
#include <kohaku/ecs/scratch.hpp>

namespace kohaku::detail {

/// All calls are for the start of a step, before any system has sent an event.
class HeldEvents {
 public:
  /// It must be made in every step, since it keeps what it holds from ageing.
  HeldEvents(World& world, Scratch& scratch);

  /// Takes the last step's events that systems sent from `first_place` of the schedule on.
  void hold(std::uint32_t state, std::uint16_t first_place);
  /// Gives back those whose state is on top, or has ended.
  void release(const StateStack& stack);

 private:
  void keep(std::uint32_t state, const EventColumn& column, std::uint32_t index);
  /// Returns the index of the piece after the event's last.
  std::uint32_t put_back(std::uint32_t first);
  /// It is aligned for any value, and good until the next call.
  [[nodiscard]] std::span<std::byte> buffer(std::size_t size);

  World& world_;
  Scratch& scratch_;
  EventColumn* pieces_;
  std::span<std::uint64_t> buffer_;
};

}  // namespace kohaku::detail
