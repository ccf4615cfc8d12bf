// The generator: the beep is worked out during the build.
#include <cmath>
#include <kohaku/bake/sound.hpp>
#include <numbers>

void kohaku::bake::generate(PackWriter& pack) {
  constexpr std::uint32_t rate = 16000;
  constexpr double hertz = 1000;  // Even a piezo disc gives this.
  constexpr double seconds = 0.12;
  constexpr double ramp = 0.005;
  std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double time = static_cast<double>(i) / rate;
    const double envelope = std::fmin(std::fmin(time, seconds - time) / ramp, 1);
    samples[i] = static_cast<float>(0.7 * envelope * std::sin(2 * std::numbers::pi * hertz * time));
  }
  add_sound(pack, "beep", samples, {.rate = rate});
}
