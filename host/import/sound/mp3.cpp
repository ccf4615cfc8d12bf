// MP3 and MP2, through libmpg123. It is given only the frames, since a picture in a tag can look
// like one, and since the length that it guesses for a file without a Xing header may be too short.
#include <mpg123.h>

#include <algorithm>
#include <array>
#include <memory>

#include "import/sound/formats.hpp"

namespace kohaku::bake::sound {
namespace {

constexpr std::size_t header_size = 4;

struct Frame {
  std::size_t size = 0;     ///< In bytes, with its header. 0 if there is no frame.
  std::size_t samples = 0;  ///< Over all channels.
  std::size_t kind = 0;     ///< The version, layer and rate, which stay the same in a stream.
};

Frame frame_at(std::string_view bytes) {
  if (bytes.size() < header_size) return {};
  const std::size_t header = big_endian(bytes.substr(0, header_size));
  const auto field = [&](unsigned shift, unsigned bits) {
    return header >> shift & ((1U << bits) - 1);
  };
  const std::size_t version = field(19, 2);  // 3 is MPEG-1, 2 is MPEG-2 and 0 is MPEG-2.5.
  const std::size_t layer = 4 - field(17, 2);
  const std::size_t bit_rate = field(12, 4);
  const std::size_t rate_index = field(10, 2);
  if (field(21, 11) != 0x7FF || version == 1 || (layer != 2 && layer != 3) || bit_rate == 0 ||
      bit_rate == 15 || rate_index == 3) {
    return {};
  }
  using Kilobits = std::array<std::size_t, 14>;
  static constexpr Kilobits mp2{32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384};
  static constexpr Kilobits mp3{32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
  static constexpr Kilobits low_rates{8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};
  static constexpr std::array<std::size_t, 3> rates{44100, 48000, 32000};
  static constexpr std::array<std::size_t, 4> rate_divisors{4, 0, 2, 1};
  const bool is_mpeg1 = version == 3;
  const Kilobits& of_mpeg1 = layer == 2 ? mp2 : mp3;
  const std::size_t bytes_a_second = (is_mpeg1 ? of_mpeg1 : low_rates)[bit_rate - 1] * 1000 / 8;
  const std::size_t length = is_mpeg1 || layer == 2 ? 1152 : 576;
  const std::size_t padding = field(9, 1);
  const std::size_t channels = field(6, 2) == 3 ? 1 : 2;
  return {length * bytes_a_second / (rates[rate_index] / rate_divisors[version]) + padding,
          length * channels, field(17, 4) << 2U | rate_index};
}

/// Whether they start with an MP3 frame that does not state its size, which libmpg123 then finds.
bool has_free_bit_rate(std::string_view bytes) {
  constexpr std::size_t sync_layer_and_bit_rate = 0xFFE6F0;
  return (big_endian(part(bytes, 0, 3)) & sync_layer_and_bit_rate) == 0xFFE200;
}

bool starts_with_tag(std::string_view bytes) {
  return bytes.starts_with("TAG") || bytes.starts_with("ID3") || bytes.starts_with("APETAGEX") ||
         bytes.starts_with("LYRICSBEGIN");
}

/// From the next run of frames on. Empty if there is none.
std::string_view next_frames(std::string_view bytes) {
  while (!bytes.empty() && !starts_with_mp3_frames(bytes)) {
    const std::string_view untagged = after_id3_tags(bytes);
    const bool ends_at_frames = starts_with_mp3_frames(untagged);
    bytes = ends_at_frames ? untagged : part(bytes, bytes.find('\xFF', 1));
  }
  return bytes;
}

/// The stretches of the file that hold whole frames and nothing else.
std::vector<std::string_view> runs_of_frames(const Source& file, std::string_view bytes,
                                             Remarks& remarks) {
  std::vector<std::string_view> runs;
  std::uint64_t samples = 0;
  std::size_t skipped = 0;
  for (bytes = next_frames(bytes); !bytes.empty();) {
    const std::size_t kind = frame_at(bytes).kind;
    std::size_t size = 0;
    Frame frame = frame_at(bytes);
    for (; frame.kind == kind && size + frame.size <= bytes.size();
         frame = frame_at(part(bytes, size))) {
      size += frame.size;
      check_sample_count(file, samples += frame.samples);
    }
    runs.push_back(bytes.substr(0, size));
    remarks.cut = frame.kind == kind;
    const std::string_view rest = part(bytes, size);
    bytes = next_frames(rest);
    if (!bytes.empty() && !starts_with_tag(rest)) skipped += rest.size() - bytes.size();
  }
  if (skipped != 0) {
    remarks.warnings.push_back("it seems to be damaged: " + std::to_string(skipped) +
                               " bytes between its frames are no sound, and are left out");
  }
  return runs;
}

class Decoder {
 public:
  /// The generic decoder gives the same samples whichever instructions the processor has.
  Decoder(const Source& file, const Listener& listener)
      : file_(file), listener_(listener), handle_(mpg123_new("generic", nullptr), mpg123_delete) {
    if (!handle_) handle_.reset(mpg123_new(nullptr, nullptr));
    check(mpg123_param(handle_.get(), MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT, 0));
    check(mpg123_open_feed(handle_.get()));
  }

  void add(std::string_view bytes) {
    check(mpg123_feed(handle_.get(), reinterpret_cast<const unsigned char*>(bytes.data()),
                      bytes.size()));
    for (int result = MPG123_OK; result != MPG123_NEED_MORE && result != MPG123_DONE;) {
      std::size_t size = 0;
      result = mpg123_read(handle_.get(), room_.data(), std::span(room_).size_bytes(), &size);
      check(result);
      const Block block{std::span(room_).first(size / sizeof(float)),
                        static_cast<std::size_t>(channels_), static_cast<std::uint32_t>(rate_)};
      length_ += static_cast<std::int64_t>(block.length());
      listener_(block);
      if (result == MPG123_NEW_FORMAT)
        check(mpg123_getformat(handle_.get(), &rate_, &channels_, nullptr));
    }
  }

  /// Whether a Xing header has promised more than has come. Writers differ by a frame or two.
  [[nodiscard]] bool lacks_samples() const {
    constexpr std::int64_t leeway = std::int64_t{2} * 1152;
    return mpg123_length(handle_.get()) > length_ + leeway;
  }

 private:
  void check(int result) const {
    if (result == MPG123_ERR || result > 0) {
      file_.fail(std::string("cannot decode the MP3: ") + mpg123_strerror(handle_.get()));
    }
  }

  const Source& file_;
  const Listener& listener_;
  std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> handle_;
  std::array<float, 4096> room_{};
  long rate_ = 0;
  int channels_ = 1;
  std::int64_t length_ = 0;
};

}  // namespace

/// Other data holds a frame's header by chance, but not several that each end where the next
/// starts.
bool starts_with_mp3_frames(std::string_view bytes) {
  constexpr int enough = 4;
  const std::size_t kind = frame_at(bytes).kind;
  for (int count = 0; count < enough; ++count) {
    const Frame frame = frame_at(bytes);
    if (frame.size == 0 || frame.kind != kind) {
      return count >= 2 && (bytes.empty() || starts_with_tag(bytes));
    }
    if (frame.size > bytes.size()) return count >= 2;
    bytes.remove_prefix(frame.size);
  }
  return true;
}

Remarks decode_mp3(const Source& file, std::string_view bytes, const Listener& listener) {
  Remarks remarks;
  std::vector<std::string_view> runs = runs_of_frames(file, bytes, remarks);
  if (const std::string_view rest = after_id3_tags(bytes);
      runs.empty() && has_free_bit_rate(rest)) {
    runs.push_back(rest);
  }
  if (runs.empty()) {
    file.fail(
        "cannot read it as a sound: it does not start as a WAV, Ogg, FLAC or AIFF file does, and "
        "holds no MP3 frames");
  }
  constexpr std::size_t piece = 16384;
  Decoder decoder(file, listener);
  for (const std::string_view run : runs) {
    for (std::size_t at = 0; at < run.size(); at += piece) decoder.add(run.substr(at, piece));
  }
  remarks.cut = remarks.cut || decoder.lacks_samples();
  return remarks;
}

}  // namespace kohaku::bake::sound
