// The sound of water is the ringing of bubbles: each a fading tone whose pitch rises.
#include <kohaku/bake/sound.hpp>

#include "paint.hpp"

namespace koi::art {
namespace {

constexpr std::uint32_t rate = 16000;
constexpr double loop_seconds = 4;

using Samples = std::vector<float>;

std::size_t samples_in(double seconds) { return static_cast<std::size_t>(seconds * rate); }

struct Bubble {
  double start;  ///< In seconds.
  double hertz;
  double loudness;
  double decay;  ///< The seconds in which it falls to about a third.
  double rise;   ///< The share by which its pitch rises in that time.
};

/// What runs past the end comes in at the start, so a loop has no seam.
void ring(Samples& samples, const Bubble& bubble) {
  double phase = 0;
  for (std::size_t i = 0; i < samples_in(bubble.decay * 7); ++i) {
    const double age = static_cast<double>(i) / rate;
    phase += 2 * pi * bubble.hertz * (1 + bubble.rise * age / bubble.decay) / rate;
    const double level =
        bubble.loudness * ramp(0, 1.5 / bubble.hertz, age) * std::exp(-age / bubble.decay);
    samples[(samples_in(bubble.start) + i) % samples.size()] +=
        static_cast<float>(level * std::sin(phase));
  }
}

/// A loop of noise. `brightness` runs from 0 for a rumble to 1 for a hiss.
Samples hush(Dice& dice, double loudness, double brightness) {
  constexpr double overlap = 0.5;
  Samples samples(samples_in(loop_seconds + overlap));
  double first = 0;
  double second = 0;
  double drift = 0;
  for (float& sample : samples) {
    first = mix(first, dice(-1, 1), brightness);
    second = mix(second, first, brightness);
    drift = mix(drift, second, 0.03);
    sample = static_cast<float>((second - drift) * loudness);
  }
  return kohaku::bake::close_loop(samples, samples_in(overlap));
}

Samples lapping() {
  Dice dice(31);
  Samples samples = hush(dice, 0.12, 0.12);
  for (int i = 0; i < 340; ++i) {
    const double hertz = 380 * std::exp2(dice(0, 2.2));
    ring(samples, {dice(0, loop_seconds), hertz, 0.05 * std::pow(dice(0.3, 1), 3), 9 / hertz,
                   dice(0.03, 0.12)});
  }
  return samples;
}

Samples rain() {
  Dice dice(32);
  Samples samples = hush(dice, 0.11, 0.5);
  for (int i = 0; i < 880; ++i) {
    const double hertz = 900 * std::exp2(dice(0, 2));
    ring(samples,
         {dice(0, loop_seconds), hertz, 0.09 * std::pow(dice(0.3, 1), 4), 3.5 / hertz, 0.04});
  }
  return samples;
}

/// A handful: one round plop, and two small ones after it.
Samples plop() {
  Samples samples(samples_in(0.26));
  ring(samples, {0, 480, 0.4, 0.028, 0.3});
  ring(samples, {0.06, 820, 0.16, 0.016, 0.2});
  ring(samples, {0.125, 1050, 0.09, 0.014, 0.16});
  return samples;
}

}  // namespace

void add_sounds(PackWriter& pack) {
  const kohaku::bake::SoundOptions small{.rate = rate, .format = kohaku::SoundFormat::adpcm};
  add_sound(pack, "water", lapping(), small);
  add_sound(pack, "rain", rain(), small);
  add_sound(pack, "plop", plop(), small);
}

}  // namespace koi::art
