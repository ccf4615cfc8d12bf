#include <sndfile.h>

#include "import/folder.hpp"
#include "listening.hpp"

namespace kohaku::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr auto note = Handle<Sound>::named("note");
constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_24;
constexpr int ogg = SF_FORMAT_OGG | SF_FORMAT_VORBIS;

class SoundImport : public ::testing::Test {
 protected:
  /// The same samples go to each channel.
  void write(const std::string& name, int format, const std::vector<float>& samples,
             int rate = 24000, int channels = 1) {
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* file = sf_open((folder / name).c_str(), SFM_WRITE, &info);
    ASSERT_NE(file, nullptr) << sf_strerror(nullptr);
    for (const float sample : samples)
      sf_writef_float(file, std::vector(channels, sample).data(), 1);
    sf_close(file);
  }

  bake::BakedFolder bake() { return bake::FolderBaker(folder.path()).bake({}); }

  /// Bakes, and gives half a second of the sound.
  Samples hear() {
    baked = bake();
    EXPECT_THAT(baked.errors, IsEmpty());
    Listening run(baked.pack);
    run.play({note});
    return run.hear(30);
  }
  [[nodiscard]] Sound sound() const {
    return Sound::read(bytes_of(baked.pack.assets().at(0)->data));
  }

  Folder folder;
  bake::BakedFolder baked;
};

TEST_F(SoundImport, ReadsEachFormatWhateverItsExtension) {
  for (const int format : {wav, flac, ogg, SF_FORMAT_WAV | SF_FORMAT_PCM_U8,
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

TEST_F(SoundImport, SurroundSoundIsRefusedUnlessMadeMono) {
  write("note.wav", wav, tone(440, 0.5, 12000), 24000, 6);
  EXPECT_THAT(bake().errors, ElementsAre(HasSubstr("it has 6 channels")));
  folder.write("note.wav.ron", "(mono: true)");
  EXPECT_NEAR(level_of(440, hear()), 0.5, 0.01);
}

TEST_F(SoundImport, ACutFileNeverPassesInSilence) {
  for (const int format : {wav, flac, ogg}) {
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

TEST_F(SoundImport, ASoundWithoutSamplesIsRefused) {
  write("note.wav", wav, {});
  EXPECT_THAT(bake().errors, ElementsAre(HasSubstr("no samples")));
}

}  // namespace
}  // namespace kohaku::test
