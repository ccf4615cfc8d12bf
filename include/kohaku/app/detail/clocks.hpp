// What the engine's bundles need to know of a game that slows or stops its `Time`.
#pragma once

#include <kohaku/app/app.hpp>

namespace kohaku::detail {

class Clocks {
 public:
  static constexpr ServiceInfo service{"Clocks", true};

  explicit Clocks(const Pace& pace) : pace_(&pace) {}

  /// A bundle.
  static void provide(App& app) { app.make_service<Clocks>(app.pace()); }

  /// How long a step really is.
  [[nodiscard]] Duration step() const { return pace_->step; }
  /// How much time passes for the entity in this step.
  [[nodiscard]] Duration delta_of(const World& world, Entity entity, const Time& time) const {
    const bool may_differ = is_on_real_time != nullptr && time.delta != step();
    return may_differ && is_on_real_time(world, entity) ? step() : time.delta;
  }

  /// The bundle `tempo` sets it.
  bool (*is_on_real_time)(const World&, Entity) = nullptr;

 private:
  const Pace* pace_;
};

}  // namespace kohaku::detail
