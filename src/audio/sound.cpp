#include <cstring>
#include <kohaku/audio/detail/adpcm.hpp>
#include <kohaku/audio/detail/tune_player.hpp>
#include <kohaku/audio/sound.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::AdpcmState;
using detail::SoundHeader;
using detail::SoundLoopPoints;

namespace {

bool loop_is_valid(const SoundHeader& header, Bytes data) {
  if (header.loop_size != sizeof(SoundLoopPoints) ||
      data.size() < sizeof header + sizeof(SoundLoopPoints)) {
    return false;
  }
  const auto& loop = *reinterpret_cast<const SoundLoopPoints*>(&data[sizeof header]);
  return loop.start < loop.end && loop.end <= header.length &&
         loop.decoders[0].step < detail::adpcm_steps.size() &&
         loop.decoders[1].step < detail::adpcm_steps.size();
}

}  // namespace

bool Sound::check(Bytes data) {
  if (data.size() < sizeof(SoundHeader)) return false;
  const auto& header = *reinterpret_cast<const SoundHeader*>(data.data());
  if (header.loop_size != 0 && !loop_is_valid(header, data)) return false;
  const Sound sound = read(data);
  if (sound.rate == 0 || sound.rate > highest_rate || sound.length == 0 || sound.channels == 0 ||
      sound.channels > 2 || sound.format > SoundFormat::tune) {
    return false;
  }
  if (sound.format == SoundFormat::tune) {
    const detail::TunePlayer* player = detail::linked_tune_player();
    return player != nullptr && player->check(sound);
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
  return {data.subspan(sizeof header + header.loop_size),
          header.rate,
          header.length,
          header.channels,
          header.format,
          header.loop_size != 0};
}

}  // namespace kohaku
