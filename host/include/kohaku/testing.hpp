// Runs a game in a test, with no window and in virtual time. It works with any test framework: a
// failure of the game is thrown as a `host::Failure`, and so is any panic while a `TestGame` lives.
//
//   TestGame game(kohaku::this_game(), {.settings = {{"fish", "1"}}});
//   game.tap({100, 100});
//   game.run(2_s);
//   EXPECT_EQ(game.count<Pellet>(), 0U);
//   EXPECT_EQ(game.compare_picture("tests/fed.png"), "");
#pragma once

#include <filesystem>
#include <kohaku/app/engine.hpp>
#include <kohaku/host/failure.hpp>
#include <kohaku/host/memory.hpp>
#include <kohaku/host/script.hpp>
#include <kohaku/host/simulated_panel.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kohaku {

namespace host {
class Verifier;
}

struct TestOptions {
  std::uint64_t seed = 1;
  std::vector<Choice> settings{};
  std::optional<PanelProfile> panel{};  ///< By default the game's window.
  Mounting mounting{};
  int fps = 60;
  std::optional<Limits> limits{};  ///< By default a desktop's. Try `game.board_limits`.
  Executor* executor = nullptr;
  /// Runs before the start, to provide services and add observers.
  std::function<void(Engine&)> prepare{};
  /// Runs the start and each step twice, and fails where they differ, as `--verify` does.
  bool verify = false;
  /// What the game finds saved: the `save()` of an earlier run. By default it finds nothing.
  std::string save{};
};

class TestGame {
 public:
  explicit TestGame(const Game& game, TestOptions options = {});
  explicit TestGame(void (*build)(App&), TestOptions options = {})
      : TestGame(Game{.name = "test", .build = build}, std::move(options)) {}
  ~TestGame();
  TestGame(const TestGame&) = delete;
  TestGame& operator=(const TestGame&) = delete;

  // Input goes to the next step. Places are view units.

  void press(Key key) { post(InputEvent::key(key, true)); }
  void release(Key key) { post(InputEvent::key(key, false)); }
  /// A press and a release.
  void type(Key key);
  void press(Vec2 place, std::uint8_t finger = 0) { point(InputKind::pointer_down, place, finger); }
  void move(Vec2 place, std::uint8_t finger = 0) { point(InputKind::pointer_move, place, finger); }
  void release(Vec2 place, std::uint8_t finger = 0) { point(InputKind::pointer_up, place, finger); }
  void tap(Vec2 place);
  /// An `InputEvent` as a port would post it, or an event of the game's own.
  template <class Event>
  void post(const Event& event) {
    host::require(engine_.post(now_, event));
  }

  /// Runs that many steps without drawing, which is the quick way.
  void step(int count = 1);
  /// Lets that much time pass, drawing frames at the options' rate.
  void run(Duration time);
  /// Lets that much time pass with no frame, then draws one.
  void frame(Duration after = {});
  /// Runs a script, whose times count from the game's start, to just past its last event.
  void play(std::string_view script);

  [[nodiscard]] World& world() { return engine_.world(); }
  template <class T>
  [[nodiscard]] T& resource() {
    return world().resource<T>();
  }
  template <class... Terms>
  [[nodiscard]] std::uint32_t count() {
    return Query<Terms...>(world()).count();
  }
  /// The `T` of the first entity that also matches the other terms. Throws if there is none.
  template <class T, class... Terms>
  [[nodiscard]] T& first() {
    T* found = world().get<T>(Query<T, Terms...>(world()).first());
    if (found == nullptr) throw host::Failure(std::string("no entity has ") + type_of<T>().name);
    return *found;
  }

  /// Draws a frame, and gives what the panel shows.
  [[nodiscard]] host::Picture picture();
  /// Empty if the picture equals that PNG; else it says how they differ, and leaves the picture
  /// beside the file as NAME.actual.png. With KOHAKU_UPDATE_PICTURES=1 it writes the file instead.
  [[nodiscard]] std::string compare_picture(const std::filesystem::path& expected);

  /// What the game has saved, as if it ended now. A store that `prepare` provides takes its place.
  [[nodiscard]] std::string save();

  /// The mean of all frames but the first.
  [[nodiscard]] double bus_ms_per_frame() const;
  [[nodiscard]] Duration now() const { return now_; }
  [[nodiscard]] Engine& engine() { return engine_; }
  [[nodiscard]] host::SimulatedPanel& panel() { return panel_; }

 private:
  /// Panics are thrown while one of these exists.
  struct ThrowingPanics {
    ThrowingPanics();
    ~ThrowingPanics();
    ThrowingPanics(const ThrowingPanics&) = delete;
    ThrowingPanics& operator=(const ThrowingPanics&) = delete;
  };

  class MemoryStore;

  void attempt(FunctionRef<Status()> call);
  void point(InputKind kind, Vec2 place, std::uint8_t finger);
  void run_until(Duration end, host::Script& script);

  ThrowingPanics panics_;
  TestOptions options_;
  host::GenerousMemory memory_;
  host::SimulatedPanel panel_;
  std::unique_ptr<MemoryStore> store_;
  Engine engine_;
  std::unique_ptr<host::Verifier> verifier_;
  Duration now_;
};

}  // namespace kohaku
