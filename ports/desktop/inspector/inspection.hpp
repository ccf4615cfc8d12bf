// What the inspector can do to a run, and what it remembers of it.
#pragma once

#include <kohaku/app/timeline.hpp>
#include <memory>
#include <optional>

#include "../feature.hpp"
#include "timings.hpp"

namespace kohaku::desktop {

class Inspection final : public Observer {
 public:
  /// Follows the engine, which has started, from now on.
  explicit Inspection(Run& followed);
  ~Inspection();
  Inspection(const Inspection&) = delete;
  Inspection& operator=(const Inspection&) = delete;

  /// These three need the timeline. The first two pause the game.
  void single_step();
  void rewind_to(std::int64_t step);
  /// `change` writes to the world.
  void edit(FunctionRef<void()> change);

  void before_step(Engine& engine) override;
  void after_step(Engine& engine) override;

  Run& run;
  std::unique_ptr<std::byte[]> memory;  ///< The timeline's.
  std::optional<Timeline> timeline;     ///< A network match has none.
  std::optional<Timings> timings;       ///< While the inspector is open.

 private:
  bool rewound_ = false;  ///< Since the last step.
};

}  // namespace kohaku::desktop
