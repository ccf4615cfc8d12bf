// The header of a WAV file of the mixer's samples. libsndfile cannot write one to a pipe.
#pragma once

#include <array>
#include <kohaku/audio/mixer.hpp>
#include <string>

namespace kohaku::host {

inline constexpr std::size_t wav_header_size = 44;
/// The most that a header can count, which take 4 GiB.
inline constexpr std::uint64_t most_wav_samples =
    (UINT32_MAX - wav_header_size) / sizeof(StereoSample);

/// For more than `most_wav_samples` it has the sizes that tell a reader to go on to the file's end.
[[nodiscard]] inline std::string wav_header(std::uint32_t rate, std::uint64_t samples) {
  constexpr std::uint16_t pcm = 1;
  const auto size_with = [&](std::size_t more) {
    return samples > most_wav_samples
               ? UINT32_MAX
               : static_cast<std::uint32_t>(samples * sizeof(StereoSample) + more);
  };
  std::array<std::byte, wav_header_size> header{};
  ByteWriter out(header);
  out.bytes(bytes_of("RIFF"));
  out.u32(size_with(wav_header_size - 8));
  out.bytes(bytes_of("WAVEfmt "));
  out.u32(16);  // The size of the next six fields.
  out.u16(pcm);
  out.u16(2);  // Channels.
  out.u32(rate);
  out.u32(rate * std::uint32_t{sizeof(StereoSample)});
  out.u16(sizeof(StereoSample));
  out.u16(16);  // Bits.
  out.bytes(bytes_of("data"));
  out.u32(size_with(0));
  return std::string(text_of(header));
}

}  // namespace kohaku::host
