// Fits straight lines to a channel's level and pitch, so that a fade or a slide is one command.
#include "import/music/commands.hpp"

#include <algorithm>
#include <cmath>

namespace kohaku::bake::music {
namespace {

using detail::TuneOp;

constexpr int pitch_tolerance = 1;   // 1.6 cents.
constexpr int level_tolerance = 12;  // 0.3 dB.
constexpr int pan_tolerance = 4;     // Of 256.

/// The pitch or the level, as the player has it.
struct Curve {
  std::int16_t Moment::* field;
  TuneOp set;
  TuneOp tilt;

  std::optional<int> value{};
  int slope = 0;

  [[nodiscard]] bool is_level() const { return set == TuneOp::level; }

  /// Silence must be exact.
  [[nodiscard]] int tolerance_at(const Moment& moment) const {
    if (!is_level()) return pitch_tolerance;
    return moment.level == 0 ? 0 : std::max<int>(level_tolerance, moment.leeway);
  }

  /// The slope that stays near enough for the most moments, and how many those are.
  [[nodiscard]] std::pair<int, std::size_t> best_slope(std::span<const Moment> ahead,
                                                       int from) const {
    int least = -units::no_slope;
    int most = units::no_slope - 1;
    std::pair<int, std::size_t> best{0, 0};
    for (std::size_t i = 0; i < ahead.size(); ++i) {
      if (ahead[i].starts != Moment::goes_on || ahead[i].level == 0) break;
      const double rise = ahead[i].*field - from;
      const auto ticks = static_cast<double>(i + 1);
      const int tolerance = tolerance_at(ahead[i]);
      least = std::max(least, static_cast<int>(std::ceil((rise - tolerance) / ticks)));
      most = std::min(most, static_cast<int>(std::floor((rise + tolerance) / ticks)));
      if (least > most) break;
      best = {std::clamp(static_cast<int>(std::lround(rise / ticks)), least, most), i + 1};
    }
    return best;
  }

  void follow(std::span<const Moment> ahead, std::vector<Command>& out) {
    const Moment& now = ahead.front();
    const int wanted = now.*field;
    const int highest = is_level() ? units::highest_level : units::highest_pitch;
    if (value && now.starts == Moment::goes_on) {
      if (std::abs(*value + slope - wanted) <= tolerance_at(now) && *value + slope <= highest) {
        *value += slope;
        return;
      }
      // A slope for one tick would take another command to end it, but a level that is set clicks.
      const auto [tilted, ticks] = best_slope(ahead, *value);
      if (ticks >= (is_level() && !now.jumps ? 1U : 2U)) {
        slope = tilted;
        *value += slope;
        out.push_back(command(tilt, static_cast<std::uint32_t>(slope + units::no_slope)));
        return;
      }
    }
    value = wanted;
    slope = 0;
    out.push_back(command(set, static_cast<std::uint32_t>(wanted)));
  }
};

}  // namespace

Command command(TuneOp op, std::uint32_t operand) {
  const auto first = static_cast<std::uint32_t>(op);
  return (first << 24U) + (operand << (32 - 8 * detail::size_of_command(first)));
}

std::vector<Command> commands_for(std::span<const Moment> moments,
                                  std::span<const std::uint32_t> tick_lengths, bool stereo) {
  Curve pitch{&Moment::pitch, TuneOp::pitch, TuneOp::pitch_slope};
  Curve level{&Moment::level, TuneOp::level, TuneOp::level_slope};
  std::optional<std::uint8_t> pan;
  std::vector<Command> commands;
  std::uint32_t waited = 0;
  for (std::size_t tick = 0; tick < moments.size(); ++tick) {
    const Moment& now = moments[tick];
    const std::size_t before = commands.size();
    if (tick == 0 || tick_lengths[tick] != tick_lengths[tick - 1]) {
      commands.push_back(command(TuneOp::tick_length, tick_lengths[tick]));
    }
    // The pitch comes first, so that the rest of a note is the same at any pitch and is replayed.
    if (now.level != 0 || now.starts != Moment::goes_on) {
      pitch.follow(moments.subspan(tick), commands);
      const int leeway = now.starts == Moment::goes_on ? pan_tolerance : 0;
      if (stereo && (!pan || std::abs(*pan - now.pan) > leeway)) {
        pan = now.pan;
        commands.push_back(command(TuneOp::pan, now.pan));
      }
    } else if (pitch.slope != 0) {
      pitch.value.reset();
    }
    if (now.starts != Moment::goes_on) {
      commands.push_back(command(TuneOp::start, static_cast<std::uint32_t>(now.starts)));
      if (now.offset != 0) commands.push_back(command(TuneOp::offset, now.offset));
    }
    level.follow(moments.subspan(tick), commands);

    if (commands.size() == before && waited < units::longest_wait) {
      commands.back() = command(TuneOp::wait, waited++);
    } else {
      commands.push_back(command(TuneOp::wait));
      waited = 1;
    }
  }
  return commands;
}

}  // namespace kohaku::bake::music
