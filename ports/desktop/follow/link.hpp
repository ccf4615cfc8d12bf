// The desktop's end of the line to a board. It sorts what arrives into runs and text, keeps each
// run's recording, and tells the user what happens. It lasts through the board's restarts.
#pragma once

#include <chrono>
#include <kohaku/board/detail/serial_frames.hpp>
#include <memory>
#include <optional>
#include <string>

#include "board_run.hpp"
#include "common/files.hpp"
#include "common/serial_port.hpp"

namespace kohaku::desktop {

class Link {
 public:
  using Clock = std::chrono::steady_clock;

  struct Options {
    std::string program;  ///< Begins each message.
    std::string device;
    int baud = 0;
    std::string file;  ///< For the first run's recording; empty to keep none.
    std::optional<Duration> run_length;
    std::string advice;  ///< Follows each message about trouble.
  };

  explicit Link(Options options);
  ~Link();
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;

  /// Takes in what has arrived, up to the end of a run. If nothing has, it waits up to `patience`.
  void poll(std::chrono::milliseconds patience);
  void ask_for_restart();
  /// Stops taking the newest run, and completes its recording.
  void end_run(BoardRun::Ending how);
  void tell(const std::string& message) const;
  /// Tells it with the advice, and makes it the notice.
  void tell_trouble(const std::string& message);

  /// The newest one that has its start. Null before the first.
  [[nodiscard]] const std::shared_ptr<BoardRun>& run() const { return newest_; }
  /// What a window should say. Empty while all is well.
  [[nodiscard]] const std::string& notice() const { return notice_; }
  [[nodiscard]] bool is_plugged_in() const { return port_.is_open(); }
  /// Whether the board is in a run that cannot be followed, for want of some of its records.
  [[nodiscard]] bool needs_restart() const { return needs_restart_; }
  /// Whether the board has ever restarted unasked, as an ESP32 does when it crashes.
  [[nodiscard]] bool may_have_crashed() const { return may_have_crashed_; }
  [[nodiscard]] bool has_failed_to_start() const { return has_failed_to_start_; }
  /// How much longer than a step it is since the last frame.
  [[nodiscard]] Clock::duration silence() const;

 private:
  void take_frame(const board::detail::Frame& frame);
  void take_frame_of_run(const board::detail::Frame& frame);
  void take_character(std::string_view character);
  void take_noise();
  void begin_run(Bytes versions);
  void break_run(const std::string& cause);
  void look_after_port(bool was_open);
  void look_at_silence();
  void write_recording();
  void show_line();
  [[nodiscard]] std::string where() const;

  Options options_;
  host::SerialPort port_;
  std::string arrived_;
  board::detail::FrameReader reader_;
  std::string line_;  ///< Of the board's text, so far.
  std::string notice_;
  std::string failure_;  ///< The last that the board has reported.

  std::shared_ptr<BoardRun> newest_;
  std::shared_ptr<BoardRun> arriving_;  ///< Null between runs.
  std::uint16_t record_frames_ = 0;
  std::optional<host::OutputFile> file_;
  std::string file_name_;
  bool has_numbered_files_ = false;

  Clock::time_point heard_at_ = Clock::now();
  Clock::time_point next_try_;
  std::size_t noise_ = 0;  ///< Since the last frame.
  bool told_of_noise_ = false;
  bool told_of_silence_ = false;
  bool needs_restart_ = false;
  bool may_have_crashed_ = false;
  bool has_failed_to_start_ = false;
  bool has_ended_run_ = false;  ///< In this `poll`.
};

}  // namespace kohaku::desktop
