// Sound files as assets: options, defaults, loops, and what the tool says of them.
#include "sound_files.hpp"

namespace kohaku::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// The largest difference between the left side and the function of each sample's number.
int largest_error(const Samples& heard, const std::function<double(std::size_t)>& expected) {
  double largest = 0;
  for (std::size_t i = 0; i < heard.size(); ++i) {
    largest = std::max(largest, std::abs(heard[i].left - expected(i) * 32768));
  }
  return static_cast<int>(largest);
}

/// Half a second or more of the note, repeating.
Samples repeated(const bake::PackWriter& pack, int steps = 30) {
  Listening run(pack);
  run.world().spawn(SoundLoop{.sound = note, .fade = {}});
  return run.hear(steps);
}

TEST_F(SoundImport, ReadsEachFormatWhateverItsExtension) {
  for (const int format : {wav, flac, ogg, opus, mp3, aiff, SF_FORMAT_RF64 | SF_FORMAT_PCM_24,
                           SF_FORMAT_WAV | SF_FORMAT_DOUBLE, SF_FORMAT_WAV | SF_FORMAT_PCM_U8,
                           SF_FORMAT_WAVEX | SF_FORMAT_FLOAT, SF_FORMAT_WAV | SF_FORMAT_ULAW}) {
    write("note.WAV", format, tone(440, 0.5, 12000), 24000, 2);
    EXPECT_NEAR(level_of(440, hear()), 0.5, 0.02) << std::hex << format;
    EXPECT_EQ(sound().duration(), 500_ms);
    EXPECT_EQ(sound().channels, 2);
    EXPECT_THAT(baked.warnings, IsEmpty());
  }
}

TEST_F(SoundImport, SixteenBitsArriveUnchanged) {
  const std::vector<std::int16_t> samples{-32768, -1, 0, 1, 12345, 32767};
  SF_INFO info{.samplerate = 24000, .channels = 1, .format = wav};
  SNDFILE* file = sf_open((folder / "note.wav").c_str(), SFM_WRITE, &info);
  sf_write_short(file, samples.data(), std::ssize(samples));
  sf_close(file);
  const Samples heard = hear();
  for (std::size_t i = 0; i < samples.size(); ++i) EXPECT_EQ(heard[i].left, samples[i]);
}

TEST_F(SoundImport, OptionsMakeItSmaller) {
  write("note.flac", flac, tone(440, 0.5, 22050, 44100), 44100, 2);
  folder.write("note.flac.ron",
               "\xEF\xBB\xBF(\r\n format: Adpcm, // small\r\n rate: 24000, mono: true,\r\n)");
  EXPECT_NEAR(level_of(440, hear()), 0.5, 0.01);
  EXPECT_EQ(sound().rate, 24000U);
  EXPECT_LT(sound().data.size(), 6100U);
  EXPECT_THAT(baked.warnings, IsEmpty());
}

TEST_F(SoundImport, ALowerRateDropsWhatItCannotHold) {
  write("note.wav", wav, tone(15000, 0.5, 48000, 96000), 96000);
  EXPECT_NEAR(level_of(15000, hear(), 48000), 0.5, 0.01);
  EXPECT_EQ(sound().rate, 48000U);
  folder.write("note.wav.ron", "(rate: 24000)");
  EXPECT_LT(level_of(24000 - 15000, hear()), 0.001);
}

TEST_F(SoundImport, WrongOptionsAreNamed) {
  write("note.wav", wav, tone(440, 0.5, 100));
  folder.write("note.wav.ron", "(fromat: Adpcm)");
  EXPECT_THAT(bake().warnings, ElementsAre(HasSubstr("'format'")));
  folder.write("note.wav.ron", "(format: Mp3)");
  EXPECT_THAT(bake().errors, ElementsAre(HasSubstr("note.wav.ron:1:10")));
}

TEST_F(SoundImport, AnyNumberOfChannelsBecomesStereoOrMono) {
  for (const int channels : {3, 6, 11}) {
    write("note.wav", wav, tone(440, 0.5, 12000), 24000, channels);
    EXPECT_NEAR(level_of(440, hear()), 0.5, 0.01);
    EXPECT_EQ(sound().channels, 2);
  }
  folder.write("note.wav.ron", "(mono: true)");
  EXPECT_NEAR(level_of(440, hear()), 0.5, 0.01);
  EXPECT_EQ(sound().channels, 1);
}

TEST_F(SoundImport, ACutFileNeverPassesInSilence) {
  for (const int format : {wav, flac, ogg, opus, mp3, aiff, SF_FORMAT_RF64 | SF_FORMAT_PCM_16}) {
    write("note.wav", format, tone(440, 0.5, 96000));
    const std::string whole = folder.read("note.wav");
    for (std::size_t tenths = 0; tenths < 10; ++tenths) {
      folder.write("note.wav", whole.substr(0, whole.size() * tenths / 10));
      const bake::BakedFolder cut = bake();
      EXPECT_THAT(cut.errors.empty() ? cut.warnings : cut.errors,
                  ElementsAre(HasSubstr("note.wav")))
          << std::hex << format << " cut to " << tenths;
    }
  }
}

TEST_F(SoundImport, ASoundWithoutSamplesIsPassedOver) {
  write("note.wav", wav, {});
  baked = bake();
  EXPECT_THAT(baked.errors, IsEmpty());
  EXPECT_THAT(baked.warnings, ElementsAre(HasSubstr("no samples")));
}

TEST_F(SoundImport, ANewRateKeepsTheSoundInTimeAndBakesTheSameEachTime) {
  write("note.wav", wav, tone(441, 0.5, 22050, 44100), 44100);
  folder.write("note.wav.ron", "(rate: 16000)");
  Samples heard = hear();
  EXPECT_EQ(sound().length, 8000U);
  heard.resize(7900);
  const std::vector<float> expected = tone(441, 0.5, 8000, 16000);
  EXPECT_LT(largest_error({heard.begin() + 50, heard.end()},
                          [&](std::size_t i) { return expected[i + 50]; }),
            4);
  EXPECT_EQ(bake().pack.bytes(), baked.pack.bytes());
}

TEST_F(SoundImport, ALongSoundIsCompactUnlessItsOptionsSayOtherwise) {
  const auto form = [&] { return std::tuple(sound().format, sound().rate, int{sound().channels}); };
  sound_of(encoded(wav, tone(440, 0.5, 10 * 8000, 8000), 8000, 2));
  EXPECT_EQ(form(), std::tuple(SoundFormat::pcm, 8000U, 2));
  sound_of(encoded(wav, tone(440, 0.5, 11 * 8000, 8000), 8000, 2));
  EXPECT_EQ(form(), std::tuple(SoundFormat::adpcm, 8000U, 1)) << "Its sides are the same.";

  write("note.wav", wav, tone(440, 0.5, 31 * 44100, 44100), 44100);
  EXPECT_NEAR(level_of(440, hear(), 22050), 0.5, 0.01);
  EXPECT_EQ(form(), std::tuple(SoundFormat::adpcm, 22050U, 1));
  EXPECT_EQ(sound().duration(), 31_s);
  folder.write("note.wav.ron", "(format: Pcm)");
  baked = bake();
  EXPECT_EQ(form(), std::tuple(SoundFormat::pcm, 44100U, 1));
}

TEST_F(SoundImport, TheNearestOptionsFileThatHasAFieldCounts) {
  folder.write("sounds.options.ron", "(format: Adpcm, rate: 8000, mono: true)");
  folder.write("music/sounds.options.ron", "(rate: 16000)");
  folder.write("music/a.wav.ron", "(mono: false)");
  const Sound found = sound_of(encoded(wav, tone(440, 0.5, 2400), 24000, 2), "music/a.wav");
  EXPECT_EQ(std::tuple(found.format, found.rate, int{found.channels}),
            std::tuple(SoundFormat::adpcm, 16000U, 2));
  EXPECT_THAT(baked.warnings, IsEmpty());
}

TEST_F(SoundImport, OfOneSoundInSeveralFormatsTheBestIsBaked) {
  write("note.mp3", mp3, tone(440, 0.5, 6000));
  EXPECT_EQ(sound_of(encoded(ogg, tone(440, 0.5, 5000)), "note.ogg").length, 5000U);
  EXPECT_THAT(baked.warnings, ElementsAre(HasSubstr("note.mp3")));
}

TEST_F(SoundImport, LoopPointsGiveAnIntroAndThenExactlyTheSameRoundForEver) {
  std::vector<float> samples(3000);
  for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = 0.5 * std::sin(i * i * 1e-4);
  for (const char* options : {"(format: Pcm)", "(format: Adpcm)"}) {
    for (const std::uint32_t start : {0, 1, 800, 801, 1999}) {
      folder.write("note.wav.ron", options);
      sound_of(encoded(wav, samples, 24000, 2) + sampler_chunk(start, 1999));
      const Samples once = hear();
      EXPECT_NE(once[2999], StereoSample()) << "Played once, it goes on past the loop.";
      const Samples heard = repeated(baked.pack);
      for (std::size_t i = 500; i < heard.size(); ++i) {  // After it has faded in.
        ASSERT_EQ(heard[i], once[i < 2000 ? i : start + (i - start) % (2000 - start)])
            << options << start << " at " << i;
      }
    }
  }
}

TEST_F(SoundImport, ALoopStaysSeamlessAtAnotherRate) {
  // Silence lies around a loop of whole waves, whose length is no whole number at the new rate.
  for (const std::uint32_t length : {4001, 101}) {
    for (const std::uint32_t tail : {0, 500}) {
      const double waves = length / 100;
      std::vector<float> samples(1000 + length + tail);
      for (std::size_t i = 0; i < length; ++i) {
        samples[1000 + i] = 0.5 * std::cos(2 * std::numbers::pi * waves * i / length);
      }
      for (const int rate : {16000, 48000}) {
        folder.write("note.wav.ron", "(rate: " + std::to_string(rate) + ")");
        sound_of(encoded(wav, samples, 44100) + sampler_chunk(1000, 999 + length));
        Samples heard = repeated(baked.pack);
        heard.erase(heard.begin(), heard.begin() + rate / 20);
        // In a pure tone, each sample follows from the two before it.
        const double hertz = waves * 44100 / length;
        const double turn = 2 * std::cos(2 * std::numbers::pi * hertz / rate);
        EXPECT_LT(largest_error({heard.begin() + 2, heard.end()},
                                [&](std::size_t i) {
                                  return (turn * heard[i + 1].left - heard[i].left) / 32768;
                                }),
                  20)
            << length << " " << tail << " " << rate;
        EXPECT_NEAR(level_of(hertz, heard, rate), 0.5, 0.03) << "The pitch may move by 0.1%.";
      }
    }
  }
}

TEST_F(SoundImport, OptionsSetOrDropALoop) {
  const std::string file = encoded(wav, tone(440, 0.5, 2000)) + sampler_chunk(800, 1599);
  folder.write("note.wav.ron", "(loop_start: 100)");
  EXPECT_EQ(sound_of(file).loop_start(), 100U);
  EXPECT_EQ(sound().loop_end(), 2000U);
  folder.write("note.wav.ron", "(loop: false)");
  EXPECT_FALSE(sound_of(file).has_loop);
  folder.write("note.wav.ron", "(loop_start: 100, loop_end: 2001)");
  EXPECT_THAT(bake().errors, ElementsAre(AllOf(HasSubstr("note.wav.ron:1:29"), HasSubstr("2000"))));
}

TEST_F(SoundImport, ALoopOutsideTheSoundIsAWarning) {
  const std::string file = encoded(wav, tone(440, 0.5, 2000));
  EXPECT_EQ(sound_of(file + sampler_chunk(800, 2000)).loop_end(), 2000U);
  EXPECT_THAT(baked.warnings, IsEmpty());
  EXPECT_EQ(sound_of(file + sampler_chunk(800, UINT32_MAX)).loop_end(), 2000U);
  EXPECT_THAT(baked.warnings, ElementsAre(HasSubstr("runs past its 2000 samples")));
  EXPECT_FALSE(sound_of(file + sampler_chunk(2000, 3000)).has_loop);
  EXPECT_THAT(baked.warnings, ElementsAre(HasSubstr("the whole sound repeats")));
}

TEST(SoundInAPack, DamagedLoopPointsAreRefused) {
  bake::PackWriter pack;
  add_sound(pack, "note", tone(440, 0.5, 100),
            {.format = SoundFormat::adpcm, .loop_start = 10, .loop_end = 90});
  const std::string whole = pack.assets()[0]->data;
  EXPECT_TRUE(Sound::check(bytes_of(whole)));
  // The size of the loop points, their start and end, and each decoder's step.
  for (const std::size_t offset : {10, 12, 16, 22, 26}) {
    std::string damaged = whole;
    damaged[offset] = 101;
    EXPECT_FALSE(Sound::check(bytes_of(damaged))) << offset;
  }
  EXPECT_FALSE(Sound::check(bytes_of(whole).first(20)));
  EXPECT_THAT(failure_of([&] { add_sound(pack, "b", tone(440, 0.5, 100), {.loop_start = 100}); }),
              HasSubstr("a loop that starts before it ends"));
}

TEST_F(SoundImport, RenderPlaysItOnceThroughTheMixer) {
  const std::string file = encoded(wav, tone(440, 0.5, 1001), 24000, 2);
  folder.write("note.wav", file + sampler_chunk(100, 199));
  const auto render = [&](const std::string& from, const std::string& to) {
    return run({program("kohaku"), "render", folder / from, "-o", folder / to});
  };
  EXPECT_EQ(render("note.wav", "out.WAV").status, 0);
  EXPECT_TRUE(folder.read("out.WAV") == file);
  EXPECT_EQ(render("note.wav", "note.wav").status, 2);
  EXPECT_THAT(render("note.wav", "out.png").err, HasSubstr("has no picture"));
  folder.write("display.ron", R"((title: "a", dimensions: (8, 8)))");
  EXPECT_THAT(render("display.ron", "b.wav").err, HasSubstr("has no sound"));
}

TEST_F(SoundImport, TheListingSaysWhatWillNotFitABoardAndWhatAnOptionGives) {
  const Folder out;
  const auto listing = [&] {
    return run({program("kohaku"), "pack", folder.path(), "-o", out / "pack"}).out;
  };
  write("note.wav", wav, tone(440, 0.5, 480000), 48000, 2);
  EXPECT_THAT(listing(),
              AllOf(HasSubstr("pcm 48k stereo"), HasSubstr("will not fit"), HasSubstr("picocalc"),
                    ::testing::Not(HasSubstr("picosystem")), HasSubstr("note alone is too large"),
                    HasSubstr("(format: Adpcm, rate: 16000, mono: true) gives about 80044\n")));
  folder.write("note.wav.ron", "(format: Adpcm, rate: 16000, mono: true)");
  EXPECT_THAT(listing(),
              AllOf(HasSubstr(" 80044  sound"), ::testing::Not(HasSubstr("will not fit"))));
}

}  // namespace
}  // namespace kohaku::test
