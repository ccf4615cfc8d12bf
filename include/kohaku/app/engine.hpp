// Runs a game. A port makes one, and then only posts events and asks for frames:
//
//   static Engine engine(memory, game.board_limits);
//   Status status = engine.start(game, {.screen = {&panel, panels::st7789}});
//   while (status && !engine.finished()) {
//     while (touch.poll(event)) status.keep_first(engine.post(clock.now(), event));
//     status.keep_first(engine.frame(clock.now()));
//   }
//
// Times count from the start. With a step of length T, step n takes the events from (n - 1) T up to
// n T, and runs in the first frame at or after n T. After an error the engine does nothing more.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/app.hpp>
#include <kohaku/app/detail/input_queue.hpp>
#include <kohaku/app/game.hpp>
#include <kohaku/display/renderer.hpp>
#include <kohaku/input/event.hpp>
#include <optional>

namespace kohaku {

class Engine;

namespace detail {

struct EngineParts;

/// What an engine asks of a `Timeline` or a network match. A game without one links none of that.
class Past {
 public:
  /// Runs the next step, a new one or one that was undone.
  virtual void step() = 0;
  [[nodiscard]] virtual bool has_undone_steps() const = 0;
  virtual bool show_confirmed(FunctionRef<void()> look) = 0;
  /// Whether the world as it stands may turn out to rest on a wrong guess of somebody's input.
  [[nodiscard]] virtual bool is_guess() const { return false; }

 protected:
  ~Past() = default;
};

}  // namespace detail

/// Follows a run, to record, replay or trace it, or to carry the game's output events to hardware.
/// It is told of each step once, also where a `Timeline` runs steps again.
class Observer {
 public:
  /// When `after_step` is called. Without a `Timeline`, a step is confirmed as it ends.
  enum class Told : std::uint8_t {
    once_confirmed,  ///< The world is then shown as that step left it.
    at_once,         ///< After the step's first run, which may yet be undone.
  };

  /// After the starters and the first state have run.
  virtual void started(Engine& /*engine*/) {}
  /// The step's input has been delivered. What this sends to the world counts as input too.
  virtual void before_step(Engine& /*engine*/) {}
  /// `engine.world().events<T>()` has all that the step sent.
  virtual void after_step(Engine& /*engine*/) {}

 protected:
  constexpr Observer() = default;
  constexpr explicit Observer(Told told) : told_(told) {}
  ~Observer() = default;

 private:
  friend class Engine;
  Observer* next_ = nullptr;
  Told told_ = Told::once_confirmed;
};

struct StartOptions {
  std::uint64_t seed = 1;
  std::span<const Choice> settings{};  ///< Must outlive the engine.
  /// With an empty size, a window of the size that the game asks for.
  Screen screen{};
  Executor* executor = nullptr;
};

struct RunCounts {
  std::int64_t steps = 0;  ///< Those that led to the world as it is; undone ones do not count.
  std::int64_t dropped_steps = 0;
  std::int64_t frames = 0;
  BusUse bus;  ///< Of all frames but the first, which is always whole.
};

class Engine {
 public:
  /// It works in `memory` alone, and never allocates. The memory must outlive it.
  Engine(std::span<std::byte> memory, const Limits& limits);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// Before `start`: offers the game something of the port's, such as storage.
  template <Service T>
  void provide(T& service) {
    app_.require_memory(app_.services().provide(service), T::service.name);
  }
  /// Observers are told in the order of their adding. Each must outlive the engine, or be removed.
  void add(Observer& observer);
  void remove(Observer& observer);

  /// Builds the game and runs its starters. Once only.
  Status start(const Game& game, const StartOptions& options = {});
  /// Changes the panel or its size.
  Status attach(const Screen& screen);
  /// Swaps the assets, as for a hot reload. The bytes must outlive their use. A failure changes
  /// nothing.
  Status load_pack(Bytes pack);

  /// A pointer's position is in pixels of the panel as it is wired.
  Status post(Duration time, InputEvent event);
  /// An input event of the game's own, for its `Reader<T>`.
  template <class T>
  Status post(Duration time, const T& event) {
    return post(time, storage_of<T, Role::event>(), &event);
  }
  Status post(Duration time, const Storage& type, const void* event);

  /// From now on a step takes no more input of one type than the game's `board_limits` hold, and
  /// the rest waits for the next, as it does on a board.
  void limit_input_to_board() { inputs_.set_most_per_step(game_.board_limits.events); }

  /// Runs the steps that are due, then draws.
  Status frame(Duration now);
  /// The two halves of `frame`.
  Status advance(Duration now);
  Status draw();
  /// Runs one step, whatever the time.
  Status step();
  /// Calls `look` with the world and the counts as the last confirmed step left them. False, with
  /// no call, if that needs a `Timeline` to go back and it cannot, as in the middle of a system.
  bool with_confirmed(FunctionRef<void()> look);

  /// Ends the run as if the game had quit.
  void finish() { finished_ = true; }
  [[nodiscard]] bool finished() const;
  [[nodiscard]] const Status& status() const { return world().status(); }

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] App& app() { return app_; }
  [[nodiscard]] const App& app() const { return app_; }
  [[nodiscard]] World& world() { return app_.world(); }
  [[nodiscard]] const World& world() const { return app_.world(); }
  [[nodiscard]] Renderer& renderer() { return renderer_; }
  [[nodiscard]] const Renderer& renderer() const { return renderer_; }
  [[nodiscard]] const RunCounts& counts() const { return counts_; }
  /// The time at which the last step ended, dropped steps included.
  [[nodiscard]] Duration stepped_until() const { return stepped_until_; }

  /// The smallest limits with which the run so far would have worked.
  [[nodiscard]] Limits peak_use() const;
  [[nodiscard]] std::size_t memory_used() const { return arena_.peak(); }

 private:
  friend struct detail::EngineParts;

  [[nodiscard]] detail::Context context(std::uint16_t place = detail::sent_after_systems);
  // These are never inlined, so that their large locals are off the stack while the
  // game's code runs.
  [[gnu::noinline]] void add_essentials(std::uint64_t seed);
  [[gnu::noinline]] void complete_build(const Screen& screen);

  /// Whether no further step can run. After a guess, a correction may yet change that.
  [[nodiscard]] bool has_stopped() const;
  void run_starters();
  void reserve_queues();
  /// Gives waiting input all of `Limits::input_bytes`. False if there is no memory for that.
  bool reserve_input();
  // The work of `advance`, `step` and `draw`, which leave any error in the world.
  void run_due_steps(Duration now);
  void run_step();
  void fill_draw_list();
  void count_frame();
  // The parts of a step, in their order.
  void begin_step();
  void take_input();
  void run_systems();
  void tell(detail::Audience audience);

  void settle();
  void run_frame_systems();
  const Status& note(const Status& status);
  /// `status()`, without copying the room for a message while all is well.
  [[nodiscard]] Status outcome() const;

  Arena arena_;
  Arena scratch_arena_;
  Scratch scratch_;
  App app_;
  Renderer renderer_;
  detail::InputQueue inputs_;
  Game game_;
  Executor* executor_ = nullptr;
  Observer* observers_ = nullptr;
  detail::Past* past_ = nullptr;
  detail::Watcher* watcher_ = nullptr;

  FrameTime frame_time_;
  RunCounts counts_;
  Duration stepped_until_;
  Duration now_;
  Duration drawn_at_;
  bool started_ = false;
  bool finished_ = false;
};

}  // namespace kohaku
