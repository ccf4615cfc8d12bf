#include "rollback.hpp"

#include <algorithm>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::net::detail {

using kohaku::detail::Audience;
using kohaku::detail::Internals;

Rollback::Rollback(Engine& engine, Inputs& inputs) : engine_{engine}, inputs_(inputs) {
  if (engine_.past() != nullptr) {
    Internals::fail(world(), Error::wrong_moment, "a network match cannot have a timeline");
  }
  engine_.past() = this;
}

bool Rollback::keep(Snapshot& snapshot) {
  snapshot.size = Internals::blendable_snapshot_size(world());
  if (snapshot.size > snapshot.room.size()) {
    // The arena takes nothing back, so there is room to grow, and much more after a first miss.
    const std::size_t spare = snapshot.room.empty() ? snapshot.size / 4 : snapshot.size;
    App& app = engine_.engine.app();
    snapshot.room = app.arena().reserve<std::byte>(snapshot.size + spare);
    if (!app.require_memory(!snapshot.room.empty(), "the snapshots of a match")) return false;
  }
  snapshot.step = now();
  world().fail(Internals::blendable_snapshot(world(), snapshot.room));
  return world().status().ok();
}

bool Rollback::restore(const Snapshot& snapshot) {
  if (!world().status()) return false;
  world().fail(world().restore(snapshot.room.first(snapshot.size)));
  if (world().status()) engine_.steps() = snapshot.step;
  return world().status().ok();
}

void Rollback::step() {
  const int step = now() + 1;
  const bool is_new = step > newest_;
  const bool is_certain = !is_guess() && step <= inputs_.known_step();
  if (!is_guess() && !is_certain && base_.step != confirmed_ && !keep(base_)) return;

  is_busy_ = true;
  engine_.begin_step();
  if (is_new) {
    newest_ = step;
    inputs_.before_new_step();
    engine_.take_input();
    inputs_.keep_own_input();
    Internals::drop_inputs(world());
  }
  inputs_.deliver(step);
  if (is_certain) confirmed_ = step;
  engine_.run_systems();
  const int audience =
      (is_new ? Audience::told_at_once : 0) | (is_certain ? Audience::told_once_confirmed : 0);
  if (audience != 0) engine_.tell(static_cast<Audience>(audience));
  // After a first run, `tell` has done this.
  if (auto* watcher = if_any(engine_.watcher()); watcher != nullptr && !is_new) watcher->end();
  if (is_certain) inputs_.confirm(step);
  is_busy_ = false;
}

void Rollback::run_again_until(int last) {
  while (now() < last && world().status() && !has_stopped()) step();
}

void Rollback::confirm_known_steps() {
  const int present = now();
  const int last = std::min(present, inputs_.known_step());
  if (last <= confirmed_ || (last < present && !keep(present_)) || !restore(base_)) return;
  run_again_until(last);
  if (last < present && now() == last && !has_stopped() && keep(base_)) restore(present_);
}

void Rollback::correct() {
  if (is_guess() && restore(base_)) run_again_until(newest_);
}

void Rollback::forget_guesses() {
  if (is_guess()) restore(base_);
}

bool Rollback::show_confirmed(FunctionRef<void()> look) {
  const bool goes_back = is_guess();
  if (goes_back && (is_busy_ || !keep(present_) || !restore(base_))) return false;
  look();
  if (goes_back) restore(present_);
  return true;
}

}  // namespace kohaku::net::detail
