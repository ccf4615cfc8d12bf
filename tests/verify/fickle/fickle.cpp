// A game with every fault that verifying should find; the setting `fault` picks one.
#include <kohaku/kohaku.hpp>

using namespace kohaku;

namespace {

enum class Fault : std::uint8_t {
  none,
  counter,
  rare_counter,
  slow_counter,
  counter_at_start,
  counter_read_late,
  service_read_late,
  counter_never_read,
  carried_global,
  service,
  frame_global,
  frame_service,
  frame_writes_world,
  unset_component,
  unset_in_world,
  unset_event,
  unset_resource,
  state_change,
};
KOHAKU_REFLECT(Fault, none, counter, rare_counter, slow_counter, counter_at_start,
               counter_read_late, service_read_late, counter_never_read, carried_global, service,
               frame_global, frame_service, frame_writes_world, unset_component, unset_in_world,
               unset_event, unset_resource, state_change);

struct Launch {
  Fault fault = Fault::none;
};
KOHAKU_REFLECT(Launch, fault);

struct Score {
  int points = 0;
};
KOHAKU_REFLECT(Score, points);

// Over eight bytes, since clang makes room for just eight by pushing a register over the filler.
struct Shot {
  int speed;
  int damage;
  int range;
};
KOHAKU_REFLECT(Shot, speed, damage, range);

struct Pause {};
KOHAKU_REFLECT(Pause);

struct Notes {
  static constexpr ServiceInfo service{"Notes", true};
  int count = 0;
};

int global = 0;
volatile int calls_for_debugging = 0;

// NOLINTBEGIN(clang-analyzer-core.*): the faults are the point

// AddressSanitizer would move these functions' variables off the stack.
[[gnu::no_sanitize_address]] void fire(Commands commands, const Time& time) {
  Shot shot;
  shot.speed = shot.range = 3;
  if (time.step == 4) commands.spawn(shot);
}

[[gnu::no_sanitize_address]] void fire_in_world(World& world) {
  Shot shot;
  shot.speed = shot.range = 3;
  world.spawn(shot);
}

[[gnu::no_sanitize_address]] void announce(Writer<Shot> shots) {
  Shot shot;
  shot.speed = shot.range = 3;
  shots.send(shot);
}

[[gnu::no_sanitize_address]] void build(App& app) {
  Shot shot;
  shot.speed = shot.range = 3;
  const Fault fault = app.settings(Launch{}, {{"fault", "What goes wrong"}}).fault;
  app.insert_resource(Score{});
  app.on_step("roll", [](Random& random, Commands commands) {
    commands.spawn(Transform{random.inside({{0, 0}, {9, 9}})});
  });
  const auto count = [](Score& score) { score.points = ++global; };
  const auto read = [](Score& score) { score.points = global; };
  const auto debug = [] { calls_for_debugging = calls_for_debugging + 1; };

  switch (fault) {
    case Fault::none: break;
    case Fault::counter: app.on_step("count", count); break;
    case Fault::rare_counter:
      app.on_step("drop", [](Commands commands) {
        static int calls = 0;
        if (++calls % 40 == 0) commands.spawn(Score{});
      });
      break;
    case Fault::slow_counter:
      app.on_step("animate", [](Score& score) { score.points = global++ / 6; });
      break;
    case Fault::counter_at_start: app.on_start("count", count); break;
    case Fault::counter_read_late:
      app.on_step("debug", debug);
      app.on_step("tally", [](Score& score, const Time& time) {
        static int coins = 0;
        if (time.step == 10 || time.step == 20) ++coins;
        if (time.step == 55) score.points = coins;
      });
      break;
    case Fault::service_read_late:
      app.on_step("tally", [](Notes& notes, Score& score, const Time& time) {
        if (time.step == 10) ++notes.count;
        if (time.step == 55) score.points = notes.count;
      });
      break;
    case Fault::counter_never_read: app.on_step("debug", debug); break;
    case Fault::carried_global:
      app.on_step("read", read);
      app.on_step("write", [](const Time& time) { global = static_cast<int>(time.step); });
      break;
    case Fault::service:
      app.on_step("count", [](Notes& notes, Score& score) { score.points = ++notes.count; });
      break;
    case Fault::frame_global:
      app.on_step("read", read);
      app.on_frame("draw", [](const FrameTime& time) { global = time.blend.raw(); });
      break;
    case Fault::frame_service:
      app.on_step("read", [](const Notes& notes, Score& score) { score.points = notes.count; });
      app.on_frame("draw", [](Notes& notes) { ++notes.count; });
      break;
    case Fault::frame_writes_world:
      app.on_frame("draw", [](const Score& score) { ++const_cast<Score&>(score).points; });
      break;
    case Fault::unset_component: app.on_step("fire", fire); break;
    case Fault::unset_in_world: app.on_start("fire", fire_in_world); break;
    case Fault::unset_event: app.on_step("announce", announce); break;
    case Fault::unset_resource: app.insert_resource(shot); break;
    case Fault::state_change:
      app.on_step("pause", [](States states) {
        if (++global % 2 == 0) states.push(Pause{});
      });
      break;
  }
  app.on_step("tidy",
              [](Query<Transform> all) { all.each([](Transform& at) { at.position.x += 1; }); });
}

// NOLINTEND(clang-analyzer-core.*)

}  // namespace

KOHAKU_GAME(.name = "fickle", .build = build);
