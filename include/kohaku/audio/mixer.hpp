// Sound as a port sees it. Each step makes its own length of stereo samples due, so the stream
// depends on the steps alone: not on the frame rate, the target or the device's buffers.
//
//   struct Dac final : Speaker {
//     void play(std::span<const StereoSample> samples) override { queue.push(samples); }
//   } dac;
//   engine.add(dac);
//   engine.start(game);
//   if (const Mixer* mixer = find_mixer(engine)) open_device(mixer->rate());
//
// A port without sound pulls nothing, and then nothing is mixed.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstdint>
#include <kohaku/app/engine.hpp>
#include <kohaku/audio/audio.hpp>
#include <kohaku/audio/detail/voice.hpp>
#include <kohaku/base/hash.hpp>
#include <optional>
#include <span>

namespace kohaku {

struct StereoSample {
  std::int16_t left = 0;
  std::int16_t right = 0;

  friend constexpr bool operator==(StereoSample, StereoSample) = default;
};

namespace detail {

class SoundGuesses;

/// Starts a step's effects in the mixer's place.
class EffectPlayer {
 public:
  virtual void play_effects(const World& world, Fixed loudness) = 0;

  std::optional<Volume> own_volume;  ///< In place of the world's.

 protected:
  ~EffectPlayer() = default;
};

}  // namespace detail

class Mixer {
 public:
  static constexpr ServiceInfo service{"Mixer"};
  static constexpr std::size_t most_effects = 8;
  static constexpr std::size_t most_loops = 4;
  static constexpr std::array<std::uint32_t, 6> rates{16000, 22050, 24000, 32000, 44100, 48000};

  /// It runs at the lowest of `rates` that loses nothing of the pack's sounds.
  explicit Mixer(const Pack& pack);

  [[nodiscard]] std::uint32_t rate() const { return rate_; }

  /// Mixes as many of the last step's samples as fit, and returns them; none once all are taken.
  /// Take them in the `after_step` of an observer that is told at once, as a `Speaker` does.
  std::span<const StereoSample> pull(std::span<StereoSample> room);

 private:
  friend void audio(App& app);
  friend class detail::SoundGuesses;
  friend class detail::Tunes;

  struct Track {
    detail::Voice voice{};
    Handle<Sound> sound{};  ///< Empty while the track is free.
    Entity owner{};         ///< Of a loop.
    Fixed volume{};
    Fixed pan{};
    Fixed presence{};  ///< How far it has faded in.
    Duration fade{};
    std::uint32_t serial = 0;
    bool wanted = false;
  };

  void follow(const World& world);
  void follow_music(const Music* music);
  void follow_loops(const World& world);
  void play(const PlaySound& effect, Fixed volume);
  bool start(Track& track, Handle<Sound> sound, bool repeat);
  void relocate(Track& track);
  void fade(Track& track, Duration delta, Fixed volume);
  void cut(Track& track);
  void add_tail(std::span<detail::Sides> sum);
  void limit(std::span<const detail::Sides> sum, StereoSample* out);

  [[nodiscard]] std::span<Track> music() { return std::span(tracks_).first(music_tracks); }
  [[nodiscard]] std::span<Track> loops() {
    return std::span(tracks_).subspan(music_tracks, most_loops);
  }
  [[nodiscard]] std::span<Track> effects() { return std::span(tracks_).last(most_effects); }

  static constexpr std::size_t music_tracks = 2;  ///< One comes while the other goes.

  const Pack& pack_;
  const Pace* pace_ = nullptr;  ///< Sound goes on while the game's `Time` is slowed or stopped.
  detail::EffectPlayer* effect_player_ = nullptr;  ///< Only a network match has one.
  std::uint32_t rate_;
  std::array<Track, music_tracks + most_loops + most_effects> tracks_{};
  std::uint32_t started_ = 0;
  std::int32_t due_ = 0;
  std::int32_t glide_ = 0;
  Duration spare_;           ///< The part of a sample that the steps so far have left over.
  detail::Sides tail_;       ///< What is left of voices that were cut off.
  std::int32_t ducked_ = 0;  ///< How far the limiter has turned the sum down.
};

/// Null before the start, and for a game without sound.
[[nodiscard]] inline Mixer* find_mixer(Engine& engine) {
  return engine.app().services().find<Mixer>();
}

/// Pulls each step's samples from the mixer, if the game has one. An engine can have one speaker.
/// Sound does not wait for its step to be confirmed, and is not repeated when that is run again.
class Speaker : public Observer {
 public:
  void after_step(Engine& engine) override;

 protected:
  constexpr Speaker() : Observer(Told::at_once) {}
  ~Speaker() = default;
  /// Called several times a step, with short pieces.
  virtual void play(std::span<const StereoSample> samples) = 0;
};

/// A report's `audio_hash` is the value of a new `Hasher` that was given all of a run's samples.
void hash_samples(Hasher& hasher, std::span<const StereoSample> samples);

}  // namespace kohaku
