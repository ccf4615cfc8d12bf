#include "bake/checkpoint.hpp"

#include <kohaku/host/failure.hpp>

namespace kohaku::bake {

using detail::Internals;

Checkpoint::Checkpoint(const Engine& engine) : snapshot_(engine.world().snapshot_size()) {
  host::require(engine.world().snapshot(snapshot_));
}

void Checkpoint::restore(Engine& engine) const {
  World& world = engine.world();
  // The world offers no way to clear its error, since no game may go on after one.
  const auto forget_error = [&] {
    const_cast<Status&>(world.status()) = Status();  // NOLINT(*-const-cast)
  };
  detail::running = {};
  forget_error();
  // An exception runs no destructor in the core, so systems and queries may still be open.
  Status restored = world.restore(snapshot_);
  for (; restored.error() == Error::wrong_moment; restored = world.restore(snapshot_)) {
    Internals::end_deferring(world);
    forget_error();
  }
  host::require(restored);
  Internals::set_sender(world, detail::sent_after_systems);
  if (auto* changes = engine.app().services().find<detail::StateChanges>()) *changes = {};
}

}  // namespace kohaku::bake
