// The generator: Pong's sounds and music are worked out during the build.
#include <array>
#include <cmath>
#include <kohaku/bake/sound.hpp>
#include <numbers>

namespace {

using Samples = std::vector<float>;

constexpr std::uint32_t effect_rate = 16000;
constexpr std::uint32_t music_rate = 5000;  // Soft, low notes need no more, and flash is scarce.

struct Note {
  int pitch;     ///< As in MIDI: 69 is 440 Hz.
  double start;  ///< In seconds, as is the length.
  double length;
  double volume;
  double overtone;  ///< The share of the third harmonic, which makes it sound harder.
};

Samples silence(double seconds, std::uint32_t rate) {
  return Samples(static_cast<std::size_t>(seconds * rate));
}

/// A note that runs past the end goes on at the start, so a loop has no seam.
void pluck(Samples& samples, std::uint32_t rate, const Note& note) {
  constexpr double attack = 0.004;
  const double frequency = 440 * std::exp2((note.pitch - 69) / 12.0);
  const auto first = static_cast<std::size_t>(note.start * rate);
  const auto count = static_cast<std::size_t>(note.length * rate);
  for (std::size_t i = 0; i < count; ++i) {
    const double time = static_cast<double>(i) / rate;
    const double phase = 2 * std::numbers::pi * frequency * time;
    const double envelope = std::fmin(time / attack, 1) * std::pow(1 - time / note.length, 2);
    const double wave = std::sin(phase) + note.overtone * std::sin(3 * phase);
    samples[(first + i) % samples.size()] += static_cast<float>(note.volume * envelope * wave);
  }
}

Samples bounce() {
  Samples samples = silence(0.07, effect_rate);
  pluck(samples, effect_rate, {72, 0, 0.07, 0.5, 0.3});
  return samples;
}

Samples point() {
  Samples samples = silence(0.3, effect_rate);
  pluck(samples, effect_rate, {76, 0, 0.12, 0.4, 0.25});
  pluck(samples, effect_rate, {69, 0.09, 0.2, 0.45, 0.25});
  return samples;
}

/// Four broken chords over their bass notes: A minor, F, C and G.
Samples music() {
  constexpr double beat = 0.31;
  constexpr std::array<std::array<int, 4>, 4> bars{
      {{57, 64, 72, 64}, {53, 60, 69, 65}, {60, 64, 67, 72}, {55, 62, 71, 67}}};
  Samples samples = silence(beat * 16, music_rate);
  double time = 0;
  for (const auto& bar : bars) {
    pluck(samples, music_rate, {bar[0] - 12, time, beat * 4, 0.25, 0.1});
    for (const int pitch : bar) {
      pluck(samples, music_rate, {pitch, time, beat * 2.5, 0.2, 0.03});
      time += beat;
    }
  }
  return samples;
}

}  // namespace

void kohaku::bake::generate(PackWriter& pack) {
  add_sound(pack, "bounce", bounce(), {.rate = effect_rate, .format = SoundFormat::adpcm});
  add_sound(pack, "point", point(), {.rate = effect_rate, .format = SoundFormat::adpcm});
  add_sound(pack, "music", music(), {.rate = music_rate, .format = SoundFormat::adpcm});
}
