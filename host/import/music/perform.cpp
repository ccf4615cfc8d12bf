// Plays a score: gives each note its envelope, its bends and its vibrato, tick by tick.
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "import/music/score.hpp"

namespace kohaku::bake::music {
namespace {

/// Ticks are shorter than this, and a quarter note has a multiple of 24.
constexpr double longest_tick_seconds = 0.008;
/// A decay or a release is the time to fall to this share, where the note ends.
constexpr double faintest = 0.01;
constexpr double vibrato_swell_seconds = 0.25;

double fallen(double seconds, double time) {
  return time > 0 ? std::pow(faintest, seconds / time) : 0;
}

/// A struck note with those that are slurred or slid on to it.
using Stroke = std::span<const Note>;

class Performer {
 public:
  Performer(const Score& score, std::uint32_t rate) : score_(score), result_{.rate = rate} {
    const double quarter = 60 / score.tempo;
    ticks_a_quarter_ = 24 * std::ceil(quarter / 24 / longest_tick_seconds);
    tick_seconds_ = quarter / ticks_a_quarter_;
    end_ = std::max<std::size_t>(tick_at(score.length), 2);
    result_.loop_tick = std::min(tick_at(score.loop_start), end_ - 1);
  }

  Performance perform(bool may_be_stereo) {
    std::size_t longest_ending = 0;
    for (const std::vector<Note>& notes : score_.channels) {
      std::vector<Moment> once = play(notes);
      const auto at = [&](std::size_t tick) {
        return once.begin() + static_cast<std::ptrdiff_t>(tick);
      };
      result_.first.channels.emplace_back(once.begin(), at(end_));
      result_.ending.channels.emplace_back(at(end_), once.end());
      result_.again.channels.push_back(
          later_round({at(result_.loop_tick), at(end_)}, {at(end_), once.end()}));
      longest_ending = std::max(longest_ending, once.size() - end_);
    }
    // In the last tick, all has fallen silent.
    for (std::vector<Moment>& ending : result_.ending.channels) ending.resize(longest_ending + 1);
    const auto length = static_cast<std::uint32_t>(std::lround(tick_seconds_ * result_.rate * 256));
    for (Passage* passage : {&result_.first, &result_.ending, &result_.again}) {
      passage->tick_lengths.assign(passage->channels.front().size(), length);
    }
    result_.stereo = may_be_stereo && is_panned_;
    return std::move(result_);
  }

 private:
  [[nodiscard]] std::size_t tick_at(double quarters) const {
    return static_cast<std::size_t>(std::lround(quarters * ticks_a_quarter_));
  }

  /// Until its first note, a later round has what rings on from the last, and not from the intro.
  static std::vector<Moment> later_round(std::vector<Moment> round,
                                         std::span<const Moment> ending) {
    for (std::size_t tick = 0; tick < round.size() && round[tick].starts == Moment::goes_on;
         ++tick) {
      round[tick] = tick < ending.size() ? ending[tick] : Moment();
    }
    return round;
  }

  /// It goes on past the end for as long as the last note rings.
  std::vector<Moment> play(std::span<const Note> notes) {
    std::vector<Stroke> strokes;
    for (auto note = notes.begin(); note != notes.end(); ++note) {
      if (note->kind == Note::Kind::struck)
        strokes.emplace_back(note, 1);
      else if (note->kind != Note::Kind::rest)
        strokes.back() = Stroke(strokes.back().data(), strokes.back().size() + 1);
    }
    std::vector<Moment> moments;
    for (std::size_t i = 0; i < strokes.size(); ++i) {
      moments.resize(tick_at(strokes[i].front().start));
      play(strokes[i], i + 1 < strokes.size() ? tick_at(strokes[i + 1].front().start) : SIZE_MAX,
           moments);
    }
    moments.resize(std::max(moments.size(), end_));
    return moments;
  }

  /// The parts of a pitch and of a level are rounded apart, so that notes differ only in their
  /// first commands, and the rest is stored once.
  void play(Stroke stroke, std::size_t cut_at, std::vector<Moment>& moments) {
    const Note& first = stroke.front();
    const Instrument& instrument = score_.instruments[first.instrument];
    const auto [wave, period] =
        wave_for(first.instrument, std::ranges::max(stroke, {}, &Note::key).key);
    const int pitch = pitch_of(hertz_of(first.key) * period / result_.rate);
    const bool is_halved = result_.waves[static_cast<std::size_t>(wave)].kind == WaveKind::breathy;
    const std::size_t start = moments.size();
    const double written =
        static_cast<double>(tick_at(stroke.back().start + stroke.back().length) - start) *
        tick_seconds_;
    const double held = written - (1 - instrument.hold) * stroke.back().length * 60 / score_.tempo;
    is_panned_ = is_panned_ || instrument.pan != 0;

    const Note* note = stroke.data();
    for (std::size_t tick = start; tick < cut_at; ++tick) {
      const double seconds = static_cast<double>(tick - start) * tick_seconds_;
      while (note != &stroke.back() && tick_at(note[1].start) <= tick) ++note;
      // A level is reached at the end of its tick, but the first at once.
      const double envelope =
          envelope_at(instrument, tick == start ? 0 : seconds + tick_seconds_, held);
      if (envelope < faintest && (seconds > instrument.attack || seconds > held)) break;
      const int level = level_of(instrument.volume * note->loudness * (is_halved ? 2 : 1));
      const int below = units::unit_level - level_of(std::max(envelope, faintest));
      const double semitones =
          key_at(stroke, note, tick) - first.key + inflection_at(instrument, seconds);
      moments.push_back({
          .starts = tick == start ? wave : Moment::goes_on,
          .pitch = static_cast<std::int16_t>(std::clamp<long>(
              pitch + std::lround(semitones * units::pitch_octave / 12), 0, units::highest_pitch)),
          .level = static_cast<std::int16_t>(std::max(level - below, 0)),
          .pan = static_cast<std::uint8_t>(units::center_pan + std::lround(instrument.pan * 127)),
      });
    }
  }

  static double envelope_at(const Instrument& instrument, double seconds, double held) {
    const double until = std::min(seconds, held);
    double envelope = 1;
    if (until < instrument.attack) {
      envelope = until / instrument.attack;
    } else if (instrument.decay > 0) {
      envelope =
          std::lerp(instrument.sustain, 1.0, fallen(until - instrument.attack, instrument.decay));
    }
    return seconds > held + 1e-9 ? envelope * fallen(seconds - held, instrument.release) : envelope;
  }

  /// On the way from the note before, if `note` is slurred or slid.
  [[nodiscard]] double key_at(Stroke stroke, const Note* note, std::size_t tick) const {
    if (note == stroke.data()) return note->key;
    const double length = note->length * ticks_a_quarter_;
    const double glide = score_.instruments[stroke.front().instrument].glide / tick_seconds_;
    const double ticks = note->kind == Note::Kind::slid ? length : std::min(glide, length);
    const auto gone = static_cast<double>(tick + 1 - tick_at(note->start));
    return std::lerp(static_cast<double>(note[-1].key), static_cast<double>(note->key),
                     gone < ticks ? gone / ticks : 1);
  }

  /// The bend and the vibrato, in semitones.
  static double inflection_at(const Instrument& instrument, double seconds) {
    const double unbent = seconds < instrument.bend_time ? 1 - seconds / instrument.bend_time : 0;
    const double wavering = std::max(seconds - instrument.vibrato_delay, 0.0);
    const double swell =
        instrument.vibrato_delay > 0 ? std::min(wavering / vibrato_swell_seconds, 1.0) : 1;
    // A triangle sounds much like a sine here, and takes two commands a cycle.
    const double turns = wavering * instrument.vibrato_rate;
    const double swing = std::asin(std::sin(2 * std::numbers::pi * turns)) * 2 / std::numbers::pi;
    return instrument.bend * unbent * unbent + instrument.vibrato * swell * swing;
  }

  static double hertz_of(int key) { return 440 * std::exp2((key - 69) / 12.0); }

  /// Its index and its period.
  std::pair<std::int16_t, int> wave_for(std::size_t instrument, int key) {
    const auto [known, is_new] = waves_.try_emplace({instrument, key});
    if (is_new) {
      Tone tone = tone_for(score_.instruments[instrument], hertz_of(key), result_.rate);
      known->second = {result_.index_of(std::move(tone.wave)), tone.period};
    }
    return known->second;
  }

  const Score& score_;
  Performance result_;
  double ticks_a_quarter_;
  double tick_seconds_;
  std::size_t end_;
  bool is_panned_ = false;
  std::map<std::pair<std::size_t, int>, std::pair<std::int16_t, int>> waves_;
};

}  // namespace

Performance perform(const Score& score, std::uint32_t rate, bool may_be_stereo) {
  return Performer(score, rate).perform(may_be_stereo);
}

}  // namespace kohaku::bake::music
