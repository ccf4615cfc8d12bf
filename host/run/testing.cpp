#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <kohaku/save/store.hpp>
#include <kohaku/testing.hpp>

#include "run/panel_use.hpp"
#include "run/verifier.hpp"

namespace kohaku {

namespace {

struct Panic : host::Failure {
  explicit Panic(const Status& cause) : Failure(std::string(cause.message())), status(cause) {}

  Status status;
};

std::atomic<int> games_alive = 0;

}  // namespace

class TestGame::MemoryStore final : public SaveStore {
 public:
  explicit MemoryStore(std::string& save) : save_(save), found_(save) {}

  Status read(std::optional<Bytes>& save) override {
    if (!found_.empty()) save = bytes_of(found_);
    return {};
  }
  Status write(Bytes save) override {
    save_ = text_of(save);
    return {};
  }
  // As on a player's machine, the game then starts from its defaults.
  Status set_aside(const Status& /*damage*/) override {
    save_.clear();
    return {};
  }
  void warn(const Status& /*trouble*/) override {}

 private:
  std::string& save_;
  std::string found_;
};

TestGame::ThrowingPanics::ThrowingPanics() {
  ++games_alive;
  set_panic_handler([](const Status& status) { throw Panic(status); });
}

TestGame::ThrowingPanics::~ThrowingPanics() {
  if (--games_alive == 0) host::print_panics();
}

/// A panic leaves the world half way through a step, so the game must stay failed.
void TestGame::attempt(FunctionRef<Status()> call) {
  try {
    host::require(call());
  } catch (const Panic& panic) {
    detail::running = {};
    world().fail(panic.status);
    throw;
  }
}

TestGame::TestGame(const Game& game, TestOptions options)
    : options_(std::move(options)),
      store_(std::make_unique<MemoryStore>(options_.save)),
      engine_(memory_.block(), options_.limits.value_or(memory_.limits())) {
  if (options_.verify) verifier_ = std::make_unique<host::Verifier>(engine_);
  engine_.provide<SaveStore>(*store_);
  if (options_.prepare) options_.prepare(engine_);
  attempt([&] {
    return engine_.start(
        game, {.seed = options_.seed,
               .settings = options_.settings,
               .screen = {&panel_, options_.panel.value_or(PanelProfile()), options_.mounting},
               .executor = options_.executor});
  });
  panel_.reset(engine_.renderer().screen().profile);
}

TestGame::~TestGame() = default;

void TestGame::type(Key key) {
  press(key);
  release(key);
}

void TestGame::point(InputKind kind, Vec2 place, std::uint8_t finger) {
  post(InputEvent::pointer(kind, engine_.renderer().layout().from_view(place), finger));
}

void TestGame::tap(Vec2 place) {
  press(place);
  release(place);
}

void TestGame::step(int count) {
  for (int i = 0; i < count; ++i) attempt([&] { return engine_.step(); });
  now_ = std::max(now_, engine_.stepped_until());
}

void TestGame::frame(Duration after) {
  now_ += after;
  attempt([&] { return engine_.frame(now_); });
  if (!panel_.fault().empty()) throw host::Failure(panel_.fault());
}

void TestGame::run_until(Duration end, host::Script& script) {
  if (engine_.counts().frames == 0) frame();
  for (std::int64_t index = now_ * options_.fps / 1_s + 1; now_ < end; ++index) {
    const Duration time = std::min(host::time_of_frame(index, options_.fps), end);
    if (time <= now_ || (time < end && script.stalls(time))) continue;
    script.post_until(time, engine_);
    frame(time - now_);
  }
}

void TestGame::run(Duration time) {
  host::Script nothing;
  run_until(now_ + time, nothing);
}

void TestGame::play(std::string_view script) {
  host::Script parsed(script, "script", world());
  run_until(std::max(parsed.end(), now_) + engine_.app().pace().step, parsed);
}

host::Picture TestGame::picture() {
  frame();
  return panel_.picture();
}

std::string TestGame::compare_picture(const std::filesystem::path& expected) {
  const host::Picture shown = picture();
  const char* update = std::getenv("KOHAKU_UPDATE_PICTURES");  // NOLINT(concurrency-mt-unsafe)
  if (update != nullptr && std::string_view(update) == "1") {
    host::save_png(shown, expected);
    return "";
  }
  std::string difference =
      "there is no " + expected.string() + " (KOHAKU_UPDATE_PICTURES=1 writes it)";
  if (std::filesystem::exists(expected)) {
    const host::Picture wanted = host::load_png(expected);
    if (wanted == shown) return "";
    difference = "the picture's size is not that of " + expected.string();
    if (wanted.size() == shown.size()) {
      const auto index =
          std::ranges::mismatch(shown.pixels(), wanted.pixels()).in1 - shown.pixels().begin();
      difference = "the picture differs from " + expected.string() + ", first at (" +
                   std::to_string(index % shown.width()) + ", " +
                   std::to_string(index / shown.width()) + ")";
    }
  }
  const auto actual = std::filesystem::path(expected).replace_extension(".actual.png");
  host::save_png(shown, actual);
  return difference + "; see " + actual.string();
}

std::string TestGame::save() {
  attempt([&] {
    flush_saves(engine_);
    return engine_.status();
  });
  return options_.save;
}

double TestGame::bus_ms_per_frame() const { return host::mean_panel_use(engine_).bus_ms; }

}  // namespace kohaku
