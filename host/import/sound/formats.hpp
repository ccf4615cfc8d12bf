// The readers behind `decode`. Each takes the part of the file that is in its format.
#pragma once

#include "import/sound/decode.hpp"

namespace kohaku::bake::sound {

Remarks decode_wav(const Source& file, std::string_view bytes, const Listener& listener);
Remarks decode_ogg(const Source& file, std::string_view bytes, const Listener& listener);
Remarks decode_mp3(const Source& file, std::string_view bytes, const Listener& listener);
Remarks decode_flac(const Source& file, std::string_view bytes, const Listener& listener);

/// Has libsndfile read a file that consists of `head` and then `body`.
Remarks decode_with_sndfile(const Source& file, std::string_view head, std::string_view body,
                            const Listener& listener);

[[nodiscard]] bool starts_with_mp3_frames(std::string_view bytes);
/// What follows any ID3v2 tags at the start.
[[nodiscard]] std::string_view after_id3_tags(std::string_view bytes);

/// Takes the loop from a block of Vorbis comments, as Ogg and FLAC files have. `rate` is that of
/// the samples which the comments count.
void read_loop_comments(std::string_view comments, std::uint32_t rate, Remarks& remarks);

/// The number that these bytes spell, the highest first, with that many bits in each.
[[nodiscard]] constexpr std::size_t big_endian(std::string_view bytes, unsigned bits = 8) {
  std::size_t number = 0;
  for (const char byte : bytes) number = number << bits | static_cast<unsigned char>(byte);
  return number;
}

/// As `substr`, but empty if `offset` is past the end.
[[nodiscard]] constexpr std::string_view part(std::string_view bytes, std::size_t offset,
                                              std::size_t size = std::string_view::npos) {
  return offset < bytes.size() ? bytes.substr(offset, size) : std::string_view();
}

}  // namespace kohaku::bake::sound
