// Lends channels to the mixer's tracks that play tunes, and sums them into each track's voice.
#include <algorithm>
#include <kohaku/audio/detail/tune_player.hpp>
#include <kohaku/audio/mixer.hpp>

#include "tune_channel.hpp"

namespace kohaku::detail {

/// Channels change only while samples are pulled, so a step that is run again leaves them alone.
class Tunes {
 public:
  static constexpr ServiceInfo service{"Tunes"};

  explicit Tunes(Arena& arena) : arena_(&arena) {}

  static void add_system(App& app) {
    Tunes* tunes = app.make_service<Tunes>(app.arena());
    if (tunes == nullptr || !app.require_memory(tunes->prepare_for(app.pack()), "tunes")) return;
    app.after_step("audio", [](const World& world, Mixer& mixer, Tunes& its_tunes) {
      mixer.follow(world);
      its_tunes.follow(mixer);
    });
  }

  static void play(Voice& voice, Voice::Piece& piece, std::size_t count) {
    std::array<Sides, Voice::longest_piece> room{};
    const std::span<Sides> sum = std::span(room).first(count);
    voice.channels_[0].tunes->add_channels(voice, sum);
    // The voice plays on to the end of a piece, whose size must make no difference.
    if (!voice.repeat_) silence_after_end(voice, sum);
    narrow<&Sides::left>(sum, piece[0].data());
    if (voice.sound_.channels == 2) narrow<&Sides::right>(sum, piece[1].data());
    for (std::size_t side = 0; side < voice.sound_.channels; ++side) {
      voice.channels_[side].between[0] = piece[side][count - 1];
    }
  }

 private:
  using Track = Mixer::Track;

  /// Beside those for two of the widest tune, which is what a cross-fade takes.
  static constexpr std::size_t spare_channels = Mixer::most_effects;

  struct Loan {
    std::uint32_t serial = 0;  ///< Of the track that had it last.
    TuneChannel channel;
  };

  template <std::int32_t Sides::* side>
  static void narrow(std::span<const Sides> sum, std::int16_t* out) {
    for (const Sides& sides : sum) {
      std::int32_t sample = sides.*side;
      if (static_cast<std::int16_t>(sample) != sample) [[unlikely]]
        sample = sample < 0 ? INT16_MIN : INT16_MAX;
      *out++ = static_cast<std::int16_t>(sample);
    }
  }

  static void silence_after_end(const Voice& voice, std::span<Sides> sum) {
    const std::uint32_t left = voice.sound_.length - voice.played_;
    if (left > Voice::longest_piece * Voice::longest_piece) return;
    const std::size_t heard = ((left << 16U) - voice.phase_ + voice.speed_ - 1) / voice.speed_;
    std::ranges::fill(sum.subspan(std::min(heard, sum.size())), Sides());
  }

  /// 0 unless it plays a tune.
  static std::size_t channels_of(const Track& track) {
    const Sound& sound = track.voice.sound_;
    const bool plays = track.sound && sound.format == SoundFormat::tune && !track.voice.ended();
    return plays ? TuneHeader::of(sound.data).channels : 0;
  }

  /// Takes back every channel, since each holds places in the last pack. False if memory is short.
  bool prepare_for(const Pack& pack) {
    checksum_ = pack.checksum();
    for (Loan& loan : loans_) loan.serial = 0;
    std::size_t wanted = 0;
    for (std::size_t i = 0; i < pack.size(); ++i) {
      const Pack::Entry entry = pack[i];
      if (entry.kind != Sound::tag) continue;
      const Sound sound = Sound::read(entry.data);
      if (sound.format != SoundFormat::tune) continue;
      wanted = std::max(wanted,
                        Mixer::music_tracks * TuneHeader::of(sound.data).channels + spare_channels);
    }
    if (wanted <= loans_.size()) return true;
    const std::span<Loan> more = arena_->make_array<Loan>(wanted);
    if (!more.empty()) loans_ = more;
    return !more.empty();
  }

  void follow(Mixer& mixer) {
    mixer_ = &mixer;
    if (mixer.pack_.checksum() != checksum_) prepare_for(mixer.pack_);
    std::size_t wanted = 0;
    for (Track& track : mixer.tracks_) {
      const std::size_t channels = channels_of(track);
      if (channels == 0) continue;
      wanted += channels;
      if (track.voice.channels_[0].tunes != nullptr) continue;
      track.voice.channels_ = {};
      track.voice.channels_[0].tunes = this;
    }
    while (wanted > loans_.size()) {
      Track& track = least_missed();
      wanted -= channels_of(track);
      mixer.cut(track);
    }
  }

  /// The oldest effect that has channels; or else the last such loop, and then music.
  Track& least_missed() {
    Track* found = nullptr;
    for (Track& track : mixer_->effects()) {
      if (channels_of(track) != 0 && (found == nullptr || track.serial < found->serial))
        found = &track;
    }
    if (found != nullptr) return *found;
    return *std::find_if(mixer_->tracks_.rbegin(), mixer_->tracks_.rend(),
                         [](const Track& track) { return channels_of(track) != 0; });
  }

  void add_channels(const Voice& voice, std::span<Sides> sum) {
    const Track& track = *std::ranges::find(mixer_->tracks_, &voice,
                                            [](const Track& other) { return &other.voice; });
    const TuneRun run{voice.sound_.data, voice.speed_, voice.sound_.channels == 2, voice.repeat_};
    if (std::ranges::find(loans_, track.serial, &Loan::serial) == loans_.end()) lend(track, run);
    for (Loan& loan : loans_) {
      if (loan.serial == track.serial) loan.channel.add_to(run, sum);
    }
  }

  /// After a reload the track has played for a while, and its new channels catch up with it.
  void lend(const Track& track, TuneRun run) {
    const Sound& sound = track.voice.sound_;
    std::uint32_t played = track.voice.played_;
    if (run.repeat && played >= sound.length) {
      played = sound.length + (played - sound.length) % (sound.length - sound.loop_start());
    }
    run.speed = 1U << 16U;
    std::size_t lent = 0;
    for (Loan& loan : loans_) {
      if (lent == channels_of(track)) break;
      const auto has_it = [&](const Track& other) {
        return other.serial == loan.serial && channels_of(other) != 0;
      };
      if (std::ranges::any_of(mixer_->tracks_, has_it)) continue;
      loan.serial = track.serial;
      loan.channel.start(run.tune, lent++);
      loan.channel.skip(run, played);
    }
  }

  Arena* arena_;
  Mixer* mixer_ = nullptr;
  std::span<Loan> loans_;
  std::uint32_t checksum_ = 0;
};

namespace {

/// A voice reads its first two samples as it starts, and must not come to the end by that.
bool is_playable(const Sound& tune) {
  return tune.loop_end() > 2 && tune_tables_are_valid(tune.data);
}

}  // namespace

constinit const TunePlayer tune_player{is_playable, Tunes::add_system, Tunes::play};

}  // namespace kohaku::detail
