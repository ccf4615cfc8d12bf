// Runs steps on guesses, and again once their input is known.
//
// It uses the engine's rewind as a `Timeline` does, but where that keeps a snapshot for each open
// step, this keeps only the last confirmed world, and runs all open steps again whenever input has
// come. A game must be able to afford that for a wrong guess anyway, and a match then fits a board.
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

  /// Runs the open steps again, and so confirms those whose input has come.
  void run_again();
  /// Puts the world back to the last confirmed step.
  void forget_guesses();

 private:
  void step() override;
  [[nodiscard]] bool has_undone_steps() const override { return false; }
  bool show_confirmed(FunctionRef<void()> look) override;
  [[nodiscard]] bool is_guess() const override { return now() != confirmed_; }

  [[nodiscard]] int now() const { return static_cast<int>(engine_.steps()); }
  [[nodiscard]] World& world() const { return engine_.engine.world(); }
  bool keep_confirmed();

  kohaku::detail::EngineParts engine_;
  Inputs& inputs_;
  /// Of the last confirmed step, whenever the world is past that.
  std::span<std::byte> snapshot_room_;
  std::size_t snapshot_size_ = 0;
  int snapshot_step_ = -1;
  int confirmed_ = 0;
  int newest_ = 0;
  bool is_busy_ = false;
};

}  // namespace kohaku::net::detail
