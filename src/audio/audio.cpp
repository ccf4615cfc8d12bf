// After each step: starts, steers and ends the mixer's tracks to match the world.
#include <algorithm>
#include <kohaku/audio/detail/tune_player.hpp>
#include <kohaku/audio/mixer.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

// A change of loudness takes one step, but not less or more than these parts of a second.
constexpr std::int32_t glides_a_second_at_most = 128;
constexpr std::int32_t glides_a_second_at_least = 8;

/// Held in range, so that no product of volumes overflows.
Fixed factor(Fixed volume) { return clamp(volume, 0, 2); }

}  // namespace

void audio(App& app) {
  Mixer* made = app.make_service<Mixer>(app.pack());
  if (made == nullptr) return;
  made->pace_ = &app.pace();
  if (app.world().find_resource<Volume>() == nullptr) app.insert_resource(Volume{});
  if (const detail::TunePlayer* player = detail::linked_tune_player()) {
    player->add_system(app);
  } else {
    app.after_step("audio", [](const World& world, Mixer& mixer) { mixer.follow(world); });
  }
}

void Mixer::follow(const World& world) {
  const Duration delta = world.resource<Time>().step == 0 ? Duration() : pace_->step;
  const auto rate = static_cast<std::int32_t>(rate_);
  const Duration sample = Duration::from_ticks(std::int32_t{Duration::ticks_per_second} / rate);
  due_ = static_cast<std::int32_t>((spare_ + delta) / sample);
  spare_ += delta - sample * due_;
  glide_ = std::clamp(due_, rate / glides_a_second_at_most, rate / glides_a_second_at_least);

  for (Track& track : tracks_) relocate(track);
  follow_music(world.find_resource<Music>());
  follow_loops(world);

  const auto* found = world.find_resource<Volume>();
  if (effect_player_ != nullptr && effect_player_->own_volume) found = &*effect_player_->own_volume;
  const Volume volume = found != nullptr ? *found : Volume{};
  const Fixed of_music = factor(volume.master) * factor(volume.music);
  const Fixed of_effects = factor(volume.master) * factor(volume.effects);
  for (Track& track : tracks_) {
    if (&track < effects().data()) {
      fade(track, delta, &track < loops().data() ? of_music : of_effects);
    } else if (track.voice.ended()) {
      track.sound = {};
    } else if (track.sound) {
      track.voice.glide_to(track.volume * of_effects, track.pan, glide_);
    }
  }
  if (effect_player_ != nullptr) return effect_player_->play_effects(world, of_effects);
  for (const PlaySound& effect : world.events<PlaySound>()) play(effect, of_effects);
}

/// The pack may have been swapped since the last step.
void Mixer::relocate(Track& track) {
  if (!track.sound) return;
  const std::optional<Sound> sound = pack_.find(track.sound);
  if (!sound || !track.voice.relocate(*sound)) cut(track);
}

bool Mixer::start(Track& track, Handle<Sound> sound, bool repeat) {
  const std::optional<Sound> found = pack_.find(sound);
  if (!found) return false;
  cut(track);
  track = {.sound = sound, .serial = ++started_};
  track.voice.start(*found, repeat);
  return true;
}

void Mixer::follow_music(const Music* wanted) {
  for (Track& track : music()) {
    track.wanted = wanted != nullptr && track.sound && track.sound == wanted->sound;
    if (wanted != nullptr) track.fade = wanted->fade;
  }
  if (wanted == nullptr) return;
  auto track = std::ranges::find_if(music(), &Track::wanted);
  if (track == music().end()) {
    track = std::ranges::min_element(
        music(), {}, [](const Track& other) { return other.sound ? other.presence : Fixed(-1); });
    if (!start(*track, wanted->sound, wanted->repeat)) return;
    track->voice.set_pitch(1, rate_);
  }
  track->wanted = true;
  track->volume = factor(wanted->volume);
  track->fade = wanted->fade;
}

void Mixer::follow_loops(const World& world) {
  for (Track& track : loops()) track.wanted = false;
  world.each<const SoundLoop>([&](Entity entity, const SoundLoop& loop) {
    auto track = std::ranges::find_if(loops(), [&](const Track& other) {
      return other.sound && other.sound == loop.sound && other.owner == entity;
    });
    if (track == loops().end()) {
      track = std::ranges::find(loops(), Handle<Sound>(), &Track::sound);
      if (track == loops().end() || !start(*track, loop.sound, true)) return;
    }
    track->owner = entity;
    track->wanted = true;
    track->volume = factor(loop.volume);
    track->pan = loop.pan;
    track->fade = loop.fade;
    track->voice.set_pitch(loop.pitch, rate_);
  });
}

void Mixer::fade(Track& track, Duration delta, Fixed volume) {
  if (!track.sound) return;
  if (!track.wanted && (track.voice.silent() || track.voice.ended())) {
    track.sound = {};
    return;
  }
  if (const Fixed goal = track.wanted ? 1 : 0; track.presence != goal) {
    const Fixed stride = max(progress(delta, track.fade), Fixed::from_raw(1));
    track.presence = approach(track.presence, goal, stride);
  }
  track.voice.glide_to(track.volume * track.presence * volume, track.pan, glide_);
}

void Mixer::play(const PlaySound& effect, Fixed volume) {
  Track& track = *std::ranges::max_element(effects(), {}, [&](const Track& other) {
    return other.sound ? started_ - other.serial : UINT32_MAX;
  });
  if (!start(track, effect.sound, false)) return;
  track.volume = factor(effect.volume);
  track.pan = effect.pan;
  track.voice.set_pitch(effect.pitch, rate_);
  track.voice.glide_to(track.volume * volume, track.pan, 0);
}

}  // namespace kohaku
