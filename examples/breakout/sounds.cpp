// Makes the sounds on the host during the build, so it may use floating point and the heap.
#include <cmath>
#include <initializer_list>
#include <kohaku/bake/sound.hpp>
#include <numbers>
#include <vector>

namespace {

constexpr int rate = 16000;  // The mixer's lowest, which costs a board least.

/// Plucked notes, one after another. Each starts and ends at zero, so that it does not click.
std::vector<float> tune(std::initializer_list<double> pitches, int note_ms) {
  const int length = rate * note_ms / 1000;
  std::vector<float> samples;
  for (const double hertz : pitches) {
    for (int i = 0; i < length; ++i) {
      const double phase = 2 * std::numbers::pi * hertz * i / rate;
      const double fade = std::pow(1 - static_cast<double>(i) / length, 2);
      const double wave = std::sin(phase) / 3 + std::sin(3 * phase) / 12;
      samples.push_back(static_cast<float>(fade * wave));
    }
  }
  return samples;
}

}  // namespace

void kohaku::bake::generate(PackWriter& pack) {
  add_sound(pack, "tock", tune({262}, 70), {.rate = rate});
  add_sound(pack, "chime", tune({523}, 180), {.rate = rate});
  add_sound(pack, "miss", tune({330, 262, 196}, 140), {.rate = rate});
  add_sound(pack, "fanfare", tune({392, 523, 659, 784}, 110), {.rate = rate});
}
