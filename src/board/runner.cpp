#include <algorithm>
#include <kohaku/board/runner.hpp>
#include <kohaku/board/serial_recorder.hpp>

#include "failure_screen.hpp"

namespace kohaku::board {
namespace {

/// While it rests, the runner looks at the controls and the serial line this often.
constexpr Duration longest_nap = 4_ms;
/// A player who was busy with the buttons must get to see a failure.
constexpr Duration least_time_shown = 2_s;
constexpr Duration longest_drain = 1_s;

Runner* panicking_runner = nullptr;

[[noreturn]] void show_panic(const Status& status) {
  panicking_runner->fail(status);
  for (;;) panicking_runner->frame();
}

}  // namespace

Runner::Runner(const Game& game, const Spec& spec, Hardware& hardware, std::span<std::byte> memory,
               const Devices& devices)
    : game_(game),
      spec_(spec),
      hardware_(hardware),
      memory_(memory),
      devices_(devices),
      engine_(memory, game.board_limits),
      bus_(hardware, spec.panel),
      panel_(bus_, spec.panel.controller),
      attentive_panel_(devices.screen.panel != nullptr ? *devices.screen.panel : panel_, *this),
      controls_(spec, hardware, devices.touch),
      pacer_(std::max(spec.fps, 1)) {}

void Runner::start(std::span<const Choice> settings, std::optional<std::uint64_t> seed) {
  panicking_runner = this;
  set_panic_handler(show_panic);
  if (devices_.recorder != nullptr) devices_.recorder->join(session_, &hardware_);
  const bool failed_earlier = !status_;
  check(open_screen());
  check(controls_.open());
  // A port may fail the runner before there is a panel on which to show that.
  if (failed_earlier && devices_.screen.panel != nullptr) {
    detail::show_failure(devices_.screen, memory_, game_.name, status_.message());
  }
  if (!status_) return;
  if (devices_.network != nullptr) devices_.network->join(*this, settings, seed);
  start_run(settings, seed);
  if (!status_) return;
  started_at_ = hardware_.microseconds();
  pacer_.end(clock_.at(started_at_));
  hardware_.frame_ended();
}

void Runner::start_run(std::span<const Choice> settings, std::optional<std::uint64_t> seed) {
  if (devices_.saves != nullptr) session_.keep_saves_in(*devices_.saves);
  StartOptions options{seed ? *seed : hardware_.make_seed(), settings, devices_.screen};
  options.screen.panel = &attentive_panel_;
  if (devices_.network != nullptr) devices_.network->prepare(options);
  check(session_.start(game_, options));
  if (status_) open_sound();
  // The first frame is whole, and so slow that steps would be dropped if the clock ran meanwhile.
  if (status_) check(engine_.frame({}));
}

Status Runner::open_screen() {
  if (devices_.screen.panel != nullptr) return {};
  Status status = bus_.open();
  if (status) status = panel_.start();
  if (status) devices_.screen = panel_.screen(devices_.screen.mounting);
  return status;
}

void Runner::open_sound() {
  const Mixer* mixer = find_mixer(engine_);
  if (devices_.sound == nullptr || mixer == nullptr) return;
  if (!std::exchange(sound_is_open_, true)) {
    if (const Status opened = devices_.sound->open(mixer->rate()); !opened) {
      devices_.sound = nullptr;
      return hardware_.log(opened.message());
    }
    if (spec_.sound.enable != no_pin) hardware_.make_output(spec_.sound.enable, true);
  }
  session_.play_on(*devices_.sound);
}

Duration Runner::input_time(Duration happened) const {
  return devices_.network != nullptr ? devices_.network->input_time(happened) : happened;
}

void Runner::frame() {
  detail::Networking* network = devices_.network;
  rest_until(status_ ? pacer_.due() : now() + longest_nap);
  if (status_) {
    // The controls are read after the frame's time is chosen, so that no earlier press is missed.
    const Duration time = pacer_.begin(now());
    serve();
    if (status_) check(engine_.frame(network != nullptr ? network->update(time) : time));
    pacer_.end(now());
  }
  if (status_ && engine_.finished() && (network == nullptr || !network->start_next_run()))
    restart();
  hardware_.frame_ended();
}

void Runner::rest_until(Duration time) {
  for (Duration left = time - now(); left > Duration(); left = time - now()) {
    hardware_.pause(static_cast<std::uint32_t>(std::min(left, longest_nap) * 1000 / 1_ms) + 1);
    if (left > longest_nap || !status_) serve();
  }
}

void Runner::serve() {
  bool wants_restart = false;
  controls_.poll(clock_, [&](Duration time, const InputEvent& event) {
    if (status_) {
      check(session_.post(input_time(time), event));
    } else if (event.kind == InputKind::key_up || event.kind == InputKind::pointer_up) {
      wants_restart = wants_restart || time > failed_at_ + least_time_shown;
    }
  });
  if (devices_.recorder != nullptr) {
    devices_.recorder->pump();
    wants_restart = wants_restart || devices_.recorder->restart_asked();
  }
  if (devices_.network != nullptr) devices_.network->pump();
  if (wants_restart) restart();
}

void Runner::glance() {
  constexpr std::uint32_t microseconds_between = 10'000;
  // During the first frame the game's clock has yet to start.
  if (engine_.counts().frames == 0) return;
  const std::uint32_t counter = hardware_.microseconds();
  if (counter - glanced_at_ < microseconds_between) return;
  glanced_at_ = counter;
  // The failure's picture cannot be drawn in the middle of this one, so the engine keeps it.
  controls_.poll_keys(clock_, [&](Duration time, const InputEvent& event) {
    engine_.world().fail(session_.post(input_time(time), event));
  });
}

void Runner::restart() {
  // Only the recording can fail, and the desktop says so.
  if (status_) static_cast<void>(session_.finish());
  const Duration give_up = now() + longest_drain;
  while (devices_.recorder != nullptr && !devices_.recorder->drained() && now() < give_up) {
    devices_.recorder->pump();
    hardware_.pause(1000);
  }
  hardware_.restart();
}

void Runner::check(const Status& status) {
  if (!status) fail(status);
}

void Runner::fail(const Status& status) {
  if (status || failure_is_told_) return;
  // If the engine's memory is damaged, this part may fault and lead here again. It is then skipped.
  if (status_) {
    status_ = status;
    if (status.error() == Error::out_of_memory) status_.append(". BOARD_MEMORY sets that size");
    failed_at_ = now();
    // The world may be half way through a step, and must not be saved like that.
    engine_.world().fail(status);
    if (devices_.network != nullptr) devices_.network->leave();
    static_cast<void>(session_.finish());
  }
  failure_is_told_ = true;
  if (devices_.recorder != nullptr) devices_.recorder->report_failure(status_);
  hardware_.log(status_.message());
  if (devices_.screen.panel == nullptr) return;
  static_cast<void>(devices_.screen.panel->wait());
  detail::show_failure(devices_.screen, memory_, game_.name, status_.message());
}

}  // namespace kohaku::board
