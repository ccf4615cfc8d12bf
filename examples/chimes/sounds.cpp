// Makes a chime and a loop of wind, on the host during the build.
#include <cmath>
#include <kohaku/bake/sound.hpp>
#include <kohaku/math/random.hpp>
#include <numbers>

namespace {

constexpr std::uint32_t rate = 22050;

std::vector<float> chime() {
  std::vector<float> samples(rate);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const float time = static_cast<float>(i) / rate;
    const float turn = 2 * std::numbers::pi_v<float> * 440 * time;
    const float overtone = std::sin(2.76F * turn) * std::exp(-12 * time);
    samples[i] = (0.4F * std::sin(turn) + 0.15F * overtone) * std::exp(-4 * time) * (1 - time);
  }
  return samples;
}

std::vector<float> wind() {
  kohaku::Random random = kohaku::Random::seeded(1);
  std::vector<float> samples(std::size_t{3} * rate);
  for (float level = 0; float& sample : samples) {
    level += (static_cast<float>(random.between(-1000, 1000)) / 1000 - level) * 0.03F;
    sample = level;
  }
  return kohaku::bake::close_loop(samples, rate / 2);
}

}  // namespace

void kohaku::bake::generate(PackWriter& pack) {
  add_sound(pack, "chime", chime(), {.rate = rate});
  add_sound(pack, "wind", wind(), {.rate = rate, .format = SoundFormat::adpcm});
}
