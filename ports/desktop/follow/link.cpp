#include "link.hpp"

#include <iostream>
#include <kohaku/host/failure.hpp>
#include <utility>

#include "common/board_text.hpp"

namespace kohaku::desktop {

using board::detail::Frame;
using board::detail::FrameKind;
using Found = board::detail::FrameReader::Found;
using Ending = BoardRun::Ending;

namespace {

constexpr std::chrono::seconds notable_silence(3);
constexpr std::chrono::milliseconds between_tries(100);
constexpr std::size_t longest_line = 1000;
/// A board makes a little noise as it is reset or plugged in.
constexpr std::size_t notable_noise = 32;

/// The first of NAME-2.krec, NAME-3.krec and so on that no file has.
std::string next_free_name(const std::filesystem::path& first) {
  for (int number = 2;; ++number) {
    std::filesystem::path name = first;
    name.replace_filename(first.stem().string() + "-" + std::to_string(number) +
                          first.extension().string());
    if (std::error_code ignored; !std::filesystem::exists(name, ignored)) return name;
  }
}

}  // namespace

Link::Link(Options options)
    : options_(std::move(options)),
      port_(options_.device, options_.baud, "; --replay plays a recording from a file"),
      file_name_(options_.file) {
  // The first file is opened now, so that a wrong path costs no run.
  if (!file_name_.empty()) has_numbered_files_ = !file_.emplace(file_name_).temporary().empty();
  notice_ = "waiting for a run to start on " + options_.device + options_.advice;
  tell(notice_);
}

Link::~Link() {
  try {
    show_line();
    end_run(Ending::finished);
  } catch (const std::exception& failure) {
    std::cerr << options_.program << ": " << failure.what() << '\n';
  }
}

void Link::tell(const std::string& message) const {
  std::cerr << options_.program + ": " + message + '\n';
}

void Link::tell_trouble(const std::string& message) {
  notice_ = message + options_.advice;
  tell(notice_);
}

std::string Link::where() const {
  if (!arriving_ || arriving_->steps() == 0) return "before its first step";
  const bool is_over = arriving_->survived_steps() == arriving_->steps();
  return (is_over ? "after step " : "in step ") + std::to_string(arriving_->steps());
}

void Link::poll(std::chrono::milliseconds patience) {
  const bool was_open = port_.is_open();
  if (arrived_.empty()) arrived_ = port_.read(patience);
  has_ended_run_ = false;
  std::size_t taken = 0;
  while (taken < arrived_.size() && !has_ended_run_) {
    const Found found = reader_.take(static_cast<std::byte>(arrived_[taken++]));
    if (found == Found::frame) take_frame(reader_.frame());
    if (found == Found::character) take_character(reader_.character());
    if (found == Found::noise) take_noise();
  }
  arrived_.erase(0, taken);
  write_recording();
  look_after_port(was_open);
  look_at_silence();
}

void Link::take_character(std::string_view character) {
  if (character != "\n") line_ += character;
  if (character == "\n" || line_.size() >= longest_line) show_line();
}

void Link::show_line() {
  const std::string line = host::printable(std::exchange(line_, {}));
  if (!line.empty() && line != failure_) std::cerr << "board: " + line + '\n';
}

void Link::take_noise() {
  line_.clear();  // Much of any noise looks like letters.
  if (++noise_ != notable_noise || arriving_ || std::exchange(told_of_noise_, true)) return;
  tell_trouble("there is noise on the line; check the wires, and that the board sends at " +
               std::to_string(options_.baud) + " baud (--baud)");
}

void Link::take_frame(const Frame& frame) {
  if (frame.kind == FrameKind::datagram) return;
  heard_at_ = Clock::now();
  if (std::exchange(told_of_silence_, false) && arriving_) notice_.clear();
  if (frame.kind == FrameKind::start) {
    begin_run(frame.contents);
  } else if (arriving_ && frame.number != record_frames_) {
    arriving_->note_survival();
    break_run("noise on the line has damaged the recording " + where());
  } else if (arriving_ && noise_ != 0 && !std::exchange(told_of_noise_, true)) {
    tell("there is noise on the line, but the recording is whole so far");
  }
  noise_ = 0;

  if (frame.kind == FrameKind::failed) {
    failure_ = host::printable(text_of(frame.contents));
    tell_trouble("the board failed" + (arriving_ ? " " + where() : "") + ": " + failure_);
    needs_restart_ = !arriving_;
    has_failed_to_start_ = arriving_ && !arriving_->has_start();
    end_run(Ending::failed);
  } else if (arriving_) {
    take_frame_of_run(frame);
  } else if (frame.kind == FrameKind::restarting || frame.kind == FrameKind::finished) {
    needs_restart_ = false;
  } else if (!std::exchange(needs_restart_, true)) {
    tell_trouble("the board's game is already running, and its start was missed");
  }
}

void Link::take_frame_of_run(const Frame& frame) {
  if (frame.kind == FrameKind::start) return;
  if (frame.kind == FrameKind::records) {
    ++record_frames_;
    arriving_->take(frame.contents);
    if (arriving_->has_start() && std::exchange(newest_, arriving_) != arriving_) {
      notice_.clear();
      tell("following a run with seed " + std::to_string(newest_->start().info().seed));
    }
  } else {
    arriving_->note_survival();
  }

  if (arriving_->is_long_enough()) {
    end_run(Ending::finished);
  } else if (frame.kind == FrameKind::finished) {
    tell(notice_ = "the board's game has ended " + where());
    end_run(Ending::finished);
  } else if (frame.kind == FrameKind::restarting) {
    tell(notice_ = "the board is restarting, as asked");
    end_run(Ending::restarted);
  } else if (frame.kind == FrameKind::overflowed) {
    break_run("the board's queue overflowed " + where() +
              (arriving_->has_start()
                   ? ": the line was blocked, or is too slow"
                   : ": the line was blocked, or the queue is too small for the game's save"));
  }
}

void Link::begin_run(Bytes versions) {
  if (arriving_) {
    tell("the board restarted by itself " + where() + ", and may have crashed");
    may_have_crashed_ = true;
    end_run(Ending::restarted);
  }
  ByteReader in(versions);
  if (in.u8() != board::detail::serial_version || in.u8() != detail::recording_version) {
    throw host::Failure("the board's firmware is from another version of Kohaku; build it again");
  }
  arriving_ = std::make_shared<BoardRun>(options_.run_length);
  record_frames_ = 0;
  needs_restart_ = has_failed_to_start_ = told_of_noise_ = false;
  failure_.clear();
}

void Link::break_run(const std::string& cause) {
  tell_trouble(cause);
  needs_restart_ = true;
  end_run(Ending::broken);
}

void Link::write_recording() {
  if (!arriving_ || !arriving_->has_start()) return;
  const std::string bytes = arriving_->take_file_bytes();
  if (options_.file.empty()) return;
  if (!file_) {
    if (has_numbered_files_) file_name_ = next_free_name(options_.file);
    file_.emplace(file_name_);
  }
  // The mirror is about to run these steps, and may not survive them.
  file_->write(bytes);
  file_->flush();
}

void Link::end_run(Ending how) {
  if (!arriving_) return;
  has_ended_run_ = true;
  arriving_->end(how);
  write_recording();
  const std::shared_ptr<BoardRun> ended = std::exchange(arriving_, nullptr);
  if (!file_ || !ended->has_start()) return;
  file_->commit();
  file_.reset();
  tell("the recording is in " + file_name_ + ", with " + std::to_string(ended->steps()) + " steps");
}

void Link::look_after_port(bool was_open) {
  if (port_.is_open()) return;
  if (was_open) {
    show_line();
    tell_trouble(options_.device + " was unplugged" +
                 (arriving_ ? ", with the board " + where() : ""));
    end_run(Ending::unplugged);
    needs_restart_ = false;
    reader_ = {};
  }
  if (port_.is_pseudo_terminal() || Clock::now() < next_try_) return;
  next_try_ = Clock::now() + between_tries;
  port_.try_to_open();
  if (port_.is_open()) tell_trouble(options_.device + " is back");
}

Link::Clock::duration Link::silence() const {
  const Duration step = newest_ ? newest_->start().info().step : Duration();
  return Clock::now() - heard_at_ - std::chrono::milliseconds(step.milliseconds());
}

void Link::look_at_silence() {
  // Once a run has ended, its own message says more.
  if (silence() < notable_silence || !port_.is_open() || needs_restart_ ||
      (!arriving_ && (newest_ || !failure_.empty())) || std::exchange(told_of_silence_, true)) {
    return;
  }
  show_line();
  if (arriving_) {
    tell_trouble("the board has gone silent " + where() +
                 (noise_ != 0 ? ", with noise on the line" : ": it has hung, or the line is cut"));
  } else if (!told_of_noise_) {
    tell_trouble("no recording has come from " + options_.device +
                 " yet; the firmware must be built to send one");
  }
}

void Link::ask_for_restart() {
  port_.try_to_open();
  if (!port_.is_open()) return;
  port_.write(board::detail::restart_request);
  tell(notice_ = "asking the board to restart its game");
}

}  // namespace kohaku::desktop
