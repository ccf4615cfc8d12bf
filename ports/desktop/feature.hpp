// A run of a game on the desktop, and the features that take part in it. Each file in features/ is
// one: it adds its flags, and is called at the moments below, in the order of features.cpp. A
// failure is a thrown `host::Failure`.
#pragma once

#include <functional>
#include <kohaku/host/failure.hpp>
#include <kohaku/host/simulated_panel.hpp>
#include <kohaku/port/report.hpp>
#include <kohaku/port/session.hpp>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "board/board_file.hpp"
#include "common/file_uses.hpp"
#include "common/files.hpp"
#include "common/flags.hpp"

union SDL_Event;
struct SDL_Window;

namespace kohaku::desktop {

class BoardControls;
class BoardMemoryUse;
class Feature;
struct LiveMatch;

struct Options {
  bool headless = false;
  std::optional<Duration> seconds;
  int fps = 0;  ///< 0 for the screen's rate, or 60 without one.
  std::optional<std::uint64_t> seed;
  std::vector<std::pair<std::string, std::string>> settings;
  std::string follow;  ///< The serial port of a board that gives the seed, settings and input.
  int baud = 0;        ///< 0 for the board's, or the usual rate.
  std::optional<PanelProfile> panel;
  Mounting mounting;
  bool full_redraw = false;
  std::optional<bake::BoardFile> board;  ///< It also sets `panel`, and by default `fps`.
};

struct Run {
  Game game;
  Engine& engine;
  Bytes memory;  ///< The engine's block.
  Session session{engine};
  Options options{};
  host::SimulatedPanel panel{};  ///< Holds the picture, with or without `--panel`.
  Executor* executor = nullptr;
  SDL_Window* window = nullptr;  ///< Null in a headless run.
  std::vector<std::unique_ptr<Feature>> features{};
  BoardControls* board_controls = nullptr;  ///< Both are null without `--board`.
  const BoardMemoryUse* board_use = nullptr;
  LiveMatch* match = nullptr;  ///< Null unless the run is a network match.
  SaveStore* saves = nullptr;  ///< Null in a headless run.
  host::FileUses files{};
  std::vector<const host::OutputFile*> outputs{};  ///< Those that are open.
  Duration script_end{};

  bool paused = false;          ///< The game's clock stands still; frames are still drawn.
  Hasher sound{};               ///< Of all samples so far.
  std::string replayed_file{};  ///< Empty unless the run is a replay.
  std::string followed_to{};    ///< With `--follow`, the file for the board's recording.
  std::int64_t last_known_step = INT64_MAX;  ///< A followed board has yet to send later ones.
  bool again = false;  ///< Another run, with a new engine and new features, comes after this one.
  bool hands_over = false;  ///< That run takes over this one's window and output files.
  /// If set, it is told why the game has failed or panicked. True if the game can go on.
  std::function<bool(const std::string& cause)> recover{};

  /// Gives the engine a black panel. Without `--panel` it paints straight into that one's memory.
  void attach_panel(PanelProfile profile);
  /// Posts an event from the player, through any board's controls, unless a recording plays
  /// or a board is followed.
  void post(Duration time, const InputEvent& event);
  /// Tells the features that what follows no longer comes from the seed and the inputs alone.
  void break_continuity(const std::string& cause);
  /// A line on standard error, for what does not end the run.
  void warn(const std::string& message) const;
};

class Feature {
 public:
  virtual ~Feature() = default;

  virtual void add_flags(host::Flags& /*flags*/) {}
  /// Adds what it will read and write to `run.files`, before any feature opens a file.
  virtual void name_files(Run& /*run*/) {}
  /// Before the engine starts: open files, change the options, wire the session, add observers.
  virtual void prepare(Run& /*run*/) {}
  /// The last moment to change how the engine starts.
  virtual void starting(Run& /*run*/, StartOptions& /*options*/) {}
  /// Before a wait for other players: refuses now what `started` would. The world is of the same
  /// game, and is thrown away.
  virtual void rehearse(Run& /*run*/, const World& /*world*/) {}
  /// The engine has started, and the window, if there is one, is open.
  virtual void started(Run& /*run*/) {}

  /// True keeps the event from the game.
  virtual bool handle(Run& /*run*/, const SDL_Event& /*event*/, Duration /*time*/) { return false; }
  /// The time that the game is given for a frame that falls at `now`.
  virtual Duration game_time(Run& /*run*/, Duration now) { return now; }
  /// False skips this frame.
  virtual bool before_frame(Run& /*run*/, Duration /*now*/) { return true; }
  virtual void after_frame(Run& /*run*/, Duration /*now*/) {}
  /// May paint on the window's surface. True if it did: the whole window is then refreshed.
  virtual bool overlay(Run& /*run*/) { return false; }
  /// Before an edit, a rewind or a reload of the assets. The session has yet to be told.
  virtual void continuity_broken(Run& /*run*/, const std::string& /*cause*/) {}

  /// The run is over, for whatever reason, and the session has yet to finish. It must not throw.
  virtual void stopping(Run& /*run*/) {}
  /// Completes its files. It is called for every run that started, also one that failed or was
  /// stopped, after the session has finished.
  virtual void finish(Run& /*run*/) {}
};

/// Whether Ctrl-C or a like signal has come. A feature that waits must then give up.
[[nodiscard]] bool is_interrupted();

/// All that this program has, in the order in which they are called.
[[nodiscard]] std::vector<std::unique_ptr<Feature>> make_features();

}  // namespace kohaku::desktop
