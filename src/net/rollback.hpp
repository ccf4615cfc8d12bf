// Runs steps on guesses, and again once their input is known.
//
// It uses the engine's rewind as a `Timeline` does, but keeps two snapshots where that keeps one
// for each open step: the last confirmed world, and for a moment the present one. To confirm a step
// it runs that again from the first. So a step costs twice, and a match fits a board.
#pragma once

#include <kohaku/app/detail/engine_parts.hpp>

namespace kohaku::net::detail {

class Rollback final : private kohaku::detail::Past {
 public:
  class Inputs {
   public:
    /// The last step whose input is all known, once this peer has added its own.
    [[nodiscard]] virtual int known_step() const = 0;
    /// Before the engine delivers the port's input for a new step.
    virtual void before_new_step() = 0;
    /// After that: reads it from the world, which then drops it.
    virtual void keep_own_input() = 0;
    /// Sends the world all that is known of a step's input.
    virtual void deliver(int step) = 0;
    /// The world is as that step has left it for good.
    virtual void confirm(int step) = 0;

   protected:
    ~Inputs() = default;
  };

  Rollback(Engine& engine, Inputs& inputs);
  Rollback(const Rollback&) = delete;
  Rollback& operator=(const Rollback&) = delete;

  [[nodiscard]] int confirmed() const { return confirmed_; }
  [[nodiscard]] int newest() const { return newest_; }
  [[nodiscard]] bool has_stopped() const { return engine_.has_stopped(); }

  /// Confirms the steps whose input has come.
  void confirm_known_steps();
  /// The same after a wrong guess: it runs all the open steps again.
  void correct();
  /// Puts the world back to the last confirmed step, to end there.
  void forget_guesses();

 private:
  struct Snapshot {
    std::span<std::byte> room;
    std::size_t size = 0;
    int step = -1;
  };

  void step() override;
  [[nodiscard]] bool has_undone_steps() const override { return false; }
  bool show_confirmed(FunctionRef<void()> look) override;
  [[nodiscard]] bool is_guess() const override { return now() != confirmed_; }

  [[nodiscard]] int now() const { return static_cast<int>(engine_.steps()); }
  [[nodiscard]] World& world() const { return engine_.engine.world(); }
  bool keep(Snapshot& snapshot);
  bool restore(const Snapshot& snapshot);
  void run_again_until(int last);

  kohaku::detail::EngineParts engine_;
  Inputs& inputs_;
  Snapshot base_;  ///< Of the last confirmed step, whenever the world is past that.
  Snapshot present_;
  int confirmed_ = 0;
  int newest_ = 0;
  bool is_busy_ = false;
};

}  // namespace kohaku::net::detail
