#include "history.hpp"

#include <kohaku/host/failure.hpp>

namespace kohaku::desktop {

const History::Moment& History::at(std::size_t moment) const {
  return *std::next(moments_.begin(), static_cast<std::ptrdiff_t>(moment));
}

void History::forget_future() {
  for (; ahead_ > 0; --ahead_) moments_.pop_back();
}

void History::keep(const World& world) {
  const Duration now = world.resource<Time>().elapsed;
  const auto is_stale = [&] { return !moments_.empty() && now - moments_.front().time > length; };
  // The oldest moment's memory serves again, so a long run stops allocating.
  if (is_stale()) {
    moments_.splice(moments_.end(), moments_, moments_.begin());
  } else {
    moments_.emplace_back();
  }
  moments_.back().time = now;
  moments_.back().snapshot.resize(world.snapshot_size());
  host::require(world.snapshot(moments_.back().snapshot));
  while (is_stale()) moments_.pop_front();
}

void History::follow(const World& world) {
  forget_future();
  if (!moments_.empty()) {
    const Moment& last = moments_.back();
    const auto affordable = static_cast<std::int64_t>(budget_ / last.snapshot.size());
    const Duration since = world.resource<Time>().elapsed - last.time;
    // An edit may have set the clock back.
    if (since < Duration()) moments_.clear();
    if (!moments_.empty() && since < length / std::max<std::int64_t>(affordable, 1)) return;
  }
  keep(world);
}

void History::amend(const World& world) {
  forget_future();
  const Duration now = world.resource<Time>().elapsed;
  while (!moments_.empty() && moments_.back().time >= now) moments_.pop_back();
  keep(world);
}

void History::restore(std::size_t moment, World& world) {
  host::require(world.restore(at(moment).snapshot));
  ahead_ = size() - 1 - moment;
}

std::size_t History::bytes() const {
  std::size_t total = 0;
  for (const Moment& moment : moments_) total += moment.snapshot.capacity();
  return total;
}

}  // namespace kohaku::desktop
