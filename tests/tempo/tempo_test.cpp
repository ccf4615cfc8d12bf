#include <kohaku/audio/mixer.hpp>
#include <kohaku/input/input.hpp>
#include <kohaku/save/save.hpp>
#include <kohaku/save/store.hpp>
#include <kohaku/scene/animation.hpp>
#include <kohaku/scene/parent.hpp>
#include <kohaku/scene/tween.hpp>
#include <kohaku/tempo/tempo.hpp>
#include <kohaku/testing.hpp>
#include <kohaku/tilemap/follow.hpp>
#include <kohaku/ui/menu.hpp>

#include "bake/images.hpp"
#include "bake/sheets.hpp"
#include "support/support.hpp"

namespace kohaku::test {

/// Larger than a piece of the held events.
struct Letter {
  std::uint64_t step = 0;
  Text<40> words = "long enough to take more than one piece";
};
KOHAKU_REFLECT(Letter, step, words);

struct Seen {
  int doors = 0;
  int volume = 0;
  List<std::uint64_t, 64> by_state{};
  List<std::uint64_t, 64> before_sender{};
  List<std::uint64_t, 64> after_sender{};
};
KOHAKU_REFLECT(Seen, doors, volume, by_state, before_sender, after_sender);

struct Opened {};
KOHAKU_REFLECT(Opened);

struct Paused {
  int opened = 0;

  void on_start(Writer<Opened> news) { news.send({}); }
  void on_step(Menu menu, States states, const Input& input, Reader<Opened> news, Seen& seen);
};
KOHAKU_REFLECT(Paused, opened);

struct Talking {};
KOHAKU_REFLECT(Talking);

template <auto Field>
void note_letters(Reader<Letter> letters, Seen& seen) {
  for (const Letter& letter : letters) {
    if (letter.words == Letter().words) static_cast<void>((seen.*Field).push_back(letter.step));
  }
}

struct Playing {
  void on_step(const Input& input, States states, Reader<TweenEnded> ended, Reader<Letter> letters,
               Seen& seen) {
    seen.doors += static_cast<int>(ended.size());
    note_letters<&Seen::by_state>(letters, seen);
    if (input.pressed(Key::p)) states.push(Paused{});
    if (input.pressed(Key::t)) states.push(Talking{});
  }
};
KOHAKU_REFLECT(Playing);

void Paused::on_step(Menu menu, States states, const Input& input, Reader<Opened> news,
                     Seen& seen) {
  opened += static_cast<int>(news.size());
  menu.slider("Volume", seen.volume, 0, 20);
  if (input.pressed(Key::p)) states.pop();
  if (input.pressed(Key::q)) {
    states.pop();
    states.switch_to(Talking{});
  }
}

namespace {

using testing::ElementsAre;

constexpr Duration tick = 1_s / 60;
constexpr auto wheel = Handle<Sheet>::named("wheel");

struct Frames {
  static constexpr ServiceInfo service{"Frames"};
  FrameTime last;
  bool went_back = false;
};

template <bool HasTempo>
void build(App& app) {
  // These come first, to show that the order of adding does not matter.
  app.on_frame("note_frame", [](const FrameTime& time, Frames& frames) {
    frames.went_back = frames.went_back || time.elapsed < frames.last.elapsed;
    frames.last = time;
  });
  app.on_step("read_before", note_letters<&Seen::before_sender>);
  app.on_step("write",
              [](const Time& time, Writer<Letter> letters) {
                if (time.step < 9) letters.send({time.step});
              })
      .template in_state<Playing>();
  app.on_step("read_after", note_letters<&Seen::after_sender>);
  app.add(tweens);
  app.add(animations);
  app.add(following_cameras);
  app.add(menus);
  app.add(audio);
  keep_saved<Seen>(app);
  if (HasTempo) {
    run_time_in<Playing>(app);
    run_time_in<Talking>(app);
  }
  app.start_in(Playing{});
}

/// It looks its entity up each time, since `verify` restores the world, which ends pointers.
struct Slider {
  World* world;
  Entity entity;

  [[nodiscard]] Fixed x() const { return world->get<Transform>(entity)->position.x; }
};

class Show : public TestGame {
 public:
  explicit Show(TestOptions options = {}, void (*its_build)(App&) = build<true>)
      : TestGame(Game{.name = "show", .build = its_build, .pack = pack()}, std::move(options)) {}

  /// It goes a unit to the right in each step.
  template <class... More>
  Slider slider(int steps, const More&... more) {
    const Entity entity = world().spawn(
        Transform{}, PositionTween{{}, {steps, 0}, {.length = tick * steps}}, more...);
    return {&world(), entity};
  }
  void toggle_pause() {
    type(Key::p);
    step();
  }

 private:
  static Bytes pack() {
    static const std::string bytes = [] {
      bake::SheetDraft draft;
      draft.frames.assign(4, bake::trimmed_frame({0, 0, 1, 1}, {}, {1, 1}));
      bake::PackWriter writer;
      writer.add(bake::sheet_asset(
          "wheel", draft, bake::encode_image(host::Picture({1, 1}, Color::white())), "wheel"));
      return writer.bytes();
    }();
    return bytes_of(bytes);
  }
};

TEST(Tempo, APauseHoldsTweensAnimationsAndTheCameraButNotItsOwnEntities) {
  Show game({.verify = true});
  const Slider door = game.slider(64, Sprite{wheel}, Animation{.last = 3}, CameraTarget{});
  game.world().insert_resource(FollowCamera{.lag = 1_s});
  game.step(3);
  game.toggle_pause();
  const Vec2 center = game.resource<Camera>().center;
  const Entity sign = game.world().spawn(Transform{}, owned_by<Paused>());
  const Slider letter = game.slider(64, Parent{sign});
  const Slider spinner = game.slider(64, OnRealTime{});
  const Slider owned = game.slider(64, owned_by<Playing>());
  game.step(16);
  EXPECT_EQ(door.x(), 4);
  EXPECT_EQ(owned.x(), 0);
  EXPECT_EQ(game.resource<Paused>().opened, 1) << "its own events do not wait";
  EXPECT_EQ(letter.x(), 16);
  EXPECT_EQ(spinner.x(), 16);
  EXPECT_EQ(game.first<Animation>().elapsed, 4 * tick);
  EXPECT_EQ(game.resource<Camera>().center, center);
  EXPECT_EQ(game.resource<Time>().elapsed, 4 * tick);
  EXPECT_EQ(game.resource<RealTime>().elapsed, 20 * tick);
  game.toggle_pause();
  game.step(4);
  EXPECT_EQ(door.x(), 8);

  game.type(Key::t);
  game.step(8);
  EXPECT_EQ(door.x(), 16) << "time runs in this state too";
}

TEST(Tempo, WithoutItACoveredStateMissesTheEndOfATween) {
  Show game({}, build<false>);
  const Slider door = game.slider(4);
  game.toggle_pause();
  game.step(8);
  EXPECT_EQ(door.x(), 4);
  game.toggle_pause();
  game.step(8);
  EXPECT_EQ(game.resource<Seen>().doors, 0);
}

TEST(Tempo, WheneverThePauseComesEveryReaderSeesEachEventOnce) {
  for (int before = 0; before < 6; ++before) {
    Show game({.limits = Limits{.draw_bytes = 16384}});
    game.slider(4);
    game.slider(4);
    game.step(before);
    game.toggle_pause();
    game.step();
    std::vector<std::byte> snapshot(game.world().snapshot_size());
    ASSERT_TRUE(game.world().snapshot(snapshot));
    game.toggle_pause();
    game.step(2);
    ASSERT_TRUE(game.world().restore(snapshot));
    game.toggle_pause();
    game.step(12);
    const Seen& seen = game.resource<Seen>();
    EXPECT_EQ(seen.doors, 2) << before;
    const std::vector<std::uint64_t> sent(seen.after_sender.begin(), seen.after_sender.end());
    EXPECT_EQ(sent.size(), 6U);
    EXPECT_THAT(seen.by_state, testing::ElementsAreArray(sent));
    EXPECT_THAT(seen.before_sender, testing::ElementsAreArray(sent));
  }
}

TEST(Tempo, EventsWaitNoLongerThanTheirStateLasts) {
  Show game;
  game.step();
  game.toggle_pause();
  game.type(Key::q);
  game.step(4);
  EXPECT_THAT(game.resource<Seen>().before_sender, ElementsAre(1U, 2U));
  EXPECT_EQ(game.resource<Time>().delta, tick);
}

TEST(Tempo, SlowMotionAndHitStopsReachStepsAndFrames) {
  Show game({.fps = 144});
  const Slider door = game.slider(64);
  const Frames& frames = *game.engine().app().services().find<Frames>();
  game.resource<Tempo>().speed = 0.25;
  game.run(16 * tick);
  EXPECT_EQ(door.x(), 4);
  game.frame(tick / 2);
  EXPECT_EQ(frames.last.delta, tick / 8);
  EXPECT_EQ(frames.last.elapsed, 4 * tick + tick / 8);
  game.frame(tick / 2);

  game.resource<Tempo>().speed = 1;
  game.resource<Tempo>().stop_for(100_ms);
  game.resource<Tempo>().stop_for(50_ms);
  game.run(6 * tick);
  EXPECT_EQ(door.x(), 4.25_fx);
  game.run(tick);
  EXPECT_EQ(door.x(), 5.25_fx);
  game.play("0.5 down P\n0.6 up P\n0.8 down P\n1 up P");
  EXPECT_FALSE(frames.went_back);
}

TEST(Tempo, MenusSoundAndSavesGoOnUnderAPause) {
  struct Counter : Speaker {
    void play(std::span<const StereoSample> piece) override { samples += piece.size(); }
    std::size_t samples = 0;
  };
  struct Store : SaveStore {
    Status read(std::optional<Bytes>& /*save*/) override { return {}; }
    Status write(Bytes /*save*/) override {
      ++writes;
      return {};
    }
    Status set_aside(const Status& /*damage*/) override { return {}; }
    void warn(const Status& /*trouble*/) override {}
    int writes = 0;
  };
  Counter counter;
  Store store;
  Show game({.prepare = [&](Engine& engine) {
    engine.add(counter);
    engine.provide<SaveStore>(store);
  }});
  game.toggle_pause();
  game.step(2);
  game.press(Key::right);
  game.step(117);
  EXPECT_GT(game.resource<Seen>().volume, 10);
  EXPECT_EQ(counter.samples, 2 * find_mixer(game.engine())->rate());
  EXPECT_EQ(store.writes, 2);
}

}  // namespace
}  // namespace kohaku::test
