// Runs the game as a board would: with its panel, rate and controls, and within its memory.
#include "../as_board/controls.hpp"
#include "../as_board/memory_use.hpp"
#include "../feature.hpp"
#include "board/memory.hpp"

namespace kohaku::desktop {

/// The game's BOARD_MEMORY. Program.cmake writes the real one; a program that was linked without
/// it has 0, and is held to no size.
[[gnu::weak]] std::size_t board_memory() { return 0; }

namespace {

using std::to_string;

constexpr std::size_t kibibyte = 1024;
/// No game's code is smaller than this.
constexpr std::size_t least_code = 64 * kibibyte;
/// The count of the block can be this much too high, so a game that is over by less may yet fit.
constexpr std::size_t doubtful_bytes = kibibyte;

void check_flash(const board::Spec& spec, const Game& game) {
  const std::string name(spec.name);
  if (game.pack.size() + least_code > spec.flash_bytes) {
    throw host::Failure("the assets take " + to_string(game.pack.size()) +
                        " bytes, which leaves no room for the code in the " +
                        to_string(spec.flash_bytes) + " of " + name +
                        "'s flash; 'kohaku pack' lists what each costs");
  }
}

void check_limit(const std::string& name, std::uint32_t needed, std::uint32_t limit) {
  if (needed <= limit) return;
  throw host::Failure("on a board this run needs " + to_string(needed) + " " + name + " and has " +
                      to_string(limit) + "; raise Limits::" + name + " in the game's board_limits");
}

class Board final : public Feature {
 public:
  void name_files(Run& run) override {
    if (run.options.board) run.files.reads("--board", run.options.board->file());
  }

  void prepare(Run& run) override {
    if (!run.options.board) return;
    check_flash(run.options.board->spec(), run.game);
    const std::string doubt = bake::check_board_memory(run.options.board->spec(), board_memory());
    if (!doubt.empty()) run.warn(doubt);
    run.board_controls = &controls_.emplace(run.options.board->spec());
    run.board_use = &use_.emplace(run.engine, run.memory);
  }

  void started(Run& run) override {
    if (!run.options.board || !controls_ || run.window == nullptr) return;
    if (run.session.takes_input() && run.options.follow.empty()) {
      run.warn(run.options.board->name() + " takes only these: " + controls_->legend());
    }
  }

  bool before_frame(Run& run, Duration now) override {
    if (!controls_) return true;
    controls_->advance(now, [&](Duration time, const InputEvent& event) {
      host::require(run.session.post(time, event));
    });
    return true;
  }

  void after_frame(Run& run, Duration /*now*/) override {
    if (!use_) return;
    use_->measure();
    const Limits used = use_->limits_used();
    check_limit("command_bytes", used.command_bytes, run.game.board_limits.command_bytes);
    check_limit("draw_bytes", used.draw_bytes, run.game.board_limits.draw_bytes / 8 * 8);
    check_block(run, use_->block_bytes());
  }

 private:
  void check_block(const Run& run, std::size_t needed) {
    const std::size_t block = board_memory();
    if (block == 0 || needed <= block) return;
    const std::string message = "on a board this run needs about " + to_string(needed) +
                                " bytes of memory and has " + to_string(block) +
                                "; raise BOARD_MEMORY in kohaku_add_game, or lower board_limits";
    if (needed - block > doubtful_bytes) throw host::Failure(message);
    if (!std::exchange(warned_, true)) run.warn("it may not fit: " + message);
  }

  std::optional<BoardControls> controls_;
  std::optional<BoardMemoryUse> use_;
  bool warned_ = false;
};

}  // namespace

std::unique_ptr<Feature> make_board() { return std::make_unique<Board>(); }

}  // namespace kohaku::desktop
