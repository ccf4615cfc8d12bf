#include "sdl_sound.hpp"

#include <SDL.h>

#include <kohaku/host/failure.hpp>
#include <vector>

namespace kohaku::desktop {
namespace {

/// What the device takes at a time: a whole number of samples at each of the mixer's rates.
constexpr Duration device_block = 20_ms;
/// Silence that goes before the sound when the queue has run dry, so that a late frame is no gap.
constexpr Duration cushion = 70_ms;
/// A queue longer than this is worked off, and one twice as long is dropped.
constexpr Duration longest_wait = 250_ms;

}  // namespace

SoundDevice::SoundDevice(std::uint32_t rate) : rate_(rate) {
  SDL_AudioSpec wanted{};
  wanted.freq = static_cast<int>(rate);
  wanted.format = AUDIO_S16SYS;
  wanted.channels = 2;
  wanted.samples = static_cast<Uint16>(samples_in(device_block));
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) throw host::Failure(SDL_GetError());
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ == 0) {
    const std::string cause = SDL_GetError();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    throw host::Failure(cause);
  }
  SDL_PauseAudioDevice(device_, 0);
}

SoundDevice::~SoundDevice() {
  for (Duration waited; waited < 2 * longest_wait && queued() > 0; waited += device_block) {
    SDL_Delay(static_cast<Uint32>(device_block.milliseconds()));
  }
  SDL_CloseAudioDevice(device_);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void SoundDevice::play(std::span<const StereoSample> samples) {
  if (samples.empty()) return;
  if (queued() > samples_in(2 * longest_wait)) SDL_ClearQueuedAudio(device_);
  const std::size_t waiting = queued();
  if (waiting == 0) queue(std::vector<StereoSample>(samples_in(cushion)));
  // The two clocks drift apart. One sample more or less a frame makes up for it without a gap.
  if (waiting > 0 && waiting < samples_in(device_block)) queue(samples.first(1));
  queue(samples.subspan(waiting > samples_in(longest_wait) ? 1 : 0));
}

std::size_t SoundDevice::queued() const {
  return SDL_GetQueuedAudioSize(device_) / sizeof(StereoSample);
}

std::size_t SoundDevice::samples_in(Duration time) const {
  return static_cast<std::size_t>(time * rate_ / 1_s);
}

void SoundDevice::queue(std::span<const StereoSample> samples) const {
  // It fails for a device that was unplugged, and the game then runs on in silence.
  SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size_bytes()));
}

}  // namespace kohaku::desktop
