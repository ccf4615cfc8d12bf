#include <kohaku/audio/detail/sound_guesses.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// A correction often moves a bounce by a step or two. That is still the sound that has played.
constexpr int steps_of_grace = 3;
constexpr Fixed fade_per_step = 0.25;

int step_of(const World& world) { return static_cast<int>(world.resource<Time>().step); }

}  // namespace

SoundGuesses::SoundGuesses(Mixer& mixer, std::optional<Volume> volume) : mixer_(mixer) {
  own_volume = volume;
  mixer.effect_player_ = this;
}

void SoundGuesses::play_effects(const World& world, Fixed loudness) {
  loudness_ = loudness;
  const int step = step_of(world);
  for (const PlaySound& effect : world.events<PlaySound>()) {
    // A guess whose own step is confirmed came too early, and this is its true moment.
    Guess* early = guesses_.begin();
    while (early != guesses_.end() &&
           (early->sound != effect.sound || early->step > confirmed_ || early->is_fading)) {
      ++early;
    }
    if (early != guesses_.end()) {
      early->step = step;
    } else if (!guesses_.full()) {  // Otherwise it plays when it is confirmed.
      const std::uint32_t before = mixer_.started_;
      mixer_.play(effect, loudness);
      if (mixer_.started_ == before) continue;
      static_cast<void>(guesses_.push_back({effect.sound, mixer_.started_, step}));
    }
  }
  fade_wrong_guesses();
}

void SoundGuesses::fade_wrong_guesses() {
  guesses_.erase_if([&](Guess& guess) {
    if (guess.step + steps_of_grace > confirmed_) return false;
    guess.is_fading = true;
    for (Mixer::Track& track : mixer_.effects()) {
      if (!track.sound || track.serial != guess.serial) continue;
      if (track.volume == 0) track.sound = {};
      track.volume = max(track.volume - fade_per_step, 0);
      return false;
    }
    return true;
  });
}

void SoundGuesses::confirm(const World& world) {
  confirmed_ = step_of(world);
  for (const PlaySound& effect : world.events<PlaySound>()) {
    std::size_t index = 0;
    while (index < guesses_.size() &&
           (guesses_[index].sound != effect.sound || guesses_[index].is_fading)) {
      ++index;
    }
    index < guesses_.size() ? guesses_.erase(index) : mixer_.play(effect, loudness_);
  }
}

}  // namespace kohaku::detail
