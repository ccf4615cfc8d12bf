// A game with nothing but sound, and what is heard of it.
#pragma once

#include <cmath>
#include <kohaku/audio/mixer.hpp>
#include <kohaku/bake/sound.hpp>
#include <kohaku/testing.hpp>
#include <numbers>

#include "support/support.hpp"

namespace kohaku::test {

using Samples = std::vector<StereoSample>;

inline std::vector<float> tone(double hertz, double level, std::size_t length,
                               double rate = 24000) {
  std::vector<float> samples(length);
  for (std::size_t i = 0; i < length; ++i) {
    samples[i] = level * std::sin(2 * std::numbers::pi * hertz * i / rate);
  }
  return samples;
}

/// How much of that tone the left side holds, where 1 is full scale.
inline double level_of(double hertz, std::span<const StereoSample> samples, double rate = 24000) {
  double along = 0;
  double across = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    along += samples[i].left * std::cos(2 * std::numbers::pi * hertz * i / rate);
    across += samples[i].left * std::sin(2 * std::numbers::pi * hertz * i / rate);
  }
  return std::hypot(along, across) * 2 / samples.size() / 32768;
}

/// The largest change from one sample to the next. A click is a large one.
inline int largest_jump(std::span<const StereoSample> samples) {
  int largest = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) {
    largest = std::max({largest, std::abs(samples[i].left - samples[i - 1].left),
                        std::abs(samples[i].right - samples[i - 1].right)});
  }
  return largest;
}

class Listening final : Observer {
 public:
  /// It pulls `piece` samples at a time.
  explicit Listening(const bake::PackWriter& sounds, std::size_t piece = 100)
      : pack_(sounds.bytes()),
        room_(piece),
        game({.name = "test", .build = audio, .pack = bytes_of(pack_)},
             {.prepare = [this](Engine& engine) { engine.add(*this); }}) {}

  /// Runs that many steps, and gives their sound.
  Samples hear(int steps) {
    const std::size_t before = heard.size();
    game.step(steps);
    return {heard.begin() + before, heard.end()};
  }
  void play(const PlaySound& effect) { game.post(effect); }
  World& world() { return game.world(); }
  Mixer& mixer() { return *find_mixer(game.engine()); }

 private:
  void after_step(Engine& /*engine*/) override {
    for (auto got = mixer().pull(room_); !got.empty(); got = mixer().pull(room_)) {
      heard.insert(heard.end(), got.begin(), got.end());
    }
  }

  std::string pack_;
  Samples room_;

 public:
  Samples heard;
  TestGame game;
};

}  // namespace kohaku::test
