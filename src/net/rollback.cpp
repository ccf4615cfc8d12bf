#include "rollback.hpp"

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

bool Rollback::keep_confirmed() {
  snapshot_size_ = Internals::blendable_snapshot_size(world());
  if (snapshot_size_ > snapshot_room_.size()) {
    // The arena takes nothing back, so there is room to grow, and much more after a first miss.
    const std::size_t spare = snapshot_room_.empty() ? snapshot_size_ / 3 : snapshot_size_;
    App& app = engine_.engine.app();
    snapshot_room_ = app.arena().reserve<std::byte>(snapshot_size_ + spare);
    if (!app.require_memory(!snapshot_room_.empty(), "the snapshot of a match")) return false;
  }
  snapshot_step_ = confirmed_;
  world().fail(Internals::blendable_snapshot(world(), snapshot_room_));
  return world().status().ok();
}

void Rollback::forget_guesses() {
  if (!is_guess() || !world().status()) return;
  world().fail(world().restore(snapshot_room_.first(snapshot_size_)));
  if (world().status()) engine_.steps() = confirmed_;
}

void Rollback::step() {
  const int step = now() + 1;
  const bool is_new = step > newest_;
  const bool is_certain = !is_guess() && step <= inputs_.known_step();
  if (!is_guess() && !is_certain && snapshot_step_ != confirmed_ && !keep_confirmed()) return;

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

void Rollback::run_again() {
  forget_guesses();
  while (now() < newest_ && world().status() && !has_stopped()) step();
}

bool Rollback::show_confirmed(FunctionRef<void()> look) {
  const bool goes_back = is_guess();
  if (goes_back && !is_busy_) forget_guesses();
  if (is_guess()) return false;
  look();
  if (goes_back) run_again();
  return true;
}

}  // namespace kohaku::net::detail
