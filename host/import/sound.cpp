// WAV, Ogg Vorbis and FLAC files become a `Sound`. Options for rain.ogg stand in rain.ogg.ron:
//
//   (format: Adpcm, rate: 16000, mono: true)
#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numeric>

#include "bake/sounds.hpp"
#include "import/importer.hpp"

namespace kohaku::bake {
namespace {

/// Of all channels: about 23 minutes of stereo at 48 kHz.
constexpr std::size_t most_samples = std::size_t{1} << 27U;
// What a sound can be changed to. The mixer has no use for more than the highest.
constexpr int lowest_rate = 1000;
constexpr int highest_rate = 48000;

struct Wave {
  std::vector<float> samples;
  SoundOptions options;

  [[nodiscard]] std::size_t channels() const { return static_cast<std::size_t>(options.channels); }
  [[nodiscard]] std::size_t length() const { return samples.size() / channels(); }
};

/// Lets libsndfile read from memory.
struct MemoryFile {
  std::string_view bytes;
  sf_count_t position = 0;

  static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }
  static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
  static sf_count_t tell(void* self) { return of(self).position; }
  static sf_count_t seek(sf_count_t offset, int whence, void* self) {
    const sf_count_t origin = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? tell : size)(self);
    return of(self).position = origin + std::clamp(offset, -origin, size(self) - origin);
  }
  static sf_count_t read(void* room, sf_count_t wanted, void* self) {
    const auto count = static_cast<sf_count_t>(
        of(self).bytes.copy(static_cast<char*>(room), static_cast<std::size_t>(wanted),
                            static_cast<std::size_t>(tell(self))));
    of(self).position += count;
    return count;
  }
};

/// libsndfile reads what is left of a cut WAV file, and says so only in its log.
bool is_cut_wav(SNDFILE* file) {
  std::array<char, 8192> text{};
  sf_command(file, SFC_GET_LOG_INFO, text.data(), text.size() - 1);
  const std::string_view log = text.data();
  const std::string_view data = log.substr(std::min(log.find("\ndata : "), log.size()));
  return data.substr(0, data.find('\n', 1)).find("should be") != std::string_view::npos;
}

/// Of an Ogg file even its log is no guide. The last whole page must be marked as the end.
bool is_cut_ogg(std::string_view bytes) {
  constexpr unsigned end_of_stream = 4;
  constexpr std::size_t position_and_checksum = 20;
  bool ended = !bytes.starts_with("OggS");
  for (ByteReader in(bytes_of(bytes)); text_of(in.bytes(4)) == "OggS";) {
    const unsigned flags = in.u16() >> 8U;
    in.bytes(position_and_checksum);
    for (const std::byte size : in.bytes(in.u8())) in.bytes(std::to_integer<unsigned>(size));
    ended = in.ok() && (flags & end_of_stream) != 0;
  }
  return !ended;
}

Wave decode(Import& import) {
  const Source& source = import.source();
  MemoryFile memory{source.bytes()};
  SF_VIRTUAL_IO access{MemoryFile::size, MemoryFile::seek, MemoryFile::read, nullptr,
                       MemoryFile::tell};
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(
      sf_open_virtual(&access, SFM_READ, &info, &memory), sf_close);
  if (!file) source.fail(std::string("cannot read it as a sound: ") + sf_strerror(nullptr));

  Wave wave{{}, {static_cast<std::uint32_t>(info.samplerate), info.channels}};
  if (wave.options.rate > Sound::highest_rate) {
    source.fail("its rate is over the limit of " + std::to_string(Sound::highest_rate) + " Hz");
  }
  std::vector<float> block(wave.channels() * 4096);
  while (const sf_count_t count = sf_read_float(file.get(), block.data(), std::ssize(block))) {
    wave.samples.insert(wave.samples.end(), block.begin(), block.begin() + count);
    if (wave.samples.size() > most_samples) {
      source.fail("it is over the limit of " + std::to_string(most_samples) + " samples");
    }
  }
  if (info.frames != SF_COUNT_MAX && std::cmp_less(wave.length(), info.frames)) {
    source.fail("the sound is cut or damaged: only " + std::to_string(wave.length()) + " of its " +
                std::to_string(info.frames) + " samples can be read");
  }
  if (wave.length() == 0) source.fail("the sound has no samples");
  if (!std::ranges::all_of(wave.samples, [](float sample) { return std::isfinite(sample); })) {
    source.fail("the sound is damaged: some of its samples are not numbers");
  }
  if (is_cut_wav(file.get()) || is_cut_ogg(source.bytes())) {
    import.warn_of_cut();
  }
  return wave;
}

void make_mono(Wave& wave) {
  const std::size_t length = wave.length();
  for (std::size_t i = 0; i < length; ++i) {
    const auto all = std::span(wave.samples).subspan(i * wave.channels(), wave.channels());
    wave.samples[i] = std::accumulate(all.begin(), all.end(), 0.F) / static_cast<float>(all.size());
  }
  wave.samples.resize(length);
  wave.options.channels = 1;
}

void change_rate(const Source& source, Wave& wave, std::uint32_t rate) {
  if (rate == wave.options.rate) return;
  if (wave.samples.size() * rate / wave.options.rate > most_samples) {
    source.fail("at that rate it is over the limit of " + std::to_string(most_samples) +
                " samples");
  }
  wave.samples = resampled(wave.samples, wave.channels(), wave.options.rate, rate);
  wave.options.rate = rate;
}

Claim claim(const Source& file) {
  const std::string_view bytes = file.bytes();
  const bool is_wav = bytes.size() >= 12 && bytes.substr(8, 4) == "WAVE";
  return claim_if(is_wav || bytes.starts_with("OggS") || bytes.starts_with("fLaC"), file,
                  {".wav", ".ogg", ".oga", ".flac"});
}

void bake(Import& import) {
  const Source& source = import.source();
  const std::string options_name = source.path().filename().string() + ".ron";
  const auto options_file = import.find(options_name, source);
  const Node* options = options_file ? &import.read(*options_file).ron() : nullptr;
  const auto option = [&](const char* name) {
    return options != nullptr ? options->find(name) : nullptr;
  };
  if (options != nullptr) import.warn_of_unknown_fields(*options, {"format", "rate", "mono"});

  Wave wave = decode(import);
  if (const Node* mono = option("mono"); mono != nullptr && mono->boolean()) make_mono(wave);
  if (wave.channels() > 2) {
    source.fail("it has " + std::to_string(wave.channels()) +
                " channels; save it as stereo, or put (mono: true) in " + options_name);
  }
  const Node* rate = option("rate");
  const int wanted = rate != nullptr ? rate->integer(lowest_rate, highest_rate)
                                     : std::min(static_cast<int>(wave.options.rate), highest_rate);
  change_rate(source, wave, static_cast<std::uint32_t>(wanted));
  if (const Node* format = option("format")) {
    wave.options.format = static_cast<SoundFormat>(format->one_of({"Pcm", "Adpcm"}));
  }
  import.add(sound_asset(import.name(), wave.samples, wave.options));
}

Facts inspect(Import& import) {
  const Wave wave = decode(import);
  return {{"kind", "sound"},
          {"rate", wave.options.rate},
          {"channels", wave.channels()},
          {"samples", wave.length()},
          {"seconds", static_cast<double>(wave.length()) / wave.options.rate}};
}

const host::Registered<Importer> registered({"sound", claim, bake, inspect});

}  // namespace
}  // namespace kohaku::bake
