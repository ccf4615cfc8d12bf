// Tells a sound file's format, and holds every reader to the same limits.
#include "import/sound/decode.hpp"

#include <algorithm>
#include <kohaku/audio/sound.hpp>

#include "bake/resample.hpp"
#include "import/sound/formats.hpp"

namespace kohaku::bake::sound {
namespace {

using Reader = Remarks (*)(const Source&, std::string_view, const Listener&);

/// The least size that the header allows the file to have. 0 if it does not say.
std::uint64_t stated_size(std::string_view bytes) {
  const auto little_endian = [&](std::size_t offset) {
    return ByteReader(bytes_of(part(bytes, offset))).u64();
  };
  if (bytes.starts_with("FORM") || bytes.starts_with("RIFX")) return big_endian(part(bytes, 4, 4));
  if (bytes.starts_with("RF64")) return little_endian(20);
  return bytes.starts_with("riff") ? little_endian(16) : 0;
}

/// AIFF, and the rarer relatives of WAV. libsndfile reads what is left of a cut one in silence.
Remarks decode_other(const Source& file, std::string_view bytes, const Listener& listener) {
  Remarks remarks = decode_with_sndfile(file, {}, bytes, listener);
  remarks.cut = remarks.cut || stated_size(bytes) > bytes.size();
  return remarks;
}

/// Null if the bytes do not start as any format does.
Reader reader_of(std::string_view bytes) {
  const std::string_view form = part(bytes, 8, 4);
  if (bytes.starts_with("RIFF") && form == "WAVE") return decode_wav;
  if (bytes.starts_with("OggS")) return decode_ogg;
  if (bytes.starts_with("fLaC")) return decode_flac;
  const bool is_aiff = bytes.starts_with("FORM") && (form == "AIFF" || form == "AIFC");
  const bool is_wave64 = bytes.starts_with("riff") && part(bytes, 24, 4) == "wave";
  const bool is_large_or_reversed_wav =
      form == "WAVE" && (bytes.starts_with("RF64") || bytes.starts_with("RIFX"));
  if (is_aiff || is_wave64 || is_large_or_reversed_wav ||
      bytes.starts_with(std::string_view(".snd\0", 5)) ||
      bytes.starts_with(std::string_view("caff\0", 5))) {
    return decode_other;
  }
  return starts_with_mp3_frames(bytes) ? decode_mp3 : nullptr;
}

/// Passes blocks on at the rate of the first. A file of several streams may have several rates.
class OneRate {
 public:
  OneRate(const Source& file, const Listener& listener) : file_(file), listener_(listener) {}

  void add(const Block& block) {
    if (block.rate == 0) file_.fail("the sound is damaged: its rate is 0");
    if (block.rate > Sound::highest_rate) {
      file_.fail("its rate is over the limit of " + std::to_string(Sound::highest_rate) + " Hz");
    }
    if (rate_ == 0) rate_ = block.rate;
    check_sample_count(file_, read_ += block.samples.size());
    if (block.rate != stream_rate_ || block.channels != channels_) start_stream(block);
    if (resampler_) {
      resampler_->add(block.samples, pass_on_);
    } else {
      listener_(block);
    }
  }

  void finish() {
    if (resampler_) resampler_->finish(pass_on_);
    resampler_.reset();
  }

 private:
  void start_stream(const Block& block) {
    finish();
    stream_rate_ = block.rate;
    channels_ = block.channels;
    speakers_ = block.speakers;
    if (block.rate == rate_) return;
    const double ratio = static_cast<double>(rate_) / block.rate;
    if (std::max(ratio, 1 / ratio) > Resampler::widest_ratio) {
      file_.fail("its streams have rates as far apart as " + std::to_string(rate_) + " and " +
                 std::to_string(block.rate) + " Hz");
    }
    resampler_.emplace(block.channels, ratio);
  }

  const Source& file_;
  const Listener& listener_;
  std::uint32_t rate_ = 0;
  std::uint64_t read_ = 0;
  std::uint32_t stream_rate_ = 0;
  std::size_t channels_ = 0;
  std::string speakers_;
  std::optional<Resampler> resampler_;
  Resampler::Sink pass_on_ = [this](std::span<const float> samples) {
    listener_({samples, channels_, rate_, speakers_});
  };
};

}  // namespace

std::string_view after_id3_tags(std::string_view bytes) {
  constexpr std::size_t header_size = 10;
  constexpr unsigned has_footer = 0x10;
  while (bytes.size() >= header_size && bytes.starts_with("ID3") && bytes[3] >= 2 &&
         bytes[3] <= 4) {
    const bool footer = (static_cast<unsigned char>(bytes[5]) & has_footer) != 0;
    bytes = part(bytes, big_endian(bytes.substr(6, 4), 7) + header_size * (footer ? 2 : 1));
    bytes = part(bytes, bytes.find_first_not_of('\0'));  // Padding that the size leaves out.
  }
  return bytes;
}

bool is_sound(std::string_view bytes) {
  // A tag with a picture can be longer than the start of a file that is looked at.
  const std::string_view rest = after_id3_tags(bytes);
  return reader_of(rest) != nullptr || (rest.empty() && !bytes.empty());
}

void check_sample_count(const Source& file, std::uint64_t count) {
  if (count > most_samples) {
    file.fail("it is over the limit of " + std::to_string(most_samples) + " samples");
  }
}

Remarks decode(const Source& file, const Listener& listener) {
  if (file.bytes().empty()) file.fail("cannot read it as a sound: the file is empty");
  std::string_view bytes = after_id3_tags(file.bytes());
  Reader reader = reader_of(bytes);
  if (reader == nullptr) {
    // Only MP3 may start with anything at all, such as a tag whose size is wrong.
    reader = decode_mp3;
    bytes = file.bytes();
  }
  OneRate output(file, listener);
  Remarks remarks = reader(file, bytes, [&](const Block& block) {
    if (!block.samples.empty()) output.add(block);
  });
  output.finish();
  return remarks;
}

}  // namespace kohaku::bake::sound
