// What the inspector can do to a run, and what it remembers of it.
#pragma once

#include <optional>

#include "../feature.hpp"
#include "history.hpp"
#include "timings.hpp"

namespace kohaku::desktop {

class Session final : public Observer {
 public:
  /// Follows the engine, which has started, from now on.
  explicit Session(Run& followed);
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Both pause the game.
  void single_step();
  void rewind_to(std::size_t moment);
  /// `change` writes to the world.
  void edit(FunctionRef<void()> change);

  void before_step(Engine& engine) override;
  void after_step(Engine& engine) override;

  Run& run;
  History history;
  std::optional<Timings> timings;  ///< While the inspector is open.

 private:
  bool rewound_ = false;  ///< Since the last step.
};

}  // namespace kohaku::desktop
