// Measures a whole match of Pong on a board under QEMU, with sound, on the `mosaico` panel at 60
// fps.
//
// With ONLINE, a second machine plays it over a cable so slow that 8 steps are always open, and
// drags a finger, so that every guess is wrong. Only the first machine's work and memory are
// counted. Without ONLINE the same port plays alone, and the difference is what network play costs.
#include <algorithm>
#include <kohaku/board/cable.hpp>
#include <kohaku/net/peer.hpp>
#include <kohaku/port.hpp>
#include <optional>

#include "../../ports/qemu/devices.hpp"

// NOLINTBEGIN(bugprone-unchecked-optional-access): the optionals only put off construction
namespace kohaku::qemu {
namespace {

constexpr bool is_online = ONLINE;
constexpr int frames_on_the_way = 8;
constexpr int most_frames = 20'000;
constexpr std::array<Choice, 1> settings{{{"ball_speed", "2"}}};

int frame = 0;
Meter meter;

[[noreturn]] void fail(const Status& status) {
  print(status.message());
  print("\n");
  exit(1);
}

[[gnu::noinline]] void require(FunctionRef<Status()> action) {
  if (const Status status = action(); !status) fail(status);
}

/// Each frame's bytes arrive some frames later.
struct SlowLine final : board::SerialLine {
  struct Load {
    std::array<std::byte, 512> bytes;
    std::size_t size;
    std::size_t taken;
  };

  std::size_t write(Bytes bytes) override {
    Load& load =
        other_end->loads[static_cast<std::size_t>(frame + frames_on_the_way) % loads.size()];
    if (load.taken != 0) load.size = load.taken = 0;
    for (const std::byte byte : bytes) load.bytes[load.size++] = byte;
    return bytes.size();
  }
  std::size_t read(std::span<std::byte> room) override {
    Load& load = loads[static_cast<std::size_t>(frame) % loads.size()];
    std::size_t count = 0;
    while (count < room.size() && load.taken < load.size) room[count++] = load.bytes[load.taken++];
    return count;
  }

  std::array<Load, 16> loads{};
  SlowLine* other_end = nullptr;
};

struct Link {
  Link(SlowLine& line, std::uint32_t id) : cable(line), peer(cable, {.id = id}) {}

  board::Cable cable;
  net::Peer peer;
};

class Machine {
 public:
  [[gnu::noinline]] void start() {
    Engine& engine = engine_.emplace(memory_, this_game().board_limits);
    StartOptions options{.settings = settings, .screen = {&panel_, panels::mosaico}};
    if constexpr (is_online) link->peer.prepare(engine, options);
    engine.add(speaker_);
    require([&] { return Session(engine).start(this_game(), options); });
  }

  void post(const InputEvent& event) {
    require([&] { return engine_->post(engine_->stepped_until(), event); });
  }
  void type(Key key) {
    for (const bool down : {true, false}) post(InputEvent::key(key, down));
  }

  /// Gives its instructions, or 0 for a run's first frame, which is always whole.
  std::int64_t run_frame() {
    meter.resume();
    Duration now = 1_s * frame / 60;
    if constexpr (is_online) now = link->peer.update(now);
    require([&] { return engine_->frame(now); });
    meter.pause();
    const std::int64_t instructions = meter.take();
    if constexpr (is_online) {
      if (link->peer.phase() == net::Phase::agreed) start();
    }
    return engine_->counts().frames > 1 ? instructions : 0;
  }

  [[nodiscard]] Engine& engine() { return *engine_; }

  std::optional<Link> link;

 private:
  alignas(std::max_align_t) std::array<std::byte, KOHAKU_BOARD_MEMORY> memory_{};
  std::optional<Engine> engine_;
  LoggingPanel panel_{meter};
  HashingSpeaker speaker_{meter};
};

std::optional<Machine> measured;
std::optional<Machine> rival;
std::array<std::optional<SlowLine>, 2> lines;

void start() {
  measured.emplace();
  if constexpr (is_online) {
    SlowLine& near = lines[0].emplace();
    SlowLine& far = lines[1].emplace();
    near.other_end = &far;
    far.other_end = &near;
    measured->link.emplace(near, 1);
    rival.emplace().link.emplace(far, 2);
    rival->start();
    rival->link->peer.seek();
  }
  measured->start();
  if constexpr (is_online) measured->link->peer.seek();
}

void play(Machine& dragger) {
  if (!is_online && frame == 10) dragger.type(Key::enter);
  if (frame == 100) dragger.post(InputEvent::pointer(InputKind::pointer_down, {400, 240}));
  dragger.post(InputEvent::pointer(InputKind::pointer_move, {400, 100 + frame % 50}));
  if (frame == 300 || frame == 360) dragger.type(Key::p);
}

[[gnu::noinline]] void report(std::int64_t total, std::int64_t worst, std::int64_t most_again) {
  const Footprint size = footprint().value_or(Footprint());
  Output console;
  Report report(console, measured->engine());
  report.add("instructions_per_frame", static_cast<std::uint64_t>(total / frame));
  report.add("instructions_worst_frame", static_cast<std::uint64_t>(worst));
  report.add("most_steps_run_again", static_cast<std::uint64_t>(most_again));
  report.add("engine_memory_bytes", measured->engine().memory_used());
  report.add("ram_in_use_bytes",
             measured->engine().memory_used() + size.stack_bytes + (is_online ? sizeof(Link) : 0));
  report.add("flash_bytes", size.flash_bytes);
  static_cast<void>(report.finish());  // Printing does not fail.
}

}  // namespace

void take_sample(std::uint32_t /*address*/) {}

int run() {
  set_panic_handler(fail);
  start();
  std::int64_t total = 0;
  std::int64_t worst = 0;
  std::int64_t most_again = 0;
  for (int result_frames = 0; result_frames < 60; ++frame) {
    if (frame == most_frames) fail(Status(Error::wrong_moment, "the match has come to no result"));
    play(is_online ? *rival : *measured);
    const std::int64_t before = is_online ? measured->link->peer.counts().steps_run_again : 0;
    const std::int64_t instructions = measured->run_frame();
    total += instructions;
    worst = std::max(worst, instructions);
    if constexpr (is_online) {
      most_again = std::max(most_again, measured->link->peer.counts().steps_run_again - before);
      rival->run_frame();
    }
    if (measured->engine().world().resource<StateStack>().contains("Result")) ++result_frames;
  }
  report(total, worst, most_again);
  return 0;
}

}  // namespace kohaku::qemu
// NOLINTEND(bugprone-unchecked-optional-access)
