// A recording that has been checked from end to end, and what it says about itself.
//
//   Recording recording;
//   if (const Status status = recording.open(source); !status) return status;
//   print(recording.info().steps);
//
// One that was cut short opens with the steps of its whole parts. Any other damage is refused.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstdint>
#include <kohaku/app/settings.hpp>
#include <kohaku/base/list.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/replay/detail/parts.hpp>

namespace kohaku {

struct RecordingInfo {
  static constexpr std::size_t longest_name = 128;

  Text<longest_name> game;
  std::uint32_t rules_version = 0;  ///< The game's.
  std::uint32_t pack_checksum = 0;
  std::uint64_t seed = 0;
  std::size_t save_bytes = 0;  ///< The size of the save that the game loaded.
  Duration step;
  std::int64_t steps = 0;
  std::int64_t inputs = 0;
  std::int64_t hashes = 0;         ///< States that a replay is checked against.
  bool complete = false;           ///< False if it was cut short.
  std::uint32_t engine_rules = 1;  ///< The version of Kohaku's own rules.
};

class Recording {
 public:
  /// The most choices of settings, and the most bytes in all their names and values.
  static constexpr std::size_t most_settings = 24;
  static constexpr std::size_t most_setting_bytes = 512;

  Recording() = default;
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;

  /// The source must outlive the recording's use, and stay as it is.
  Status open(ByteSource& source);

  [[nodiscard]] const RecordingInfo& info() const { return info_; }
  [[nodiscard]] std::span<const Choice> settings() const {
    return {settings_.data(), settings_.size()};
  }

 private:
  friend class Replayer;

  Status read_start(detail::PartReader& in);
  Status read_steps(detail::PartReader& in);

  RecordingInfo info_;
  List<Choice, most_settings> settings_;
  std::array<std::byte, most_setting_bytes> setting_bytes_{};
  detail::PartReader save_;
  detail::PartReader after_start_;
};

}  // namespace kohaku
