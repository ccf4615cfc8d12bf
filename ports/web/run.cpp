#include "run.hpp"

#include <algorithm>
#include <kohaku/port/detail/bus_log.hpp>
#include <memory>

#include "memory.hpp"
#include "page.hpp"

namespace kohaku::web {
namespace {

using namespace std::string_view_literals;

/// Far less than on a desktop, since a phone's browser may refuse even memory that is never
/// touched.
constexpr std::size_t engine_bytes = 192U << 20U;
constexpr Limits page_limits{.entities = 1U << 15U,
                             .events = 1U << 13U,
                             .command_bytes = 8U << 20U,
                             .input_bytes = 1U << 20U,
                             .scratch_bytes = 16U << 20U,
                             .draw_bytes = 16U << 20U,
                             .band_pixels = 1U << 18U};

/// A game that asks more for a board gets that here too.
Limits limits_for(const Game& game) {
  Limits limits = page_limits;
  for (const auto limit : {&Limits::entities, &Limits::events, &Limits::command_bytes,
                           &Limits::input_bytes, &Limits::scratch_bytes, &Limits::draw_bytes}) {
    limits.*limit = std::max(limits.*limit, game.board_limits.*limit);
  }
  return limits;
}

void tell_use_of_panel(const Engine& engine) {
  const PanelProfile& panel = engine.renderer().screen().profile;
  const BusUse& bus = engine.counts().bus;
  page::tell_number("width"sv, panel.size.width);
  page::tell_number("height"sv, panel.size.height);
  page::tell_text("bus_log_magic"sv, detail::bus_log_magic(panel.scrolls));
  page::tell_number("sent_pixels"sv, bus.pixels);
  page::tell_number("windows"sv, bus.windows);
  const Duration time = panel.bus_time(bus.windows, bus.pixels);
  page::tell_number("bus_ns"sv, time / 1_ms * 1'000'000 + time % 1_ms * 1'000'000 / 1_ms);
}

}  // namespace

Run::Run()
    : game_(this_game()),
      limits_(limits_for(game_)),
      memory_(claim_memory(engine_bytes)),
      engine_(memory_, limits_),
      panel_(limits_.band_pixels) {
  connect_devices();
}

void Run::connect_devices() {
  session_.keep_saves_in(store_);
  session_.play_on(speaker_);
}

void Run::renew() {
  flush_saves(engine_);
  std::destroy_at(&session_);
  std::destroy_at(&engine_);
  std::construct_at(&engine_, memory_, limits_);
  std::construct_at(&session_, engine_);
  speaker_ = {};
  connect_devices();
}

Duration Run::engine_time(Duration page_time) const {
  return companion_ != nullptr ? companion_->time_at(page_time) : page_time;
}

Status Run::choose(std::string_view setting) {
  const auto* equals = std::ranges::find(setting.data(), setting.data() + setting.size(), '=');
  const std::string_view name(setting.data(), equals);
  if (name.size() == setting.size()) {
    return Status(Error::bad_setting, "set takes KEY=VALUE, not '", setting, "'");
  }
  setting.remove_prefix(name.size() + 1);
  if (choices_.push_back({name, setting})) return {};
  return Status(Error::bad_setting, "a page takes up to ", choices_.capacity(), " settings");
}

Status Run::use_panel(std::string_view name) {
  board_panel_ = panels::named(name);
  if (board_panel_) return {};
  return Status(Error::bad_setting,
                "--panel takes mosaico, st7789, ili9341, st7789-scroll or ili9341-scroll, not '",
                name, "'");
}

Screen Run::screen(Size size) {
  if (board_panel_) return {&bus_, *board_panel_};
  return {&panel_, size.empty() ? PanelProfile() : panels::window(size)};
}

Status Run::start(std::uint64_t seed) {
  session_.record_to(sink_);
  StartOptions options{seed, {choices_.data(), choices_.size()}, screen({})};
  if (companion_ != nullptr) companion_->prepare(engine_, options);
  return session_.start(game_, options);
}

Status Run::start_replay(Bytes recording) {
  source_ = MemorySource(recording);
  if (Status status = recording_.open(source_); !status) return status;
  session_.replay(recording_);
  const Status status = session_.start(game_, {.screen = screen({})});
  if (status) session_.each_warning([](std::string_view warning) { page::warn(warning); });
  return status;
}

Status Run::resize(Size size) { return engine_.attach(screen(size)); }

void Run::post(Duration time, const InputEvent& event) {
  engine_.world().fail(session_.post(engine_time(time), event));
}

Status Run::write_recording_end() {
  const Recorder* recorder = session_.recorder();
  if (recorder == nullptr) return Status(Error::wrong_moment, "a replay is not recorded");
  return recorder->write_ending(sink_);
}

void Run::describe() {
  const Display& display = engine_.app().display();
  const Mixer* mixer = find_mixer(engine_);
  page::tell_text("game"sv, game_.name);
  page::tell_text("title"sv, display.title);
  page::tell_number("background"sv, display.background.argb() & 0xFFFFFFU);
  page::tell_number("sample_rate"sv, mixer != nullptr ? mixer->rate() : 0);
  page::tell_number("steps"sv, engine_.counts().steps);
  page::tell_number("dropped_steps"sv, engine_.counts().dropped_steps);
  page::tell_number("frames"sv, engine_.counts().frames);
  tell_use_of_panel(engine_);
}

void Run::report() {
  PageSink<page::report> sink;
  const auto write = [&] {
    Report report(sink, engine_, {speaker_.hash()});
    if (companion_ != nullptr) companion_->add_to(report);
    static_cast<void>(report.finish());  // The page takes all.
  };
  // A match's last steps are guesses, which its recording does not have either.
  if (!engine_.status() || !engine_.with_confirmed(write)) write();
}

Run& run() {
  // Never destroyed, so that the program needs nothing to run at its exit.
  static Run* only = [] {
    set_panic_handler([](const Status& status) { page::fail(status.message()); });
    return new (claim_memory(sizeof(Run)).data()) Run;
  }();
  return *only;
}

}  // namespace kohaku::web
