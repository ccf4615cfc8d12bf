// Tunes: the notation, modules beside libopenmpt, and the player.
#include <libopenmpt/libopenmpt.h>

#include <cstring>
#include <kohaku/audio/detail/tune_format.hpp>
#include <random>

#include "import/folder.hpp"
#include "import/live_pack.hpp"
#include "listening.hpp"
#include "module_files.hpp"

namespace kohaku::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr auto song = Handle<Sound>::named("song");
constexpr double tune_rate = 22050;
constexpr std::string_view pure = "instrument pure wave=sine volume=0.5 release=0ms\n";

std::span<const StereoSample> between(const Samples& heard, double from, double to) {
  return std::span(heard).subspan(from * tune_rate, (to - from) * tune_rate);
}

/// From the first and the last time that the left side rises through zero.
double hertz_of(std::span<const StereoSample> samples) {
  std::vector<double> rises;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    const double before = samples[i - 1].left;
    if (before < 0 && samples[i].left >= 0)
      rises.push_back(i + before / (before - samples[i].left));
  }
  return rises.size() < 2 ? 0 : (rises.size() - 1) * tune_rate / (rises.back() - rises.front());
}

/// The peak that a sine of the same power has.
double loudness_of(std::span<const StereoSample> samples,
                   std::int16_t StereoSample::* side = &StereoSample::left) {
  double sum = 0;
  for (const StereoSample sample : samples) sum += sample.*side * sample.*side;
  return std::sqrt(2 * sum / samples.size()) / 32768;
}

class Tune : public testing::Test {
 protected:
  bake::PackWriter bake() {
    bake::FolderBaker baker(folder.path());
    bake::BakedFolder baked = baker.bake();
    errors = baked.errors;
    EXPECT_THAT(baked.warnings, testing::SizeIs(passed_over));
    EXPECT_THAT(baked.warnings, testing::Each(HasSubstr("passed over")));
    return std::move(baked.pack);
  }
  bake::PackWriter bake(std::string_view bytes, const std::string& name = "song.tune") {
    folder.write(name, bytes);
    return bake();
  }
  /// The first sound of the pack.
  static Sound sound_in(const bake::PackWriter& pack) {
    return Sound::read(bytes_of(pack.assets().at(0)->data));
  }

  static Samples once(const bake::PackWriter& pack, double seconds, Fixed pitch = 1) {
    Listening run(pack);
    run.play({.sound = song, .pitch = pitch});
    return run.hear(steps_in(run, seconds));
  }
  static Samples as_music(const bake::PackWriter& pack, double seconds, std::size_t piece = 100) {
    Listening run(pack, piece);
    run.world().insert_resource(Music{.sound = song, .fade = {}});
    return run.hear(steps_in(run, seconds));
  }
  static int steps_in(Listening& run, double seconds) {
    return static_cast<int>(seconds * (1_s / run.game.engine().app().pace().step)) + 2;
  }
  Samples hear_notes(const std::string& notes, double seconds) {
    const bake::PackWriter pack = bake(std::string(pure) + notes);
    EXPECT_THAT(errors, IsEmpty());
    return once(pack, seconds);
  }

  Folder folder;
  std::vector<std::string> errors;
  std::size_t passed_over = 0;  ///< How many files a bake is to warn of.
};

TEST_F(Tune, NotesHaveTheirPitchesLengthsAndLoudness) {
  const Samples heard = hear_notes("channel pure a4 r/8 mf c#5/4. bb3/8t r/4t | ff a5/250ms", 2.5);
  EXPECT_NEAR(hertz_of(between(heard, 0.01, 0.49)), 440, 0.5);
  EXPECT_NEAR(loudness_of(between(heard, 0.01, 0.49)), 0.5, 0.01);
  EXPECT_EQ(loudness_of(between(heard, 0.51, 0.74)), 0);
  EXPECT_NEAR(hertz_of(between(heard, 0.76, 1.49)), 554.37, 0.6);
  EXPECT_NEAR(loudness_of(between(heard, 0.76, 1.49)), 0.25, 0.01);
  EXPECT_NEAR(hertz_of(between(heard, 1.51, 1.66)), 233.08, 0.3);
  EXPECT_EQ(loudness_of(between(heard, 1.68, 1.99)), 0);
  EXPECT_NEAR(hertz_of(between(heard, 2.01, 2.24)), 880, 1);
  EXPECT_EQ(loudness_of(between(heard, 2.26, 2.5)), 0);
  // No note starts or ends with a larger step than the highest one takes anyway.
  EXPECT_LT(largest_jump(heard), 16384 * 2 * std::numbers::pi * 880 / tune_rate + 100);
}

TEST_F(Tune, PhrasesAndRepeatsAreAsIfWrittenOut) {
  const auto data_of = [&](const std::string& text) { return bake(text).assets().at(0)->data; };
  const std::string plain = data_of("channel c4/8 p e4/16 ff d4/8 p f#4/16 ff g4/8 a4/4 g4/8 a4/4");
  EXPECT_EQ(data_of("channel up up+2 [g4/8 a4/4]x2 phrase up c4/8 p e4/16"), plain);
  EXPECT_EQ(data_of("\xEF\xBB\xBF// Caf\xC3\xA9\r\nchannel\tc4/8 p e4/16//\r\nff d4/8 p f#4/16 "
                    "ff\r\n[g4/8 a4/4]x2"),
            plain);
}

TEST_F(Tune, EnvelopesSlidesAndVibratoShapeANote) {
  Samples heard = hear_notes(
      "instrument i wave=sine volume=1 attack=200ms decay=400ms sustain=0.25 release=1s channel i "
      "a5/1s",
      2.2);
  EXPECT_NEAR(loudness_of(between(heard, 0.09, 0.11)), 0.5, 0.04);
  EXPECT_NEAR(loudness_of(between(heard, 0.8, 1)), 0.25, 0.01);
  EXPECT_NEAR(loudness_of(between(heard, 1.49, 1.51)), 0.025, 0.003);
  EXPECT_EQ(loudness_of(between(heard, 1.75, 2.2)), 0);

  heard = hear_notes("channel pure a4/4 >a5/2 ~e5/4", 2);
  EXPECT_NEAR(hertz_of(between(heard, 0.98, 1.02)), 622, 5);
  EXPECT_NEAR(hertz_of(between(heard, 1.56, 1.99)), 659.3, 1.2);

  heard = hear_notes("instrument i wave=sine vibrato=2 vibrato_rate=1 channel i a5/1", 1);
  EXPECT_NEAR(hertz_of(between(heard, 0.24, 0.26)), 985, 6);
  EXPECT_NEAR(hertz_of(between(heard, 0.74, 0.76)), 786, 6);
}

TEST_F(Tune, NoHarmonicFoldsBackAndAPanTakesASide) {
  const Samples heard = hear_notes("instrument i wave=saw pan=-1 channel i a6/1s", 1);
  const auto note = between(heard, 0.1, 0.9);
  const double hertz = hertz_of(note);
  EXPECT_GT(level_of(hertz * 3, note, tune_rate), 0.05);
  EXPECT_LT(level_of(tune_rate - hertz * 7, note, tune_rate), 0.001);
  EXPECT_LT(loudness_of(note, &StereoSample::right), loudness_of(note) / 100);
}

TEST_F(Tune, MusicPlaysItsIntroOnceAndItsLastNoteRingsIntoTheLoop) {
  const bake::PackWriter pack =
      bake("instrument i wave=sine release=2s channel i a3/4 loop r a4 e5");
  EXPECT_EQ(sound_in(pack).loop_start(), 11025U);
  EXPECT_NEAR(sound_in(pack).loop_end(), 44100, 2);
  const Samples heard = as_music(pack, 5.5);
  EXPECT_NEAR(hertz_of(between(heard, 0.55, 0.95)), 220, 1);
  for (const double round : {2.0, 3.5}) {
    EXPECT_NEAR(hertz_of(between(heard, round, round + 0.45)), 659.3, 1);
    EXPECT_NEAR(hertz_of(between(heard, round + 0.55, round + 0.95)), 440, 1);
    EXPECT_LT(largest_jump(between(heard, round - 0.1, round + 0.1)), 1900);
  }
}

TEST_F(Tune, PitchSpeedsUpAllOfItAndOptionsSetTheRate) {
  const Samples heard = once(bake(std::string(pure) + "channel pure a4 e5"), 1, 2);
  EXPECT_NEAR(hertz_of(between(heard, 0.01, 0.24)), 880, 1);
  EXPECT_EQ(loudness_of(between(heard, 0.51, 1)), 0);
  EXPECT_EQ(Listening(bake("(rate: 16000)", "sounds.options.ron")).mixer().rate(), 16000U);
}

TEST_F(Tune, SampledSoundsSetTheRateAndItKeepsItsPitchAndLength) {
  for (const std::uint32_t rate : Mixer::rates) {
    bake::PackWriter pack = bake(std::string(pure) + "channel pure a4 r");
    const detail::SoundHeader header{rate, 2, 1, SoundFormat::pcm, 0};
    std::string data(sizeof header + 4, '\0');
    std::memcpy(data.data(), &header, sizeof header);
    pack.add({"click", pack.assets().at(0)->kind, data});
    ASSERT_EQ(Listening(pack).mixer().rate(), rate);
    const Samples heard = once(pack, 1);
    const double scale = rate / tune_rate;
    EXPECT_NEAR(hertz_of(between(heard, 0.01 * scale, 0.49 * scale)) * scale, 440, 0.5) << rate;
    EXPECT_NEAR(loudness_of(between(heard, 0.44 * scale, 0.49 * scale)), 0.5, 0.02) << rate;
    EXPECT_EQ(loudness_of(between(heard, 0.51 * scale, 0.9 * scale)), 0) << rate;
  }
}

TEST_F(Tune, OtherProgramsFilesArePassedOver) {
  std::string binary(2000, '\xF1');
  binary.replace(8, 4, 4, '\0');
  folder.write("physics.mod", binary);
  folder.write("messages.it", binary);
  folder.write("table.bin", binary.replace(1080, 4, "M.K."));
  folder.write("binary.tune", binary);
  folder.write("engine.tune", "[idle]\nrpm = 800\nchannels = 4\n");
  passed_over = 5;
  EXPECT_EQ(bake("channel c4").assets().size(), 1U);
  EXPECT_THAT(errors, IsEmpty());
  EXPECT_STREQ(bake::importer_of(bake::Source(folder / "old.fon", binary)).name, "font");
}

TEST_F(Tune, AMistakeIsAnErrorAtItsPlace) {
  for (const auto& [text, place, cause] : std::vector<std::array<const char*, 3>>{
           {"channel\n  c4 h4", ":2:6:", "'h4' is no instrument"},
           {"channel c4 d4 e4 |", ":1:18:", "1 quarter note early"},
           {"instrument i decai=1s", ":1:14:", "did you mean 'decay'"},
           {"instrument i\n decay=200", ":2:8:", "a time such as"},
           {"instrument i volume=nan", ":1:21:", "from 0 to 1"},
           {"instrument c4", ":1:12:", "another name"},
           {"phrase a a\nchannel a", ":1:10:", "play itself"},
           {"phrase", ":1:1:", "needs a name"},
           {"channel [c4", ":1:9:", "has no ]"},
           {"channel c4/0", ":1:9:", "no length"},
           {"channel r >c4", ":1:11:", "no note just before"},
           {"channel loop c4 d4\nchannel c4", ":2:1:", "1 quarter note shorter"},
           {"channel [[[[]x999]x999]x999]x999", ":1:", "a million words"},
           {"channel [c4/1]x999", ":1:10:", "20 minutes"},
           {"tempo 0", ":1:1:", "from 20 to 600"},
           {"tempo 90", "song.tune", "no channel"}}) {
    bake(text);
    EXPECT_THAT(errors, ElementsAre(AllOf(HasSubstr(place), HasSubstr(cause)))) << text;
  }
}

constexpr std::string_view band =
    "instrument a wave=pluck decay=1s pan=0.5 instrument b breath=1 attack=20ms vibrato=1 "
    "instrument c wave=noise decay=100ms tempo 200 "
    "channel a [c4/8 e4 g5 >c6]x2 channel b r/4 loop e5/2 ~g5/4 channel c [c8/16 c5]x8";

TEST_F(Tune, ItsSamplesDoNotDependOnThePiecesThatArePulled) {
  const bake::PackWriter pack = bake(band);
  EXPECT_EQ(as_music(pack, 3, 7), as_music(pack, 3, 1000));
}

TEST_F(Tune, NoNumberOfEffectsTakesTheChannelsOfMusic) {
  folder.write("hush.tune", "instrument i volume=0 channel i c4/1 channel i c4/1 channel i c4/1");
  const bake::PackWriter pack = bake(band);
  Listening run(pack);
  run.world().insert_resource(Music{.sound = song, .fade = {}});
  for (int i = 0; i < steps_in(run, 1); ++i) {
    run.play({Handle<Sound>::named("hush")});
    run.hear(1);
  }
  EXPECT_EQ(run.heard, as_music(pack, 1));
}

TEST_F(Tune, PlayingMusicTakesAnEditWhereItIsAndSurvivesAMistake) {
  const std::string first = bake(std::string(pure) + "channel pure a4/2 a5/2").bytes();
  bake::LivePack live(folder.path(), bytes_of(first));
  Listening run(bake());
  run.world().insert_resource(Music{.sound = song, .fade = {}});
  const auto hear_after_saving = [&](const std::string& notes) {
    std::filesystem::rename(folder.write("saving.tmp", std::string(pure) + notes),
                            folder / "song.tune");
    if (!live.update().changed.empty()) live.load_into(run.game.engine());
    return hertz_of(between(run.hear(steps_in(run, 0.2)), 0.05, 0.2));
  };
  run.hear(steps_in(run, 3.1));
  std::string wider = "channel pure a4/2 e5/2";
  for (int i = 0; i < 12; ++i) wider += " channel r";
  EXPECT_NEAR(hear_after_saving(wider), 659.3, 1);
  EXPECT_NEAR(hear_after_saving("channel pure h4"), 659.3, 1);
  EXPECT_NEAR(hear_after_saving("channel pure a3/2 a5/1"), 220, 1);
}

TEST_F(Tune, ADamagedOneIsRefusedOrPlaysWithinItsBytes) {
  const bake::Asset sound = *bake(band).assets().at(0);
  std::mt19937 random(1);
  int played = 0;
  for (int round = 0; round < 150; ++round) {
    bake::Asset damaged = sound;
    // Its tables and commands come first.
    for (int i = 0; i < 4; ++i) damaged.data[24 + random() % 500] = static_cast<char>(random());
    if (!Sound::check(bytes_of(damaged.data))) continue;
    bake::PackWriter pack;
    pack.add(damaged);
    played += as_music(pack, 0.7).empty() ? 0 : 1;
  }
  EXPECT_GT(played, 30);
  EXPECT_LT(played, 150);
  EXPECT_FALSE(Sound::check(bytes_of(sound.data).first(sound.data.size() - 4)));
}

TEST(ToriisSounds, TakeUnder36KiB) {
  bake::FolderBaker baker(source("games/torii/assets/sounds"));
  EXPECT_LT(bake::bake_or_fail(baker).bytes().size(), 36U << 10U);
}

struct ModuleKind {
  const char* extension;
  std::string (*write)(const Song&);
};

void PrintTo(const ModuleKind& kind, std::ostream* out) { *out << kind.extension; }

class Module : public Tune, public testing::WithParamInterface<ModuleKind> {
 protected:
  static constexpr double row = 0.04;

  /// An intro of one pattern, and a loop of half the next. Only its first channel is pitched
  /// anew before the row 40.
  static Song little_song() {
    return {.patterns = 2,
            .cells = {{{0, 0}, {1, 0, Effect::speed, 2}},
                      {{10, 0}, {1, 7}},
                      {{20, 0}, {0, 0, Effect::slide_up, 20}},
                      {{30, 0}, {0, 0, Effect::fade, 12}},
                      {{31, 0}, {0, 0, Effect::fade, 12}},
                      {{40, 1}, {2, 4}},
                      {{45, 1}, {2, 4}},
                      {{50, 2}, {2, 0, Effect::offset, 6}},
                      {{64, 0}, {1, 12}},
                      {{70, 0}, {0, 0, Effect::vibrato, 0x88}},
                      {{80, 3}, {2, 9}},
                      {{95, 3}, {0, 0, Effect::jump, 1}}}};
  }
  bake::PackWriter bake_module(const std::string& bytes) {
    return bake(bytes, std::string("song.") + GetParam().extension);
  }

  static Samples by_libopenmpt(const std::string& bytes) {
    openmpt_module* module = openmpt_module_create_from_memory2(
        bytes.data(), bytes.size(), nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
    if (module == nullptr) return {};
    Samples samples(openmpt_module_get_duration_seconds(module) * tune_rate);
    openmpt_module_read_interleaved_stereo(module, tune_rate, samples.size(), &samples[0].left);
    openmpt_module_destroy(module);
    return samples;
  }
};

TEST_P(Module, HasTheLengthPitchAndLoudnessOfLibopenmpts) {
  Song written = little_song();
  written.notes_ring_on = true;
  // Two tones of one pitch would add up by their phases.
  written.cells[{45, 1}].note = 6;
  const std::string bytes = GetParam().write(written);
  const Samples expected = by_libopenmpt(bytes);
  const bake::PackWriter pack = bake_module(bytes);
  ASSERT_THAT(errors, IsEmpty());
  ASSERT_NEAR(sound_in(pack).length, expected.size(), 50);
  const Samples heard = once(pack, 96 * row);
  for (const int at : {1, 11, 21, 32}) {
    const double hertz = hertz_of(between(expected, at * row, (at + 7) * row));
    EXPECT_NEAR(hertz_of(between(heard, at * row, (at + 7) * row)), hertz, hertz * 0.003) << at;
  }
  for (int at = 0; at < 92; at += 4) {
    for (const auto side : {&StereoSample::left, &StereoSample::right}) {
      const double level = loudness_of(between(expected, at * row, (at + 4) * row), side);
      EXPECT_NEAR(loudness_of(between(heard, at * row, (at + 4) * row), side), level, level * 0.08)
          << at;
    }
  }
}

TEST_P(Module, RepeatsFromWhereItJumpsToAndBakesTheSameEachTime) {
  const std::string bytes = GetParam().write(little_song());
  const bake::PackWriter pack = bake_module(bytes);
  EXPECT_NEAR(sound_in(pack).loop_start(), 64 * row * tune_rate, 1);
  EXPECT_NEAR(sound_in(pack).loop_end(), 96 * row * tune_rate, 1);
  EXPECT_EQ(bake_module(bytes).bytes(), pack.bytes());
  EXPECT_LT(sound_in(pack).data.size(), 6032U + 600U);
  const Samples heard = as_music(pack, 170 * row);
  for (const int at : {96, 128, 160})
    EXPECT_NEAR(hertz_of(between(heard, (at + 1) * row, (at + 5) * row)), 520, 6) << at;
}

TEST_P(Module, OptionsLimitItsVoicesAndMakeItMono) {
  folder.write("sounds.options.ron", "(voices: 1, mono: true)");
  const bake::PackWriter pack = bake_module(GetParam().write(little_song()));
  EXPECT_EQ(detail::TuneHeader::of(sound_in(pack).data).channels, 1);
  EXPECT_EQ(sound_in(pack).channels, 1);
}

TEST_P(Module, OneThatIsCutOrBrokenIsAnError) {
  const std::string bytes = GetParam().write(little_song());
  for (const std::size_t size : {std::size_t{200}, std::size_t{1500}, bytes.size() - 100}) {
    // A MOD's signature ends at byte 1084.
    if (size < 1084 && GetParam().write == mod_file) continue;
    bake_module(bytes.substr(0, size));
    EXPECT_THAT(errors, ElementsAre(AllOf(HasSubstr("song."), HasSubstr("damaged")))) << size;
  }
  bake_module(GetParam().write({}));
  EXPECT_THAT(errors, ElementsAre(HasSubstr("no note")));
}

INSTANTIATE_TEST_SUITE_P(, Module,
                         testing::Values(ModuleKind{"mod", mod_file}, ModuleKind{"xm", xm_file},
                                         ModuleKind{"s3m", s3m_file}, ModuleKind{"it", it_file}),
                         [](const auto& info) { return info.param.extension; });

TEST_F(Tune, TheToolListsInspectsAndRendersIt) {
  folder.write("in/go.mod", "module example\n");
  const std::string module = folder.write("in/song.mod", mod_file({.cells = {{{0, 0}, {1}}}}));
  const std::string text = folder.write("in/beep.tune", "channel c5");
  const std::string tool = program("kohaku");
  EXPECT_THAT(
      run({tool, "pack", folder / "in", "-o", folder / "pack"}).out,
      AllOf(HasSubstr("tune 22k stereo"), HasSubstr("tune 22k mono"), HasSubstr("2 assets")));
  EXPECT_THAT(run({tool, "inspect", folder / "pack", "--json"}).out,
              HasSubstr("\"tune_channels\""));
  EXPECT_THAT(run({tool, "inspect", text, "--json"}).out, HasSubstr("\"tune\""));
  EXPECT_THAT(run({tool, "inspect", module, "--json"}).out, HasSubstr("\"module\""));
  EXPECT_EQ(run({tool, "render", module, "-o", folder / "out.wav"}).status, 0);
  EXPECT_NEAR(folder.read("out.wav").size() / 4, 7.68 * tune_rate, 50);
}

}  // namespace
}  // namespace kohaku::test
