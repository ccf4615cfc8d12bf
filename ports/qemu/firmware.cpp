// Replays a recording as a device would play the game: within its `board_limits`, through the band
// renderer, with sound mixed. `replay.sh` starts it in a folder that holds these files:
//
//   recording    what to play
//   options      a line such as "mosaico 60 1 0 0": panel, frames a second, bus log, profile, trace
//   bus-log, samples, trace    written if they were asked for
#include <algorithm>
#include <kohaku/port.hpp>
#include <kohaku/reflect/value.hpp>
#include <optional>

#include "devices.hpp"

namespace kohaku::qemu {
namespace {

struct Options {
  PanelProfile panel;
  int fps = 0;
  bool bus_log = false;
  bool profile = false;
  bool trace = false;
};

/// Of all frames but the first, which is always whole.
struct Work {
  std::int64_t total = 0;
  std::int64_t worst = 0;
  std::int64_t worst_frame = 0;
};

/// Added on either side of the tracer and the replayer, two of these keep their work off the meter.
class Switch final : public Observer {
 public:
  Switch(Meter& meter, void (Meter::*action)()) : meter_(meter), action_(action) {}

  void before_step(Engine& /*engine*/) override { (meter_.*action_)(); }
  void after_step(Engine& /*engine*/) override { (meter_.*action_)(); }

 private:
  Meter& meter_;
  void (Meter::*action_)();
};

Meter meter;
Output samples;

void say(std::string_view message) {
  for (const std::string_view piece : {this_game().name, {": "}, message, {"\n"}}) print(piece);
}

[[noreturn]] void fail(const Status& status) {
  say(status.message());
  if (status.error() == Error::out_of_memory) say("BOARD_MEMORY in kohaku_add_game sets that size");
  exit(1);
}

/// Not inlined, as are others here, since the stack is measured and a `Status` is large.
template <class Action>
[[gnu::noinline]] void require(Action action) {
  if (const Status status = action(); !status) fail(status);
}

[[gnu::noinline]] Options read_options() {
  std::array<std::byte, 32> room{};
  File file;
  std::string_view line;
  if (file.open("options", File::Mode::read)) {
    line = text_of(std::span(room).first(file.read(0, room)));
  }
  const auto next_word = [&] {
    const std::string_view word(line.data(), std::min(line.find_first_of(" \n"), line.size()));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    return word;
  };
  const std::optional<PanelProfile> panel = panels::named(next_word());
  const auto fps = static_cast<int>(parse_decimal(next_word(), 1).value_or(0));
  if (!panel || fps < 1) fail(Status(Error::bad_setting, "start this program with replay.sh"));
  return {*panel, fps, next_word() == "1", next_word() == "1", next_word() == "1"};
}

[[gnu::noinline]] Work play(Engine& engine, const Options& options) {
  Work work;
  for (std::int64_t frame = 0; frame == 0 || !engine.finished(); ++frame) {
    const Duration now = 1_s * (frame / options.fps) + 1_s * (frame % options.fps) / options.fps;
    if (frame == 1 && options.profile && samples.file.open("samples", File::Mode::write)) {
      start_sampling();
    }
    meter.resume();
    static_cast<void>(engine.frame(now));
    meter.pause();
    if (!engine.status()) fail(engine.status());
    const std::int64_t instructions = meter.take();
    if (frame == 0) continue;
    work.total += instructions;
    if (instructions > work.worst) work = {work.total, instructions, frame};
  }
  return work;
}

[[gnu::noinline]] void print_report(const Engine& engine, const Work& work,
                                    std::uint64_t audio_hash) {
  Output console;
  Report report(console, engine, {audio_hash});
  report.add("engine_memory_bytes", engine.memory_used());
  if (const std::optional<Footprint> size = footprint()) {
    const std::int64_t frames = std::max<std::int64_t>(engine.counts().frames - 1, 1);
    report.add("instructions_per_frame", static_cast<std::uint64_t>(work.total / frames));
    report.add("instructions_worst_frame", static_cast<std::uint64_t>(work.worst));
    report.add("worst_frame", static_cast<std::uint64_t>(work.worst_frame));
    report.add("ram_bytes", size->static_bytes + size->stack_bytes);
    report.add("stack_bytes", size->stack_bytes);
    report.add("flash_bytes", size->flash_bytes);
  }
  static_cast<void>(report.finish());  // Printing does not fail.
}

}  // namespace

void take_sample(std::uint32_t address) {
  if (meter.running()) samples.write(std::as_bytes(std::span(&address, 1)));
}

int run() {
  set_panic_handler(fail);
  const Options options = read_options();

  FileSource source;
  Recording recording;
  require([&] {
    return source.file.open("recording", File::Mode::read)
               ? recording.open(source)
               : Status(Error::bad_recording, "cannot read the recording");
  });

  LoggingPanel panel(meter);
  if (options.bus_log) panel.log_to("bus-log", options.panel.size, options.panel.scrolls);
  Engine engine(engine_memory(), this_game().board_limits);
  Replayer replayer(engine, recording);
  Switch pause(meter, &Meter::pause);
  Switch resume(meter, &Meter::resume);
  HashingSpeaker speaker(meter);
  Output trace;
  Tracer tracer(trace);
  engine.add(pause);
  if (options.trace && trace.file.open("trace", File::Mode::write)) engine.add(tracer);
  require([&] {
    const Game game = this_game();
    StartOptions start{.screen = {&panel, options.panel}};
    if (const Status status = replayer.prepare(game, start); !status) fail(status);
    return engine.start(game, start);
  });
  replayer.each_warning([](std::string_view warning) { say(warning); });
  engine.add(resume);
  engine.add(speaker);

  const Work work = play(engine, options);
  require([&] {
    return panel.log_failed() ? Status(Error::device_failed, "cannot write the bus log") : Status();
  });
  print_report(engine, work, speaker.hash());
  return 0;
}

}  // namespace kohaku::qemu
