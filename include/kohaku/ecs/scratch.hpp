// Working memory for one run of a system, such as a grid of neighbours. It is empty again
// afterwards.
//
//   void space_out(Query<const Transform> fish, Scratch& scratch) {
//     const std::span<Vec2> places = scratch.array<Vec2>(fish.count());
//   }
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/arena.hpp>
#include <kohaku/ecs/services.hpp>
#include <span>

namespace kohaku {

class Scratch {
 public:
  static constexpr ServiceInfo service{"Scratch", true};

  explicit Scratch(Arena& arena) : arena_(arena) {}

  /// `count` default values. Panics, naming `Limits::scratch_bytes`, if they do not fit.
  template <class T>
  [[nodiscard]] std::span<T> array(std::size_t count) {
    const std::span<T> items = arena_.make_array<T>(count);
    if (items.size() != count) panic_full();
    return items;
  }

  void clear() { arena_.rewind(); }

 private:
  [[noreturn]] void panic_full() const;

  Arena& arena_;
};

}  // namespace kohaku
