// The formats that libsndfile decodes: FLAC, AIFF and the samples of a WAV file.
#include <sndfile.h>

#include <algorithm>
#include <memory>
#include <utility>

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
  // Stopping at the stated length keeps the decoder out of any tag that follows.
  while (const sf_count_t count = sf_readf_float(sound.get(), room.data(),
                                                 std::min(block_length, info.frames - length))) {
    length += count;
    listener({std::span(room).first(static_cast<std::size_t>(count) * channels), channels,
              static_cast<std::uint32_t>(info.samplerate)});
    const bool whole = length == info.frames;
    if (!whole && sf_error(sound.get()) != SF_ERR_NO_ERROR) {
      file.fail("the sound is cut or damaged near sample " + std::to_string(length) + ": " +
                sf_strerror(sound.get()));
    }
  }
  if (states_length && length < info.frames) {
    file.fail("the sound is cut or damaged: only " + std::to_string(length) + " of its " +
              std::to_string(info.frames) + " samples can be read");
  }
  return {.loop = sustain_loop(sound.get())};
}

Remarks decode_flac(const Source& file, std::string_view bytes, const Listener& listener) {
  std::uint32_t rate = 0;
  Remarks remarks = decode_with_sndfile(file, {}, bytes, [&](const Block& block) {
    rate = block.rate;
    listener(block);
  });
  // Each block of metadata starts with a byte for its kind and three for its size.
  constexpr std::size_t comments = 4;
  constexpr std::size_t last_block = 0x80;
  for (std::string_view rest = part(bytes, 4); rest.size() >= 4;) {
    const std::size_t kind = big_endian(rest.substr(0, 1));
    const std::size_t size = big_endian(rest.substr(1, 3));
    if (kind % last_block == comments) read_loop_comments(part(rest, 4, size), rate, remarks);
    if (kind >= last_block) break;
    rest = part(rest, 4 + size);
  }
  return remarks;
}

}  // namespace kohaku::bake::sound
