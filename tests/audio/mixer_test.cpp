#include "listening.hpp"

namespace kohaku::test {
namespace {

using bake::add_sound;
using ::testing::Each;
using ::testing::HasSubstr;

constexpr auto low = Handle<Sound>::named("low");
constexpr auto high = Handle<Sound>::named("high");
constexpr auto packed = Handle<Sound>::named("packed");
constexpr auto flat = Handle<Sound>::named("flat");
constexpr auto wide = Handle<Sound>::named("wide");
constexpr auto slow = Handle<Sound>::named("slow");

constexpr std::size_t step_samples = 400;
constexpr StereoSample silence;
/// `flat` stays at this level, so any change in what is heard is the mixer's doing.
constexpr std::int16_t flat_level = 8192;
/// Of that level, the most that one sample may change without being a click.
constexpr int smooth = flat_level / 50;

bake::PackWriter sounds() {
  bake::PackWriter pack;
  add_sound(pack, "low", tone(300, 0.5, 2400), {.rate = 24000});
  add_sound(pack, "high", tone(1500, 1, 24000), {.rate = 24000});
  // An odd length, so that the loop turns in the middle of a byte.
  add_sound(pack, "packed", tone(320, 0.5, 375), {24000, 1, SoundFormat::adpcm});
  add_sound(pack, "flat", std::vector(48000, flat_level), {.rate = 24000});
  add_sound(pack, "wide", std::vector<std::int16_t>{1, -1, 2, -2, 3, -3}, {24000, 2});
  add_sound(pack, "slow", tone(300, 0.5, 800, 8000), {8000, 1, SoundFormat::adpcm});
  return pack;
}

TEST(Mixer, PlaysAnEffectExactlyAsItWasBakedAndThenNothing) {
  Listening run(sounds());
  run.play({low});
  const Samples heard = run.hear(8);
  const std::vector<float> baked = tone(300, 0.5, 2400);
  for (std::size_t i = 0; i < heard.size(); ++i) {
    const auto wanted = static_cast<std::int16_t>(i < 2400 ? std::lround(baked[i] * 32768) : 0);
    ASSERT_EQ(heard[i], (StereoSample{wanted, wanted})) << i;
  }
}

TEST(Mixer, KeepsTheSidesOfAStereoSound) {
  Listening run(sounds());
  run.play({wide});
  Samples heard = run.hear(1);
  heard.resize(4);
  EXPECT_EQ(heard, (Samples{{1, -1}, {2, -2}, {3, -3}, {0, 0}}));
}

TEST(Mixer, AppliesVolumesAndPan) {
  Listening run(sounds());
  run.world().insert_resource(Volume{.master = 0.5, .music = 0});
  run.play({.sound = flat, .volume = 0.5, .pan = 0.5});
  EXPECT_THAT(run.hear(1), Each(StereoSample{flat_level / 8, flat_level / 4}));
}

TEST(Mixer, PitchAndRateSetTheTone) {
  for (const auto& [sound, pitch, hertz] :
       {std::tuple{low, 2_fx, 600}, {low, 0.5_fx, 150}, {slow, 1_fx, 300}, {slow, 8_fx, 2400}}) {
    Listening run(sounds());
    run.world().spawn(SoundLoop{.sound = sound, .pitch = pitch, .fade = {}});
    run.hear(1);
    EXPECT_NEAR(level_of(hertz, run.hear(6)), 0.5, 0.02) << hertz;
  }
}

TEST(Mixer, RunsAtTheLowestRateThatLosesNothingAndKeepsTime) {
  for (const auto& [baked, mixed] :
       {std::pair{1U, 16000U}, {11025, 16000}, {22050, 22050}, {44100, 44100}, {768000, 48000}}) {
    bake::PackWriter pack;
    add_sound(pack, "low", tone(1, 1, 500), {.rate = baked});
    Listening run(pack);
    run.world().spawn(SoundLoop{.sound = low, .pitch = 8});
    EXPECT_EQ(run.mixer().rate(), mixed);
    EXPECT_EQ(run.hear(60).size(), mixed);
  }
}

TEST(Mixer, ALoopHasNoSeam) {
  for (const auto& [sound, hertz] : {std::pair{low, 300}, {packed, 320}, {slow, 300}}) {
    Listening run(sounds());
    run.world().spawn(SoundLoop{.sound = sound, .fade = {}});
    run.hear(1);
    const Samples heard = run.hear(60);
    const double steepest = 16384 * 2 * std::numbers::pi * hertz / 24000;
    EXPECT_LT(largest_jump(heard), steepest * 1.25) << hertz;
    // A sample lost or doubled at each turn would shift the tone.
    EXPECT_NEAR(level_of(hertz, heard), 0.5, 0.005) << hertz;
  }
}

TEST(Mixer, MusicFadesInAndOutOverItsTime) {
  Listening run(sounds());
  run.world().insert_resource(Music{.sound = flat, .fade = 1_s});
  EXPECT_NEAR(run.hear(30).back().left, flat_level / 2, 8);
  EXPECT_EQ(run.hear(32).back().left, flat_level);
  run.world().remove_resource<Music>();
  EXPECT_NEAR(run.hear(30).back().left, flat_level / 2, 8);
  EXPECT_EQ(run.hear(32).back(), silence);
  EXPECT_LE(largest_jump(run.heard), 1);
}

TEST(Mixer, OtherMusicCrossFades) {
  Listening run(sounds());
  run.world().insert_resource(Music{.sound = low, .fade = {}});
  run.hear(5);
  run.world().insert_resource(Music{.sound = high, .volume = 0.25, .fade = 1_s});
  const Samples during = run.hear(60);
  EXPECT_NEAR(level_of(300, during), 0.25, 0.01);
  EXPECT_NEAR(level_of(1500, during), 0.125, 0.01);
  EXPECT_NEAR(level_of(300, run.hear(6)), 0, 0.001);
}

TEST(Mixer, MusicThatDoesNotRepeatPlaysOnce) {
  Listening run(sounds());
  run.world().insert_resource(Music{.sound = low, .fade = {}, .repeat = false});
  EXPECT_GT(level_of(300, run.hear(6)), 0.4);
  EXPECT_THAT(run.hear(20), Each(silence));
}

TEST(Mixer, SuddenChangesDoNotClick) {
  Listening run(sounds());
  const Entity hum = run.world().spawn(SoundLoop{.sound = flat, .fade = {}});
  EXPECT_EQ(run.hear(2).back(), (StereoSample{flat_level, flat_level}));
  run.world().get<SoundLoop>(hum)->pan = -1;
  EXPECT_EQ(run.hear(2).back(), (StereoSample{flat_level, 0}));
  run.world().resource<Volume>().effects = 0;
  EXPECT_EQ(run.hear(2).back(), silence);
  run.world().resource<Volume>().effects = 1;
  run.hear(2);
  run.world().destroy(hum);
  EXPECT_EQ(run.hear(2).back(), silence);
  EXPECT_LT(largest_jump(run.heard), smooth);
}

TEST(Mixer, TheOldestEffectGivesWayWithoutAClick) {
  Listening run(sounds());
  run.play({flat});
  run.hear(1);
  for (std::size_t i = 1; i < Mixer::most_effects; ++i) run.play({.sound = low, .volume = 0});
  EXPECT_EQ(run.hear(1).back().left, flat_level);
  run.play({.sound = low, .volume = 0});
  EXPECT_EQ(run.hear(2).back(), silence);
  EXPECT_LT(largest_jump(run.heard), smooth);
}

TEST(Mixer, ALoopBeyondTheLimitWaitsItsTurn) {
  Listening run(sounds());
  const Entity first = run.world().spawn(SoundLoop{.sound = low, .volume = 0});
  for (std::size_t i = 1; i < Mixer::most_loops; ++i) run.world().spawn(SoundLoop{low, 0});
  run.world().spawn(SoundLoop{flat});
  EXPECT_THAT(run.hear(10), Each(silence));
  run.world().destroy(first);
  EXPECT_EQ(run.hear(20).back().left, flat_level);
}

TEST(Mixer, UnderManyEffectsTheMusicGoesOnAndNothingWraps) {
  Listening run(sounds());
  run.world().insert_resource(Music{.sound = low, .fade = {}});
  run.hear(6);
  for (int i = 0; i < 500; ++i) run.play({.sound = high, .volume = 2});
  const Samples storm = run.hear(60);
  // A tone of 1500 Hz at full scale moves by up to 12,800 a sample; a wrap by about 65,000.
  EXPECT_LT(largest_jump(std::span(storm).subspan(8)), 14000);
  EXPECT_GT(level_of(300, storm), 0.02);
  run.hear(18);

  Listening calm(sounds());
  calm.world().insert_resource(Music{.sound = low, .fade = {}});
  calm.hear(6 + 60 + 18);
  EXPECT_EQ(run.hear(6), calm.hear(6));
}

/// Anything that a game might ask for, sensible or not.
Samples hear_chaos(std::uint64_t seed, std::size_t piece) {
  Listening run(sounds(), piece);
  Random random = Random::seeded(seed);
  const std::array all{low, high, packed, flat, wide, slow, Handle<Sound>(), Handle<Sound>{7}};
  const auto sound = [&] { return all[random.below(all.size())]; };
  const auto number = [&] {
    return random.chance(0.1) ? Fixed::from_raw(random.next()) : random.between(-1_fx, 3_fx);
  };
  const auto time = [&] { return random.between(-50_ms, 300_ms); };
  std::array<Entity, 6> loops{};
  for (int step = 0; step < 120; ++step) {
    if (random.chance(0.5)) run.play({sound(), number(), number(), number()});
    if (random.chance(0.2)) run.world().insert_resource(Music{sound(), number(), time()});
    if (random.chance(0.1)) run.world().insert_resource(Volume{number(), number(), number()});
    if (Entity& loop = loops[random.below(loops.size())]; random.chance(0.3)) {
      run.world().destroy(loop);
      loop = run.world().spawn(SoundLoop{sound(), number(), number(), number(), time()});
    }
    run.hear(1);
  }
  return run.heard;
}

TEST(Mixer, TheSamplesDoNotDependOnHowTheyArePulled) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const Samples whole = hear_chaos(seed, step_samples);
    ASSERT_GT(largest_jump(whole), 0);
    for (const std::size_t piece : {1, 37, 64})
      EXPECT_TRUE(hear_chaos(seed, piece) == whole) << seed;
  }
}

TEST(Mixer, FollowsAReloadedPack) {
  Listening run(sounds());
  run.world().insert_resource(Music{.sound = flat, .fade = {}});
  run.play({high});
  run.hear(2);
  for (const std::size_t length : {48000, 10}) {
    bake::PackWriter other;
    add_sound(other, "flat", std::vector<std::int16_t>(length, length / 10), {.rate = 24000});
    const std::string bytes = other.bytes();
    ASSERT_TRUE(run.game.engine().load_pack(bytes_of(bytes)));
    EXPECT_EQ(run.hear(4).back().left, length / 10);
  }
}

TEST(Sound, AdpcmIsAQuarterOfTheSizeAndCloseToTheOriginal) {
  std::vector<float> square(2400);
  for (std::size_t i = 0; i < square.size(); ++i) square[i] = i / 600 % 2 == 0 ? 1 : -1;
  for (const auto& [samples, least_db] : {std::pair{tone(440, 1, 2400), 36}, {square, 12}}) {
    bake::PackWriter pack;
    add_sound(pack, "low", samples, {24000, 1, SoundFormat::adpcm});
    EXPECT_LE(pack.assets()[0]->data.size(), samples.size() / 2 + 16);
    Listening run(pack);
    run.play({low});
    double signal = 0;
    double noise = 0;
    for (std::size_t i = 0; const StereoSample heard : run.hear(6)) {
      signal += samples[i] * samples[i];
      noise += std::pow(heard.left / 32768.0 - samples[i++], 2);
    }
    EXPECT_GT(10 * std::log10(signal / noise), least_db);
  }
}

TEST(Sound, DamagedDataIsRefused) {
  const bake::PackWriter pack = sounds();
  for (const bake::Asset* asset : pack.assets()) {
    const std::string& data = asset->data;
    EXPECT_TRUE(Sound::check(bytes_of(data)));
    EXPECT_FALSE(Sound::check(bytes_of(data).first(data.size() - 2)));
    EXPECT_FALSE(Sound::check(bytes_of(data).first(8)));
    // The top of the rate and of the length, the channels, the format, and ADPCM's first step.
    for (const std::size_t at : {3, 7, 8, 9, 14}) {
      if (at == 14 && Sound::read(bytes_of(data)).format == SoundFormat::pcm) continue;
      std::string damaged = data;
      damaged[at] = 100;
      EXPECT_FALSE(Sound::check(bytes_of(damaged))) << asset->name << " at " << at;
    }
  }
}

TEST(Sound, AGeneratorsMistakeIsNamed) {
  const auto failure = [](const std::vector<float>& samples, const bake::SoundOptions& options) {
    bake::PackWriter pack;
    return failure_of([&] { add_sound(pack, "drip", samples, options); });
  };
  EXPECT_EQ(failure({}, {}), "the sound 'drip' needs at least one sample");
  EXPECT_THAT(failure({0}, {.rate = 0}), HasSubstr("a rate from 1"));
  EXPECT_THAT(failure({0}, {.channels = 0}), HasSubstr("1 or 2 channels"));
  EXPECT_THAT(failure({0}, {.channels = 2}), HasSubstr("as many samples on the right"));
  EXPECT_THAT(failure({0, NAN}, {}), HasSubstr("sample 1 of the sound 'drip' is not a number"));
}

TEST(Sound, AClosedLoopsEndLeadsIntoItsStart) {
  const std::vector<float> open = tone(70, 1, 1000);
  const std::vector<float> loop = bake::close_loop(open, 200);
  ASSERT_EQ(loop.size(), 800U);
  EXPECT_EQ(loop.back(), open[799]);
  EXPECT_EQ(loop.front(), open[800]);
}

}  // namespace
}  // namespace kohaku::test
