// Snapshots of the recent past, to go back to.
#pragma once

#include <cstddef>
#include <kohaku/app/engine.hpp>
#include <list>
#include <vector>

namespace kohaku::desktop {

class History {
 public:
  static constexpr Duration length = 30_s;

  /// A world so large that every step would pass about `budget` bytes is kept less often.
  explicit History(std::size_t budget = std::size_t{64} << 20U) : budget_(budget) {}

  /// After a step. Whatever lay ahead of it, from before a rewind, is forgotten.
  void follow(const World& world);
  /// After an edit: the world as it is now becomes the newest moment.
  void amend(const World& world);
  /// Moments count from the oldest. Later ones stay until the game goes on.
  void restore(std::size_t moment, World& world);

  [[nodiscard]] std::size_t size() const { return moments_.size(); }
  /// The game's time at that moment.
  [[nodiscard]] Duration time_of(std::size_t moment) const { return at(moment).time; }
  /// The moment that was restored last, or else the newest.
  [[nodiscard]] std::size_t position() const { return size() - 1 - ahead_; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Moment {
    Duration time;
    std::vector<std::byte> snapshot;
  };

  [[nodiscard]] const Moment& at(std::size_t moment) const;
  void forget_future();
  void keep(const World& world);

  std::size_t budget_;
  std::list<Moment> moments_;
  std::size_t ahead_ = 0;
};

}  // namespace kohaku::desktop
