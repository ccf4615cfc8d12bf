// One run of a game on a board, from its start, as far as its records have arrived.
#pragma once

#include <kohaku/replay/recording.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace kohaku::desktop {

class BoardRun final : private ByteSink {
 public:
  enum class Ending : std::uint8_t {
    finished,   ///< The game quit, or the desktop had all that it wanted.
    restarted,  ///< On request or by itself.
    failed,     ///< The board said so.
    broken,     ///< Records were lost, and the game goes on.
    silent,
    unplugged,
  };

  struct Input {
    std::string type;
    std::string encoded;
  };

  /// It takes no steps past `length`.
  explicit BoardRun(std::optional<Duration> length) : length_(length) {}

  /// The next bytes, cut anywhere. Throws a `host::Failure` for records that make no sense.
  void take(Bytes records);
  /// The board has got through all the steps so far.
  void note_survival() { survived_ = steps_; }

  /// Whether the seed, the settings and the save have arrived. The next two need that.
  [[nodiscard]] bool has_start() const { return has_start_; }
  [[nodiscard]] const Recording& start() const { return start_; }
  [[nodiscard]] const std::optional<std::string>& save() const { return save_; }

  /// The last of these may be one that the board is still in, or did not survive.
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] std::int64_t survived_steps() const { return survived_; }
  /// Whether the board has survived all the steps that were wanted.
  [[nodiscard]] bool is_long_enough() const { return has_start_ && survived_ == wanted_steps_; }
  [[nodiscard]] std::span<const Input> inputs_of(std::int64_t step) const;
  /// The board's states after some of the steps. Step 0 is the start.
  [[nodiscard]] const std::map<std::int64_t, std::uint64_t>& hashes() const { return hashes_; }

  /// What a recording file of this run has gained since the last call.
  [[nodiscard]] std::string take_file_bytes();
  /// Adds the file's end, which is where the run's records stop.
  void end(Ending how);
  [[nodiscard]] std::optional<Ending> ending() const { return ending_; }

 private:
  bool write(Bytes part) override;
  /// False if the record is not whole yet.
  bool take_record(ByteReader& in);
  void open_start();
  void add_steps(std::uint64_t count);

  std::optional<Duration> length_;
  std::int64_t wanted_steps_ = INT64_MAX;
  std::string unread_;
  detail::PartWriter file_{*this};
  std::string file_bytes_;

  std::string start_bytes_;
  MemorySource start_source_;
  Recording start_;
  bool has_start_ = false;
  std::optional<std::string> save_;

  std::string channel_ = "InputEvent";
  std::vector<Input> next_inputs_;
  std::map<std::int64_t, std::vector<Input>> inputs_;
  std::map<std::int64_t, std::uint64_t> hashes_;
  std::int64_t steps_ = 0;
  std::int64_t survived_ = 0;
  std::optional<Ending> ending_;
};

}  // namespace kohaku::desktop
