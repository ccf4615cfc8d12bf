// Checks that the start and each step follow from the world alone, by running them twice.
//
// Between the two runs it describes a frame that is never shown, and before each system it fills
// the stack with another byte. So a static, what a frame wrote and a field that was never set all
// make the runs differ. The game then goes on from the first run.
//
// Each runs a third time after the next step, since a static may change between two pairs of runs:
// `calls++ / 8` does so nowhere else.
//
// A static may also count now and be read much later. So a step that changes memory outside the
// world becomes a suspect, and runs again between two runs of every later step. That changes the
// count under whichever step reads it; one that nothing reads stays harmless.
#pragma once

#include <kohaku/app/detail/engine_parts.hpp>
#include <optional>
#include <string>
#include <vector>

#include "run/outside_state.hpp"

namespace kohaku::host {

class Verifier final : private detail::Watcher {
 public:
  /// Before the engine starts. A fault ends the run with `Error::not_deterministic`.
  explicit Verifier(Engine& engine);
  ~Verifier() { engine_.watcher() = nullptr; }
  Verifier(const Verifier&) = delete;
  Verifier& operator=(const Verifier&) = delete;

 private:
  using Snapshot = std::vector<std::byte>;

  /// The world as one system left it.
  struct Moment {
    std::string system;  ///< Empty for what observers did, which may change the world.
    Snapshot world;
    std::size_t state_changes = 0;  ///< Asked for so far.
  };

  /// The first run of the start or of a step.
  struct Pass {
    std::int64_t step = 0;
    std::uint32_t pack_checksum = 0;
    Snapshot before{};
    std::optional<detail::StateChanges> changes_before{};
    std::vector<Moment> moments{};  ///< Ending with the `after_step` systems and the hidden frame.
    std::uint64_t hash = 0;
  };

  struct Suspect {
    Pass pass;
    std::vector<std::uintptr_t> words;  ///< What it changes outside the world.
  };

  void begin() override;
  void fill_stack() override;
  void ran(std::string_view system) override;
  void end() override;

  [[nodiscard]] World& world() const { return engine_.engine.world(); }
  [[nodiscard]] detail::StateChanges* state_changes() const;
  [[nodiscard]] Snapshot snapshot() const;
  void check_built_world();
  void describe_hidden_frame();
  [[nodiscard]] std::vector<std::uintptr_t> words_changed_by_running_again(const Pass& pass);
  void suspect_latest_of(std::vector<std::uintptr_t> words);
  void run_again(const Pass& pass);
  void blame(const Pass& pass);
  void fail(std::int64_t step, std::string_view system, std::string_view place,
            std::string_view how);

  detail::EngineParts engine_;
  Pass latest_;
  std::optional<Pass> earlier_;
  OutsideState outside_;
  std::vector<Suspect> suspects_;
  std::vector<Moment> second_;
  std::vector<Moment>* noting_ = nullptr;
};

}  // namespace kohaku::host
