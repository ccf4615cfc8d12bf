// The sound of whole programs: --wav, the report's hash and the sound device.
#include <sndfile.h>

#include "common/json.hpp"
#include "common/wav_header.hpp"
#include "listening.hpp"

namespace kohaku::test {
namespace {

using ::testing::Each;
using ::testing::HasSubstr;

class DesktopSound : public ::testing::Test {
 protected:
  /// `settings` are variables of the environment.
  Outcome play(const std::string& game, const std::vector<std::string>& flags,
               const std::vector<std::string>& settings = {}) {
    std::vector<std::string> command{"env", "SDL_VIDEODRIVER=dummy",
                                     "XDG_DATA_HOME=" + folder / "data"};
    command.insert(command.end(), settings.begin(), settings.end());
    command.insert(command.end(), {program(game), "--script",
                                   folder.write("taps", "0 tap 100 100\n0.3 tap 500 100"), "--wav",
                                   folder / "out.wav", "--report", folder / "report.json"});
    command.insert(command.end(), flags.begin(), flags.end());
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome;
  }

  /// As another program reads the file.
  Samples wav(int rate) {
    SF_INFO info{};
    SNDFILE* file = sf_open((folder / "out.wav").c_str(), SFM_READ, &info);
    EXPECT_EQ(info.samplerate, rate);
    EXPECT_EQ(info.channels, 2);
    Samples samples(info.frames);
    sf_readf_short(file, reinterpret_cast<short*>(samples.data()), info.frames);
    sf_close(file);
    return samples;
  }

  Folder folder;
};

TEST_F(DesktopSound, TheWavFileAndItsHashAreTheSameAtAnyFrameRate) {
  play("chimes", {"--headless", "--seconds", "2"});
  const Samples heard = wav(22050);
  EXPECT_EQ(heard.size(), 2U * 22050);
  EXPECT_GT(level_of(440, heard, 22050), 0.02);
  Hasher hasher;
  hash_samples(hasher, heard);
  for (const char* fps : {"9", "144"}) {
    play("chimes", {"--headless", "--seconds", "2", "--fps", fps});
    EXPECT_TRUE(wav(22050) == heard);
    EXPECT_THAT(folder.read("report.json"),
                HasSubstr("\"audio_hash\":\"" + host::hash_text(hasher.value())));
  }
}

TEST_F(DesktopSound, AGameWithoutSoundGivesSilenceOfItsLength) {
  play("shapes", {"--headless", "--seconds", "0.5"});
  EXPECT_EQ(wav(16000).size(), 8000U);
  EXPECT_THAT(wav(16000), Each(StereoSample()));
}

TEST_F(DesktopSound, APipeGetsTheSameFile) {
  play("chimes", {"--headless", "--seconds", "1"});
  const Outcome piped =
      run({"sh", "-c", R"("$0" --headless --seconds 1 --script "$1" --wav /dev/stdout | cat)",
           program("chimes"), folder / "taps"});
  EXPECT_TRUE(piped.out == folder.read("out.wav"));
}

TEST_F(DesktopSound, APipesHeaderPromisesNoLengthInAReplay) {
  const Outcome piped = run({"sh", "-c", R"("$0" --headless --seconds 0.1 --record "$1" &&
                              "$0" --headless --seconds 9 --replay "$1" --wav /dev/stdout | cat)",
                             program("chimes"), folder / "run"});
  EXPECT_TRUE(piped.out.starts_with(host::wav_header(22050, UINT64_MAX))) << piped.err;
}

TEST_F(DesktopSound, TheFileStatesItsLengthThoughStepsWereDropped) {
  const Outcome outcome =
      run({program("chimes"), "--headless", "--seconds", "3", "--script",
           folder.write("stall", "0.5 stall 2000"), "--wav", folder / "out.wav"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  const std::string file = folder.read("out.wav");
  const std::size_t count = (file.size() - host::wav_header_size) / sizeof(StereoSample);
  EXPECT_LT(count, 2U * 22050);
  EXPECT_TRUE(file.starts_with(host::wav_header(22050, count)));
}

TEST(WavHeader, PastFourGibibytesItsSizesSayToReadToTheEnd) {
  const auto data_size = [](std::uint64_t samples) {
    return ByteReader(bytes_of(host::wav_header(48000, samples)).last(4)).u32();
  };
  EXPECT_EQ(data_size(host::most_wav_samples), host::most_wav_samples * 4);
  EXPECT_EQ(data_size(host::most_wav_samples + 100), UINT32_MAX);
}

TEST_F(DesktopSound, TheDeviceGetsTheMixersSamples) {
  play("chimes", {"--seconds", "0.3"},
       {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + folder / "device.raw"});
  // A busy machine may leave a gap between two frames, so this looks for a piece of one step.
  const Samples heard = wav(22050);
  const auto piece = std::span(heard).subspan(5 * 22050 / 60 + 10, 200);
  ASSERT_GT(largest_jump(piece), 100);
  EXPECT_NE(folder.read("device.raw").find(text_of(std::as_bytes(piece))), std::string::npos);
}

TEST_F(DesktopSound, WithNoDeviceTheGameRunsOn) {
  const Outcome outcome = play("chimes", {"--seconds", "0.2"}, {"SDL_AUDIODRIVER=none"});
  EXPECT_THAT(outcome.err, HasSubstr("playing without sound"));
  EXPECT_GT(largest_jump(wav(22050)), 0);
}

}  // namespace
}  // namespace kohaku::test
