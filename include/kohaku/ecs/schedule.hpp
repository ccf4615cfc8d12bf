// The order in which systems run.
//
// Stages run one after another. Within one, named dependencies come first; systems that conflict
// with none between them run in the order they were added. Threads may run systems that do not
// conflict side by side, which never changes a result.
//
// Kept but closed: but for `Stage`, this is the engine's own, and new code should not build on it.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstdint>
#include <kohaku/ecs/system.hpp>
#include <string_view>

namespace kohaku {

enum class Stage : std::uint8_t {
  input,       ///< The engine turns input events into `Input`, taps and swipes.
  early,       ///< Before the states and the game's own systems.
  update,      ///< Where `on_step` puts a system.
  late,        ///< Follows up on the game: transforms, animation.
  after_step,  ///< Looks at the finished step and its events, to start sounds and visual effects.
  frame,       ///< Draws.
};

namespace detail {

struct MeasuredParts;

/// Each level of the state stack sends and reads events from a place of its own.
inline constexpr std::uint16_t places_for_states = 8;

struct Dependency {
  std::string_view name;
  bool runs_first;  ///< Whether the named system is the earlier of the two.
  Dependency* next;
};

struct SystemNode {
  std::string_view name;
  Routine routine;
  Stage stage = Stage::update;
  Audience audience = told_at_once;  ///< Of an `after_step` system.
  std::uint16_t batch = 0;
  bool due = false;
  bool defers = false;  ///< Whether structural changes wait until it returns.
  /// The world's `resource_era` when all that it needs was last found to be there.
  std::uint32_t checked_in = 0;
  bool (*condition)(const World&) = nullptr;
  Dependency* dependencies = nullptr;
  SystemNode* next = nullptr;
};

}  // namespace detail

/// Told of each system's run, to time it. While one is set, systems run one at a time.
class SystemProbe {
 public:
  virtual void begin(std::size_t system) = 0;
  virtual void end(std::size_t system) = 0;

 protected:
  ~SystemProbe() = default;
};

class Schedule {
 public:
  struct Entry {
    std::string_view name;
    Stage stage;
    int batch;  ///< Systems of one stage and batch may run side by side.
  };

  explicit Schedule(Arena& arena) : arena_(arena) {}

  /// The systems in their resolved order.
  [[nodiscard]] std::size_t size() const { return order_.size(); }
  [[nodiscard]] Entry operator[](std::size_t index) const {
    return {order_[index]->name, order_[index]->stage, order_[index]->batch};
  }
  void set_probe(SystemProbe* probe) { probe_ = probe; }

  // For the engine; games go through `App`. Names must outlive the schedule.

  /// Null if there is no memory.
  detail::SystemNode* add(std::string_view name, Stage stage, const detail::Routine& routine);
  [[nodiscard]] bool order(detail::SystemNode& system, std::string_view other, bool other_first);
  void put_first(detail::SystemNode& system);
  Status resolve(detail::Context context);
  /// `before_each` gets the system's index, and is for stages that run on one thread.
  void run(Stage stage, const detail::Context& context,
           const FunctionRef<void(std::size_t)>* before_each = nullptr);
  /// The place of the lowest state of the stack.
  [[nodiscard]] std::uint16_t place_of_states() const {
    return static_cast<std::uint16_t>(first_of(Stage::update) + 1);
  }

 private:
  friend struct detail::MeasuredParts;

  static constexpr std::size_t stage_count = static_cast<std::size_t>(Stage::frame) + 1;

  [[nodiscard]] std::size_t first_of(Stage stage) const {
    return stage_starts_[static_cast<std::size_t>(stage)];
  }
  [[nodiscard]] std::size_t end_of(Stage stage) const {
    return stage_starts_[static_cast<std::size_t>(stage) + 1];
  }
  void run_in_turn(std::size_t first, std::size_t end, detail::Context context,
                   const FunctionRef<void(std::size_t)>* before_each);
  void run_batches(std::size_t first, std::size_t end, const detail::Context& context);

  Arena& arena_;
  detail::SystemNode* first_ = nullptr;
  detail::SystemNode** end_ = &first_;
  std::size_t count_ = 0;
  std::span<detail::SystemNode*> order_;
  std::array<std::uint16_t, stage_count + 1> stage_starts_{};  ///< Indices in that order.
  SystemProbe* probe_ = nullptr;
};

}  // namespace kohaku
