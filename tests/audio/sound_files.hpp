// Writes sound files into a folder, and bakes it.
#pragma once

#include <sndfile.h>

#include "import/folder.hpp"
#include "listening.hpp"

namespace kohaku::test {

inline constexpr auto note = Handle<Sound>::named("note");
inline constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
inline constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_24;
inline constexpr int ogg = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
inline constexpr int opus = SF_FORMAT_OGG | SF_FORMAT_OPUS;
inline constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III;
inline constexpr int aiff = SF_FORMAT_AIFF | SF_FORMAT_PCM_16;

class SoundImport : public ::testing::Test {
 protected:
  /// The same samples go to each channel.
  void write(const std::string& name, int format, const std::vector<float>& samples,
             int rate = 24000, int channels = 1) {
    SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
    SNDFILE* file = sf_open((folder / name).c_str(), SFM_WRITE, &info);
    ASSERT_NE(file, nullptr) << sf_strerror(nullptr);
    std::vector<float> all;
    for (const float sample : samples) all.insert(all.end(), channels, sample);
    sf_write_float(file, all.data(), std::ssize(all));
    sf_close(file);
  }

  /// The bytes of such a file.
  std::string encoded(int format, const std::vector<float>& samples, int rate = 24000,
                      int channels = 1) {
    write(".encoded", format, samples, rate, channels);
    return folder.read(".encoded");
  }

  bake::BakedFolder bake() { return bake::FolderBaker(folder.path()).bake({}); }

  /// Bakes, and gives half a second of the sound.
  Samples hear() {
    baked = bake();
    EXPECT_THAT(baked.errors, ::testing::IsEmpty());
    Listening run(baked.pack);
    run.play({note});
    return run.hear(30);
  }
  /// Bakes these bytes, which must give a sound.
  Sound sound_of(std::string_view bytes, const std::string& name = "note.wav") {
    folder.write(name, bytes);
    baked = bake();
    EXPECT_THAT(baked.errors, ::testing::IsEmpty());
    return sound();
  }
  [[nodiscard]] Sound sound() const {
    return Sound::read(bytes_of(baked.pack.assets().at(0)->data));
  }

  Folder folder;
  bake::BakedFolder baked;
};

/// Little-endian numbers of four bytes each.
inline std::string words(std::initializer_list<std::uint32_t> numbers) {
  return std::string(text_of(std::as_bytes(std::span(numbers))));
}

inline std::string chunk(const std::string& name, const std::string& body) {
  return name + words({static_cast<std::uint32_t>(body.size())}) + body;
}

/// A WAV file's chunk for a loop from `first` to `last`, with both.
inline std::string sampler_chunk(std::uint32_t first, std::uint32_t last) {
  return chunk("smpl", words({0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0}));
}

}  // namespace kohaku::test
