// Makes an engine take the same course as a board: it gives the game the board's seed, settings,
// save and inputs, and compares the states. It goes by the number of the step, so it also holds
// after a rewind.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "../feature.hpp"
#include "board_run.hpp"

namespace kohaku::desktop {

class Mirror final : private Observer, private SaveStore {
 public:
  /// Before the engine starts. Throws a `host::Failure` if the board plays another game.
  Mirror(Run& run, std::shared_ptr<const BoardRun> board);
  Mirror(const Mirror&) = delete;
  Mirror& operator=(const Mirror&) = delete;

  /// Has the engine finish once it has run that step, even in the middle of a frame.
  void finish_after(std::int64_t step);
  /// Between steps, after anything but a step may have changed the world.
  void look_for_edit();
  /// Whether the world has been changed by hand, so that it cannot be compared with the board's.
  [[nodiscard]] bool is_edited() const { return steps() >= edited_at_; }
  /// Compares the states that both sides have had. Empty for as long as they agree.
  [[nodiscard]] const std::string& divergence();

 private:
  void started(Engine& engine) override;
  void before_step(Engine& engine) override;
  void after_step(Engine& engine) override;

  // The game reads the board's save, and leaves the desktop's own alone.
  Status read(std::optional<Bytes>& save) override;
  Status write(Bytes /*save*/) override { return {}; }
  Status set_aside(const Status& /*damage*/) override { return {}; }
  void warn(const Status& /*trouble*/) override {}

  [[nodiscard]] std::int64_t steps() const { return run_.engine.counts().steps; }
  void send(const BoardRun::Input& input);
  void diverge(std::int64_t step, const std::string& how);

  Run& run_;
  std::shared_ptr<const BoardRun> board_;
  std::vector<std::uint64_t> hashes_;  ///< After each step; the first is of the start.
  std::uint32_t pack_checksum_ = 0;
  std::int64_t agreed_at_ = -1;
  std::int64_t edited_at_ = INT64_MAX;
  std::int64_t last_step_ = INT64_MAX;
  std::string divergence_;
};

}  // namespace kohaku::desktop
