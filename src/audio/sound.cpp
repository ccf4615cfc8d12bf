#include <cstring>
#include <kohaku/audio/detail/adpcm.hpp>
#include <kohaku/audio/sound.hpp>

namespace kohaku {

using detail::AdpcmState;
using detail::SoundHeader;

bool Sound::check(Bytes data) {
  if (data.size() < sizeof(SoundHeader)) return false;
  const Sound sound = read(data);
  if (sound.rate == 0 || sound.rate > highest_rate || sound.length == 0 || sound.channels == 0 ||
      sound.channels > 2 || sound.format > SoundFormat::adpcm) {
    return false;
  }
  const std::uint64_t length = sound.length;
  if (sound.format == SoundFormat::pcm) return sound.data.size() == length * 2 * sound.channels;

  const std::uint64_t channel_size = sizeof(AdpcmState) + (length + 3) / 4 * 2;
  if (sound.data.size() != channel_size * sound.channels) return false;
  for (std::size_t at = 0; at < sound.data.size(); at += static_cast<std::size_t>(channel_size)) {
    AdpcmState first;
    std::memcpy(&first, &sound.data[at], sizeof first);
    if (first.step >= detail::adpcm_steps.size()) return false;
  }
  return true;
}

Sound Sound::read(Bytes data) {
  const auto& header = *reinterpret_cast<const SoundHeader*>(data.data());
  return {data.subspan(sizeof header), header.rate, header.length, header.channels, header.format};
}

}  // namespace kohaku
