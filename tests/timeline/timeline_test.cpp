// Undoing steps and running them again, with the example `chimes`, which has sound and a save.
#include <kohaku/port.hpp>
#include <kohaku/testing.hpp>

#include "support/devices.hpp"
#include "support/property.hpp"

namespace kohaku::test {
namespace {

using testing::HasSubstr;

struct Ears final : Speaker {
  void play(std::span<const StereoSample> samples) override {
    heard.insert(heard.end(), samples.begin(), samples.end());
  }
  std::vector<StereoSample> heard;
};

/// Carries events to hardware, as a port would.
struct Outputs final : Observer {
  void after_step(Engine& engine) override {
    steps.push_back(engine.world().resource<Time>().step);
    if (!engine.world().events<PlaySound>().empty()) rang_at.push_back(engine.counts().steps);
  }
  std::vector<std::uint64_t> steps;
  std::vector<std::int64_t> rang_at;
};

struct Terrain {
  std::array<int, 3000> heights{};
};
KOHAKU_REFLECT(Terrain, heights);

InputEvent touch(InputKind kind, int lane) { return InputEvent::pointer(kind, {64 * lane + 9, 9}); }

/// A board with every device. Without options it has no timeline.
struct Board {
  explicit Board(std::optional<TimelineOptions> options = TimelineOptions{},
                 std::size_t bytes = 32 * 1024)
      : room(bytes) {
    if (options) timeline.emplace(engine, room, *options);
    session.keep_saves_in(store);
    session.play_on(ears);
    session.record_to(tape);
    engine.add(outputs);
    EXPECT_TRUE(session.start(this_game(), {.screen = {.profile = panels::ili9341}}));
  }

  void frames(int count) {
    for (int i = 0; i < count; ++i) ASSERT_TRUE(engine.frame(now += 1_s / 60)) << engine.status();
  }
  /// In the next step. The time is left at 0, as a timeline's inputs have it.
  void tap(int lane) {
    for (const InputKind kind : {InputKind::pointer_down, InputKind::pointer_up}) {
      const InputEvent event = touch(kind, lane);
      EXPECT_TRUE(engine.post(now, storage_of<InputEvent, Role::event>(), &event));
    }
  }
  Status tap_late(std::int64_t step, int lane) {
    const Status status = timeline->post(step, touch(InputKind::pointer_down, lane));
    return status ? timeline->post(step, touch(InputKind::pointer_up, lane)) : status;
  }
  [[nodiscard]] std::uint64_t hash() const { return engine.world().hash(); }
  [[nodiscard]] std::int64_t steps() const { return engine.counts().steps; }

  std::vector<std::byte> memory{64 * 1024};
  std::vector<std::byte> room;
  Engine engine{memory, this_game().board_limits};
  std::optional<Timeline> timeline;
  Session session{engine};
  Store store;
  Tape tape;
  Ears ears;
  Outputs outputs;
  Duration now;
};

TEST(Timeline, UndoneStepsRunAgainInOneFrameAndAreHeardOnce) {
  Board plain(std::nullopt);
  Board board;
  for (Board* each : {&plain, &board}) {
    each->frames(15);
    each->tap(1);
    each->frames(5);
  }
  ASSERT_TRUE(board.timeline->rewind(12));
  EXPECT_EQ(board.engine.world().resource<Time>().step, 12U);
  for (int frame = 0; frame < 10; ++frame) {
    plain.frames(1);
    board.frames(1);
    ASSERT_EQ(board.hash(), plain.hash());
    ASSERT_EQ(board.engine.renderer().frame_hash(), plain.engine.renderer().frame_hash());
  }
  EXPECT_EQ(board.engine.counts().dropped_steps, 0);
  EXPECT_TRUE(board.ears.heard == plain.ears.heard);
}

TEST(Timeline, SteppingAgainByHandTakesNoneOfThePortsTime) {
  Board board;
  board.frames(20);
  const std::uint64_t hash = board.hash();
  ASSERT_TRUE(board.timeline->rewind(12));
  for (int i = 0; i < 8; ++i) ASSERT_TRUE(board.engine.step());
  EXPECT_EQ(board.hash(), hash);
  board.frames(1);
  EXPECT_EQ(board.steps(), 21);
}

TEST(Timeline, WhatIsUndoneReachesNoSaveRecordingOrOutput) {
  Board untouched(std::nullopt);
  Board board;
  untouched.frames(90);
  board.frames(70);
  board.tap(2);
  board.frames(6);
  flush_saves(board.engine);
  ASSERT_TRUE(board.timeline->withdraw(71));
  board.frames(14);
  ASSERT_TRUE(board.timeline->confirm(90));
  for (Board* each : {&untouched, &board}) EXPECT_TRUE(each->session.finish());
  EXPECT_EQ(board.store.bytes, "");
  EXPECT_EQ(board.tape.bytes, untouched.tape.bytes);
  EXPECT_EQ(board.outputs.steps, untouched.outputs.steps);
  EXPECT_THAT(board.outputs.rang_at, testing::IsEmpty());
}

TEST(Timeline, ARunThatEndsWithOpenStepsLeavesWhatWasConfirmed) {
  Board shorter(std::nullopt);
  Board board;
  for (Board* each : {&shorter, &board}) {
    for (int lane = 0; lane < 2; ++lane) {
      each->tap(lane);  // The second waits for its second to pass.
      each->frames(10);
    }
  }
  board.tap(4);
  board.frames(8);
  const std::uint64_t present = board.hash();
  for (Board* each : {&shorter, &board}) EXPECT_TRUE(each->session.finish());
  EXPECT_NE(board.store.bytes, "");
  EXPECT_EQ(board.store.bytes, shorter.store.bytes);
  EXPECT_EQ(board.tape.bytes, shorter.tape.bytes);
  EXPECT_EQ(board.hash(), present);
}

RC_GTEST_PROP(Timeline, LateInputEndsAsPunctualInputDoes, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  Board punctual(std::nullopt);
  Board board;
  std::multimap<std::int64_t, std::pair<std::int64_t, int>> arrivals;
  for (std::int64_t step = 1; step <= 28; ++step) {
    if (step <= 20 && random.chance(0.3)) {
      const int lane = random.between(0, 4);
      punctual.tap(lane);
      arrivals.insert({step + random.between(0, 7), {step, lane}});
    }
    punctual.frames(1);
    board.frames(1);
    std::int64_t complete = step;
    for (const auto& [arrival, tap] : arrivals) {
      if (arrival == step) RC_ASSERT(board.tap_late(tap.first, tap.second).ok());
      if (arrival > step) complete = std::min(complete, tap.first - 1);
    }
    if (random.chance(0.3)) RC_ASSERT(board.timeline->confirm(complete).ok());
  }
  RC_ASSERT(board.timeline->confirm(28).ok());
  RC_ASSERT(board.hash() == punctual.hash());
  RC_ASSERT(board.session.finish().ok() && punctual.session.finish().ok());
  RC_ASSERT(board.tape.bytes == punctual.tape.bytes);
  RC_ASSERT(board.store.bytes == punctual.store.bytes);
  RC_ASSERT(board.outputs.rang_at == punctual.outputs.rang_at);
  RC_ASSERT(board.ears.heard.size() == punctual.ears.heard.size());
}

TEST(Timeline, RefusesWhatIsConfirmedOrHasNotRun) {
  Board board;
  board.frames(20);
  const std::uint64_t hash = board.hash();
  EXPECT_EQ(board.timeline->confirmed(), 12);
  EXPECT_EQ(board.timeline->rewind(11).error(), Error::out_of_range);
  EXPECT_THAT(board.tap_late(12, 0).message(), HasSubstr("steps up to 12 are confirmed"));
  EXPECT_THAT(board.timeline->confirm(21).message(), HasSubstr("step 21 has not run"));
  EXPECT_EQ(board.hash(), hash);
  board.frames(1);
}

TEST(Timeline, RefusesMoreInputThanAStepHolds) {
  Board board;
  board.frames(3);
  for (int i = 0; i < 12; ++i) ASSERT_TRUE(board.tap_late(2, 9));
  EXPECT_EQ(board.tap_late(2, 9).error(), Error::too_many_events);
  board.frames(1);
}

TEST(Timeline, AmpleMemoryCopesWithASuddenGrowthAtAnyStep) {
  for (int before = 30; before < 70; before += 3) {
    Board board(TimelineOptions{}, 1 << 20);
    for (int i = 0; i < before; ++i) ASSERT_TRUE(board.engine.step());
    board.engine.world().insert_resource(Terrain{});
    for (int i = 0; i < 12; ++i) ASSERT_TRUE(board.engine.step()) << board.engine.status();
  }
}

TEST(Timeline, TooLittleMemoryNamesASizeThatDoes) {
  Board tight(TimelineOptions{}, 5000);
  while (tight.engine.step()) {
  }
  EXPECT_EQ(tight.engine.status().error(), Error::buffer_too_small);
  const std::string message(tight.engine.status().message());
  Board enough(TimelineOptions{}, std::stoul(message.substr(message.find("at least ") + 9)));
  enough.frames(100);
}

TEST(Timeline, ResumingGoesEitherWayUntilTheGameGoesOn) {
  // The second has room for a snapshot of only one step in twenty.
  for (const std::size_t bytes : {1 << 20, 12 << 10}) {
    Board board(TimelineOptions{.open_steps = 0, .kept_steps = 120}, bytes);
    std::vector<std::uint64_t> hashes{board.hash()};
    for (int step = 1; step <= 200; ++step) {
      if (step % 30 == 0) board.tap(step % 5);
      board.frames(1);
      hashes.push_back(board.hash());
    }
    const std::size_t heard = board.ears.heard.size();
    EXPECT_LE(board.timeline->oldest(), 80);
    EXPECT_GE(board.timeline->oldest(), 50);
    for (const int step : {80, 200, 151, 149, 150}) {
      ASSERT_TRUE(board.timeline->resume_from(step));
      ASSERT_EQ(board.hash(), hashes[step]) << step;
    }
    EXPECT_EQ(board.ears.heard.size(), heard);
    EXPECT_EQ(board.tap_late(151, 0).error(), Error::out_of_range);
    board.frames(1);
    EXPECT_EQ(board.steps(), 151);
    EXPECT_EQ(board.timeline->newest(), 151);

    // The recording has ended where it was, and is whole.
    MemorySource source(bytes_of(board.tape.bytes));
    Recording recording;
    ASSERT_TRUE(recording.open(source));
    EXPECT_TRUE(recording.info().complete);
    EXPECT_EQ(recording.info().steps, 200);
  }
}

TEST(Timeline, NoLateInputUndoesAnEdit) {
  Board board;
  const auto seed = [&]() -> std::uint64_t& { return board.engine.world().resource<Seed>().value; };
  board.frames(20);
  ASSERT_TRUE(board.session.leave_recorded_course());
  seed() = 77;
  board.timeline->keep_edit();
  EXPECT_EQ(board.outputs.steps.size(), 20U);
  EXPECT_EQ(board.timeline->rewind(18).error(), Error::out_of_range);
  board.frames(2);
  EXPECT_EQ(board.tap_late(20, 1).error(), Error::out_of_range);
  ASSERT_TRUE(board.tap_late(21, 1));
  board.frames(1);
  EXPECT_EQ(seed(), 77U);
}

TEST(Timeline, AnEditReplacesItsStepAndThoseAfterIt) {
  Board board(TimelineOptions{.open_steps = 0, .kept_steps = 20});
  const auto seed = [&]() -> std::uint64_t& { return board.engine.world().resource<Seed>().value; };
  board.frames(10);
  ASSERT_TRUE(board.timeline->resume_from(5));
  seed() = 77;
  board.timeline->keep_edit();
  EXPECT_EQ(board.timeline->newest(), 5);
  ASSERT_TRUE(board.timeline->resume_from(4));
  EXPECT_EQ(seed(), 1U);
  ASSERT_TRUE(board.timeline->resume_from(5));
  EXPECT_EQ(seed(), 77U);
}

}  // namespace
}  // namespace kohaku::test
