// Sums the voices into the samples that a port pulls.
#include <algorithm>
#include <kohaku/audio/mixer.hpp>

namespace kohaku {

using detail::Sides;
using detail::Voice;

namespace {

/// The limiter's gain has this many bits, and regains one unit a sample: 0.1 to 0.25 s in all.
constexpr int limiter_bits = 12;
constexpr std::int32_t limiter_open = 1 << limiter_bits;
/// Sixteen times full scale, which is what still fits the product with that gain.
constexpr std::int32_t loudest_sum = INT32_MAX >> limiter_bits;
/// A voice that is cut off dies away by this share a sample.
constexpr std::int32_t tail_decay = 64;

/// A tune plays at any rate, so it has no say beside sampled sounds, whose samples it would change.
std::uint32_t rate_for(const Pack& pack) {
  std::uint32_t of_samples = 0;
  std::uint32_t of_tunes = 0;
  for (std::size_t i = 0; i < pack.size(); ++i) {
    const Pack::Entry entry = pack[i];
    if (entry.kind != Sound::tag) continue;
    const Sound sound = Sound::read(entry.data);
    if (sound.format == SoundFormat::tune) {
      of_tunes = std::max(of_tunes, sound.rate);
    } else {
      of_samples = std::max(of_samples, sound.rate);
    }
  }
  const std::uint32_t highest = of_samples != 0 ? of_samples : of_tunes;
  for (const std::uint32_t rate : Mixer::rates) {
    if (rate >= highest) return rate;
  }
  return Mixer::rates.back();
}

bool fits(std::int32_t sample) { return static_cast<std::int16_t>(sample) == sample; }

std::int32_t decayed(std::int32_t tail) {
  return tail - tail / tail_decay - (tail > 0 ? 1 : 0) + (tail < 0 ? 1 : 0);
}

}  // namespace

Mixer::Mixer(const Pack& pack) : pack_(pack), rate_(rate_for(pack)) {}

std::span<const StereoSample> Mixer::pull(std::span<StereoSample> room) {
  room = room.first(std::min(room.size(), static_cast<std::size_t>(due_)));
  due_ -= static_cast<std::int32_t>(room.size());
  for (std::size_t done = 0; done < room.size(); done += Voice::longest_piece) {
    std::array<Sides, Voice::longest_piece> piece{};
    const auto sum = std::span(piece).first(std::min(piece.size(), room.size() - done));
    for (Track& track : tracks_) {
      if (track.sound && !track.voice.ended()) track.voice.add_to(sum);
    }
    if (tail_ != Sides()) add_tail(sum);
    limit(sum, &room[done]);
  }
  return room;
}

void Mixer::cut(Track& track) {
  if (!track.sound) return;
  const Sides level = track.voice.level();
  tail_ = {std::clamp(tail_.left + level.left, -loudest_sum, loudest_sum),
           std::clamp(tail_.right + level.right, -loudest_sum, loudest_sum)};
  track.sound = {};
}

void Mixer::add_tail(std::span<Sides> sum) {
  for (Sides& sides : sum) {
    sides = {sides.left + tail_.left, sides.right + tail_.right};
    tail_ = {decayed(tail_.left), decayed(tail_.right)};
  }
}

/// Turns a sum that is too loud down at once, and slowly up again. Clipping would bury the music.
void Mixer::limit(std::span<const Sides> sum, StereoSample* out) {
  const auto put = [&](std::int32_t left, std::int32_t right) {
    *out++ = {static_cast<std::int16_t>(left), static_cast<std::int16_t>(right)};
  };
  auto at = sum.begin();
  if (ducked_ == 0) {
    for (; at != sum.end() && fits(at->left) && fits(at->right); ++at) put(at->left, at->right);
  }
  for (; at != sum.end(); ++at) {
    const std::int32_t left = std::clamp(at->left, -loudest_sum, loudest_sum);
    const std::int32_t right = std::clamp(at->right, -loudest_sum, loudest_sum);
    std::int32_t gain = limiter_open - (ducked_ > 0 ? ducked_ - 1 : 0);
    while (!fits(left * gain >> limiter_bits) || !fits(right * gain >> limiter_bits)) {
      gain -= gain / 128;
    }
    ducked_ = limiter_open - gain;
    put(left * gain >> limiter_bits, right * gain >> limiter_bits);
  }
}

void Speaker::after_step(Engine& engine) {
  Mixer* mixer = find_mixer(engine);
  if (mixer == nullptr) return;
  std::array<StereoSample, Voice::longest_piece> room;
  for (auto samples = mixer->pull(room); !samples.empty(); samples = mixer->pull(room)) {
    play(samples);
  }
}

void hash_samples(Hasher& hasher, std::span<const StereoSample> samples) {
  for (const StereoSample sample : samples) {
    hasher.add(std::uint32_t{static_cast<std::uint16_t>(sample.right)} << 16U |
               static_cast<std::uint16_t>(sample.left));
  }
}

}  // namespace kohaku
