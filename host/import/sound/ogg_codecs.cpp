#include "import/sound/ogg_codecs.hpp"

#include <opus_multistream.h>
#include <vorbis/codec.h>

#include <algorithm>
#include <array>
#include <kohaku/base/bytes.hpp>

#include "import/sound/formats.hpp"

namespace kohaku::bake::sound {
namespace {

std::string_view text_in(const ogg_packet& packet) {
  return {reinterpret_cast<const char*>(packet.packet), static_cast<std::size_t>(packet.bytes)};
}

/// Opus orders its channels as Vorbis does.
std::string_view vorbis_speakers(std::size_t channels) {
  constexpr std::array<std::string_view, 9> orders{"",      "C",      "LR",      "LCR",     "LRlr",
                                                   "LCRlr", "LCRlrB", "LCRlrCB", "LCRlrlrB"};
  return channels < orders.size() ? orders[channels] : "";
}

class Vorbis final : public OggCodec {
 public:
  Vorbis(const Source& file, const Listener& listener) : file_(file), listener_(listener) {
    vorbis_info_init(&info_);
    vorbis_comment_init(&comment_);
  }
  ~Vorbis() override {
    vorbis_block_clear(&block_);
    vorbis_dsp_clear(&decoder_);
    vorbis_comment_clear(&comment_);
    vorbis_info_clear(&info_);
  }
  Vorbis(const Vorbis&) = delete;
  Vorbis& operator=(const Vorbis&) = delete;

  void add(ogg_packet& packet, const ogg_page& /*page*/) override {
    if (headers_ < header_count) {
      add_header(packet);
    } else if (vorbis_synthesis(&block_, &packet) == 0) {  // Other packets are to be ignored.
      vorbis_synthesis_blockin(&decoder_, &block_);
      pass_on();
    }
  }

  Remarks finish() override { return remarks_; }

 private:
  static constexpr int header_count = 3;

  void add_header(ogg_packet& packet) {
    bool valid = vorbis_synthesis_headerin(&info_, &comment_, &packet) == 0;
    if (valid && ++headers_ == header_count) {
      valid = vorbis_synthesis_init(&decoder_, &info_) == 0 &&
              vorbis_block_init(&decoder_, &block_) == 0;
    }
    if (!valid) file_.fail("the Ogg file is damaged: its Vorbis headers cannot be read");
    if (constexpr std::string_view mark = "\x03vorbis"; text_in(packet).starts_with(mark)) {
      read_loop_comments(text_in(packet).substr(mark.size()), rate(), remarks_);
    }
  }

  void pass_on() {
    float** planes = nullptr;
    const int count = vorbis_synthesis_pcmout(&decoder_, &planes);
    const auto length = static_cast<std::size_t>(count);
    const auto channels = static_cast<std::size_t>(info_.channels);
    samples_.resize(length * channels);
    for (std::size_t channel = 0; channel < channels; ++channel) {
      float* out = samples_.data();
      for (std::size_t i = 0; i < length; ++i) out[i * channels + channel] = planes[channel][i];
    }
    vorbis_synthesis_read(&decoder_, count);
    listener_({samples_, channels, rate(), vorbis_speakers(channels)});
  }

  [[nodiscard]] std::uint32_t rate() const { return static_cast<std::uint32_t>(info_.rate); }

  const Source& file_;
  const Listener& listener_;
  vorbis_info info_{};
  vorbis_comment comment_{};
  vorbis_dsp_state decoder_{};
  vorbis_block block_{};
  int headers_ = 0;
  std::vector<float> samples_;
  Remarks remarks_;
};

/// As RFC 7845 has it. All positions count samples at 48 kHz, whatever rate is decoded.
class Opus final : public OggCodec {
 public:
  Opus(const Source& file, const Listener& listener) : file_(file), listener_(listener) {}

  void add(ogg_packet& packet, const ogg_page& page) override {
    constexpr std::string_view comments_mark = "OpusTags";
    if (!decoder_) {
      read_header(text_in(packet));
    } else if (text_in(packet).starts_with(comments_mark)) {
      read_loop_comments(text_in(packet).substr(comments_mark.size()), full_rate, remarks_);
    } else if (packet.bytes != 0) {
      decode_packet(packet, page);
    }
  }

  Remarks finish() override {
    if (std::optional<Loop>& loop = remarks_.loop) {
      loop->start /= stride_;
      if (loop->end) *loop->end /= stride_;
    }
    return remarks_;
  }

 private:
  static constexpr std::uint32_t full_rate = 48000;
  static constexpr int longest_packet = 5760;

  void read_header(std::string_view header) {
    ByteReader in(bytes_of(part(header, 9)));  // After its mark and its version.
    channels_ = in.u8();
    const std::size_t lead_in = in.u16();
    const std::uint32_t source_rate = in.u32();
    const auto gain = static_cast<std::int16_t>(in.u16());
    const int family = in.u8();
    const int streams = family == 0 ? 1 : in.u8();
    const int pairs = family == 0 ? static_cast<int>(channels_) - 1 : in.u8();
    const std::string_view mapping =
        family == 0 ? std::string_view("\0\1", 2) : text_of(in.bytes(channels_));
    if (family == 1) speakers_ = vorbis_speakers(channels_);
    // It decodes to a few rates only. The lowest that holds the source saves the most room.
    for (const std::uint32_t stride : {2U, 3U, 4U, 6U}) {
      if (source_rate != 0 && full_rate / stride >= source_rate) stride_ = stride;
    }
    to_skip_ = lead_in / stride_;
    if (in.ok() && mapping.size() >= channels_) {
      decoder_.reset(opus_multistream_decoder_create(
          static_cast<opus_int32>(full_rate / stride_), static_cast<int>(channels_), streams, pairs,
          reinterpret_cast<const unsigned char*>(mapping.data()), nullptr));
    }
    if (!decoder_) file_.fail("the Ogg file is damaged: its Opus header cannot be read");
    opus_multistream_decoder_ctl(decoder_.get(), OPUS_SET_GAIN_REQUEST, opus_int32{gain});
    room_.resize(channels_ * longest_packet);
  }

  void decode_packet(const ogg_packet& packet, const ogg_page& page) {
    const int count = opus_multistream_decode_float(decoder_.get(), packet.packet,
                                                    static_cast<opus_int32>(packet.bytes),
                                                    room_.data(), longest_packet, 0);
    if (count < 0) file_.fail(std::string("the Opus sound is damaged: ") + opus_strerror(count));
    auto length = static_cast<std::size_t>(count);
    const std::uint64_t start = position_;
    position_ = packet.granulepos >= 0 ? static_cast<std::uint64_t>(packet.granulepos)
                                       : start + length * stride_;
    // The last page says how much of its packets is padding.
    if (ogg_page_eos(&page) != 0) {
      const auto end = static_cast<std::uint64_t>(ogg_page_granulepos(&page));
      length = std::min<std::uint64_t>(length, (end - std::min(start, end)) / stride_);
    }
    const std::size_t skipped = std::min(to_skip_, length);
    to_skip_ -= skipped;
    listener_({std::span(room_).subspan(skipped * channels_, (length - skipped) * channels_),
               channels_, full_rate / stride_, speakers_});
  }

  const Source& file_;
  const Listener& listener_;
  std::unique_ptr<OpusMSDecoder, void (*)(OpusMSDecoder*)> decoder_{
      nullptr, opus_multistream_decoder_destroy};
  std::size_t channels_ = 0;
  std::string_view speakers_;
  std::uint32_t stride_ = 1;  ///< 48 kHz over the rate that is decoded.
  std::size_t to_skip_ = 0;
  std::uint64_t position_ = 0;
  std::vector<float> room_;
  Remarks remarks_;
};

/// Its packets are the pieces of a FLAC file, after a few bytes that say so.
class Flac final : public OggCodec {
 public:
  Flac(const Source& file, const Listener& listener) : file_(file), listener_(listener) {}

  void add(ogg_packet& packet, const ogg_page& /*page*/) override { bytes_ += text_in(packet); }
  Remarks finish() override {
    return decode_flac(file_, part(bytes_, bytes_.find("fLaC")), listener_);
  }

 private:
  const Source& file_;
  const Listener& listener_;
  std::string bytes_;
};

}  // namespace

std::unique_ptr<OggCodec> make_ogg_codec(const Source& file, std::string_view header,
                                         const Listener& listener) {
  if (header.starts_with("\x01vorbis")) return std::make_unique<Vorbis>(file, listener);
  if (header.starts_with("OpusHead")) return std::make_unique<Opus>(file, listener);
  if (header.starts_with("\177FLAC")) return std::make_unique<Flac>(file, listener);
  return nullptr;
}

}  // namespace kohaku::bake::sound
