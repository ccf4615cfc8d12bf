// The formats that libsndfile decodes: FLAC, AIFF and the samples of a WAV file.
#include <sndfile.h>

#include <algorithm>
#include <memory>

#include "import/sound/formats.hpp"

namespace kohaku::bake::sound {
namespace {

/// Lets libsndfile read two pieces of memory as one file.
struct MemoryFile {
  std::string_view head;
  std::string_view body;
  sf_count_t position = 0;

  static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }
  static sf_count_t size(void* self) {
    return std::ssize(of(self).head) + std::ssize(of(self).body);
  }
  static sf_count_t tell(void* self) { return of(self).position; }
  static sf_count_t seek(sf_count_t offset, int whence, void* self) {
    const sf_count_t origin = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? tell : size)(self);
    return of(self).position = origin + std::clamp(offset, -origin, size(self) - origin);
  }
  static sf_count_t read(void* room, sf_count_t wanted, void* self) {
    MemoryFile& file = of(self);
    const auto at = static_cast<std::size_t>(file.position);
    const auto most = static_cast<std::size_t>(wanted);
    char* out = static_cast<char*>(room);
    std::size_t count = part(file.head, at).copy(out, most);
    count += part(file.body, at - std::min(at, file.head.size())).copy(out + count, most - count);
    file.position += static_cast<sf_count_t>(count);
    return static_cast<sf_count_t>(count);
  }
};

std::optional<Loop> sustain_loop(SNDFILE* sound) {
  SF_INSTRUMENT instrument{};
  if (sf_command(sound, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) != SF_TRUE ||
      instrument.loop_count == 0 || instrument.loops[0].mode == SF_LOOP_NONE) {
    return std::nullopt;
  }
  return Loop{instrument.loops[0].start, instrument.loops[0].end};
}

/// Empty if it has none. Each block of metadata starts with a byte for its kind and three for its
/// size.
std::string_view flac_comments(const Source& file, std::string_view bytes) {
  constexpr std::size_t comments_kind = 4;
  constexpr std::size_t last_block = 0x80;
  std::string_view comments;
  std::string_view rest = part(bytes, 4);
  for (std::size_t kind = 0; kind < last_block;) {
    kind = big_endian(part(rest, 0, 1));
    const std::size_t size = big_endian(part(rest, 1, 3));
    if (rest.size() < 4 + size) file.fail("the FLAC file is cut or damaged in its headers");
    if (kind % last_block == comments_kind) comments = rest.substr(4, size);
    rest.remove_prefix(4 + size);
  }
  return comments;
}

}  // namespace

Remarks decode_with_sndfile(const Source& file, std::string_view head, std::string_view body,
                            const Listener& listener) {
  MemoryFile memory{head, body};
  SF_VIRTUAL_IO access{MemoryFile::size, MemoryFile::seek, MemoryFile::read, nullptr,
                       MemoryFile::tell};
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound(
      sf_open_virtual(&access, SFM_READ, &info, &memory), sf_close);
  if (!sound) file.fail(std::string("cannot read it as a sound: ") + sf_strerror(nullptr));

  const auto channels = static_cast<std::size_t>(info.channels);
  const bool states_length = info.frames != SF_COUNT_MAX;
  if (states_length) {
    check_sample_count(
        file, std::min(static_cast<std::uint64_t>(info.frames), most_samples + 1) * channels);
  }
  constexpr sf_count_t block_length = 2048;
  std::vector<float> room(channels * block_length);
  sf_count_t length = 0;
  std::string fault;
  const auto refuse_any_fault = [&] {
    if (!fault.empty())
      file.fail("the sound is damaged near sample " + std::to_string(length) + ": " + fault);
  };
  // Stopping at the stated length keeps the decoder out of any tag that follows.
  while (length < info.frames) {
    const sf_count_t count =
        sf_readf_float(sound.get(), room.data(), std::min(block_length, info.frames - length));
    // A fault with nothing after it is only the place where the file was cut.
    if (count != 0 || memory.position < MemoryFile::size(&memory)) refuse_any_fault();
    length += count;
    if (fault.empty() && sf_error(sound.get()) != SF_ERR_NO_ERROR) {
      fault = sf_strerror(sound.get());
    } else if (count == 0) {
      break;
    }
    listener({std::span(room).first(static_cast<std::size_t>(count) * channels), channels,
              static_cast<std::uint32_t>(info.samplerate)});
  }
  if (length == info.frames) refuse_any_fault();
  return {.loop = sustain_loop(sound.get()),
          .cut = length < info.frames && (states_length || !fault.empty())};
}

Remarks decode_flac(const Source& file, std::string_view bytes, const Listener& listener) {
  constexpr std::size_t id3v1_size = 128;
  if (part(bytes, bytes.size() - id3v1_size).starts_with("TAG")) bytes.remove_suffix(id3v1_size);
  const std::string_view comments = flac_comments(file, bytes);
  std::uint32_t rate = 0;
  Remarks remarks = decode_with_sndfile(file, {}, bytes, [&](const Block& block) {
    rate = block.rate;
    listener(block);
  });
  read_loop_comments(comments, rate, remarks);
  return remarks;
}

}  // namespace kohaku::bake::sound
