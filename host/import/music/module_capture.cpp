// Turns the states of libxmp's voices into a performance. Nothing tells when a note starts, so a
// voice counts as a new note whenever it is not where the last tick would have brought it.
#include <algorithm>
#include <cmath>
#include <map>

#include "import/music/module_player.hpp"

namespace kohaku::bake::music {
namespace {

/// Up to so many, a module's channel keeps the tune's channels that it has used to itself, since
/// its phrases then repeat in them.
constexpr std::size_t most_unshared_channels = 16;
constexpr std::size_t usual_most_channels = 32;
constexpr std::size_t most_ticks = 250'000;
constexpr std::uint32_t longest_wave = 1U << 24U;
/// Long enough for the last notes to be turned down.
constexpr std::uint32_t ending_samples = 32;

/// A sample with one of its loops, laid out as a wave that only ever plays forwards.
struct LaidOut {
  Wave wave;
  SampleLoop loop{};
  std::optional<std::int16_t> index{};  ///< In the performance, once it has been heard.

  [[nodiscard]] double end() const { return static_cast<double>(wave.samples.size()); }

  [[nodiscard]] double distance(double from, double to) const {
    if (!wave.loop_start || std::min(from, to) + 1 < *wave.loop_start) return std::abs(to - from);
    return std::abs(std::remainder(to - from, end() - *wave.loop_start));
  }

  [[nodiscard]] double after(double place, double samples) const {
    place += samples;
    if (!wave.loop_start || place < end()) return place;
    return *wave.loop_start + std::fmod(place - end(), end() - *wave.loop_start);
  }

  /// A sample of the loop may lie in the wave twice. This is the place that is nearer to `near`.
  [[nodiscard]] double place_of(double position, double near) const {
    if (!wave.loop_start || position < loop.start || position >= loop.end) return position;
    const double second = loop.back_and_forth ? 2.0 * loop.end - 1 - position
                                              : *wave.loop_start + position - loop.start;
    return distance(near, second) < distance(near, position) ? second : position;
  }
};

LaidOut lay_out(ModuleSample sample, bool held, ModuleFormat format, bool eight_bits) {
  LaidOut laid{{sample.is_wide && !eight_bits ? WaveKind::words : WaveKind::bytes,
                std::move(sample.samples)}};
  const std::optional<SampleLoop> loop = held ? sample.sustain_loop : sample.loop;
  if (!loop) return laid;
  laid.loop = *loop;
  std::vector<std::int16_t>& samples = laid.wave.samples;
  const std::vector<std::int16_t> round(samples.begin() + loop->start, samples.begin() + loop->end);
  if (sample.plays_whole_first && !loop->back_and_forth) {
    laid.wave.loop_start = samples.size();
    samples.insert(samples.end(), round.begin(), round.end());
    return laid;
  }
  laid.wave.loop_start = loop->start;
  samples.resize(loop->end);
  // Impulse Tracker does not play the loop's first sample twice.
  if (loop->back_and_forth)
    samples.insert(samples.end(), round.rbegin(),
                   round.rend() - (format == ModuleFormat::it ? 1 : 0));
  return laid;
}

class Capture {
 public:
  Capture(ModulePlayer& player, const TuneSettings& settings, const Source& file)
      : player_(player),
        settings_(settings),
        file_(file),
        most_lanes_(
            settings.most_channels.value_or(std::max(usual_most_channels, player.channels()))),
        result_{.rate = settings.rate} {}

  Performance run() {
    double seconds = 0;
    for (auto tick = player_.next_tick(); tick && tick->round < 2; tick = player_.next_tick()) {
      if (tick->round == 0) seconds += tick->seconds;
      Passage& passage = tick->round == 0 ? result_.first : result_.again;
      if (seconds > longest_tune_minutes * 60 || passage.tick_lengths.size() == most_ticks) {
        file_.fail("the module is over 20 minutes long, which is the limit");
      }
      follow(*tick);
      record(*tick, passage);
    }
    if (lanes_.empty() || result_.first.tick_lengths.empty())
      file_.fail("the module plays no note that can be heard");
    // A song that stops, where most go back, repeats from its start.
    if (result_.again.tick_lengths.empty()) result_.again = result_.first;
    const std::size_t ticks = result_.first.tick_lengths.size();
    result_.loop_tick = ticks - std::min(ticks, result_.again.tick_lengths.size());
    result_.ending.tick_lengths = {ending_samples << 8U};
    for (Passage* passage : {&result_.first, &result_.again, &result_.ending}) {
      passage->channels.resize(lanes_.size());
      for (std::vector<Moment>& moments : passage->channels)
        moments.resize(passage->tick_lengths.size());
    }
    result_.stereo = !settings_.mono && is_panned_;
    return std::move(result_);
  }

 private:
  /// A channel of the tune, and the voice that it follows.
  struct Lane {
    std::size_t home = 0;  ///< The voice that it was added for.
    std::size_t voice = 0;
    int sample = 0;
    LaidOut* laid = nullptr;  ///< Null while it is free.
    double expected = 0;      ///< Its place in the wave at the next tick.
    double leeway = 0;
    bool is_followed = false;  ///< In this tick.
    Moment moment{};
  };

  void follow(const ModuleTick& tick) {
    for (Lane& lane : lanes_) {
      lane.is_followed = false;
      lane.moment = {};
    }
    std::vector<std::size_t> strays;
    for (std::size_t voice = 0; voice < tick.voices.size(); ++voice) {
      if (!go_on(tick, voice, false) && tick.voices[voice].gain > 0) strays.push_back(voice);
    }
    // A note that rings on after its channel's next has moved to another voice.
    std::erase_if(strays, [&](std::size_t voice) {
      return voice >= player_.channels() && go_on(tick, voice, true);
    });
    for (Lane& lane : lanes_) {
      if (!lane.is_followed) lane.laid = nullptr;
    }
    for (const std::size_t voice : strays) start(tick, voice);
  }

  bool go_on(const ModuleTick& tick, std::size_t index, bool from_any_voice) {
    const ModuleVoice& voice = tick.voices[index];
    if (voice.is_struck || (voice.gain == 0 && index >= player_.channels())) return false;
    for (Lane& lane : lanes_) {
      if (lane.laid == nullptr || lane.is_followed || lane.sample != voice.sample ||
          (lane.voice != index && !from_any_voice))
        continue;
      const double place = lane.laid->place_of(voice.position, lane.expected);
      if (lane.laid->distance(lane.expected, place) > lane.leeway) continue;
      take(lane, tick, index, place);
      return true;
    }
    return false;
  }

  void start(const ModuleTick& tick, std::size_t index) {
    const ModuleVoice& voice = tick.voices[index];
    LaidOut* laid = &laid_out(voice.sample, true);
    // Only a note that has been let go gets past its sustain loop.
    if (!laid->wave.loop_start || voice.position >= laid->end())
      laid = &laid_out(voice.sample, false);
    if (laid->wave.samples.empty() || (!laid->wave.loop_start && voice.position >= laid->end()))
      return;
    Lane* lane = lane_for(index, level_of(voice.gain));
    if (lane == nullptr) return;
    if (!laid->index) laid->index = result_.index_of(laid->wave);
    lane->laid = laid;
    lane->sample = voice.sample;
    const double place = laid->after(voice.position, 0);
    take(*lane, tick, index, place);
    lane->moment.starts = *laid->index;
    lane->moment.offset = static_cast<std::uint32_t>(place);
  }

  void take(Lane& lane, const ModuleTick& tick, std::size_t index, double place) {
    const ModuleVoice& voice = tick.voices[index];
    const double samples = voice.samples_a_second * tick.seconds;
    lane.voice = index;
    lane.is_followed = true;
    lane.expected = lane.laid->after(place, samples);
    // libxmp plays some MOD files at the PC's rate, which is a hundredth above the Amiga's.
    lane.leeway = 3 + samples / 64 + 3 * voice.samples_a_second / ModulePlayer::rate;
    lane.moment = {
        .pitch = pitch_of(voice.samples_a_second / result_.rate),
        .level = level_of(voice.gain),
        .pan = voice.pan,
        .leeway = static_cast<std::uint8_t>(std::log2(1 + voice.doubt) * units::level_octave),
        .jumps = true};
    is_panned_ = is_panned_ || (voice.gain > 0 && voice.pan != units::center_pan);
  }

  /// Where all are taken, a voice gets that of the softest if it is twice as loud.
  Lane* lane_for(std::size_t voice, int level) {
    Lane* any = nullptr;
    for (Lane& lane : lanes_) {
      if (lane.laid == nullptr && lane.home == voice) return &lane;
      if (lane.laid == nullptr && any == nullptr) any = &lane;
    }
    const std::size_t unshared =
        std::min(std::max(most_unshared_channels, player_.channels()), most_lanes_);
    if (any != nullptr && lanes_.size() >= unshared) return any;
    if (lanes_.size() < most_lanes_) return &lanes_.emplace_back(Lane{.home = voice});
    Lane& softest =
        *std::ranges::min_element(lanes_, {}, [](const Lane& lane) { return lane.moment.level; });
    return level >= softest.moment.level + units::level_octave ? &softest : nullptr;
  }

  LaidOut& laid_out(int sample, bool held) {
    const auto [known, is_new] = waves_.try_emplace({sample, held});
    if (is_new)
      known->second = lay_out(player_.sample(sample), held, player_.format(), settings_.eight_bits);
    if (known->second.end() >= longest_wave) {
      file_.fail("its sample " + std::to_string(sample + 1) + " is over the limit of 2^24 samples");
    }
    return known->second;
  }

  void record(const ModuleTick& tick, Passage& passage) const {
    passage.channels.resize(lanes_.size());
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
      passage.channels[i].resize(passage.tick_lengths.size());
      passage.channels[i].push_back(lanes_[i].moment);
    }
    const double length = std::clamp<double>(tick.seconds * result_.rate * 256,
                                             units::shortest_tick, units::longest_tick);
    passage.tick_lengths.push_back(static_cast<std::uint32_t>(std::lround(length)));
  }

  ModulePlayer& player_;
  const TuneSettings& settings_;
  const Source& file_;
  std::size_t most_lanes_;
  Performance result_;
  std::vector<Lane> lanes_;
  std::map<std::pair<int, bool>, LaidOut> waves_;
  bool is_panned_ = false;
};

}  // namespace

Performance perform(ModulePlayer& player, const TuneSettings& settings, const Source& file) {
  return Capture(player, settings, file).run();
}

}  // namespace kohaku::bake::music
