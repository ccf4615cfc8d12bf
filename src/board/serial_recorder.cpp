#include <algorithm>
#include <kohaku/board/serial_recorder.hpp>
#include <kohaku/replay/detail/live_recorder.hpp>

namespace kohaku::board {

using detail::FrameKind;
using kohaku::detail::LiveRecorder;

namespace {

constexpr int longest_start_wait_ms = 3000;
/// A line that takes nothing for this long has nobody at its other end.
constexpr int longest_standstill_ms = 100;

}  // namespace

SerialRecorder::SerialRecorder(SerialLine& line, std::span<std::byte> queue)
    : line_(line), queue_(queue) {}

void SerialRecorder::join(Session& session, Hardware* hardware) {
  session_ = &session;
  hardware_ = hardware;
  session.record_to(*this);
}

Recorder* SerialRecorder::recorder() const {
  return session_ != nullptr ? session_->recorder() : nullptr;
}

void SerialRecorder::pump() {
  playing_ = true;
  if (Recorder* source = recorder(); source != nullptr && LiveRecorder{*source}.is_open()) {
    // It must be the last observer, since what the others send before a step is input too.
    Engine& engine = LiveRecorder{*source}.engine();
    engine.remove(*this);
    engine.add(*this);
  }
  listen();
  send_steps();
  send_news();
}

void SerialRecorder::report_failure(const Status& status) {
  failure_ = &status;
  send_news();
}

bool SerialRecorder::drained() const {
  return last_kind_ && unsent_.empty() && queued_ == 0 && !news();
}

void SerialRecorder::before_step(Engine& /*engine*/) {
  LiveRecorder{*recorder()}.write_step_ahead();
  send_steps();
}

void SerialRecorder::listen() {
  std::array<std::byte, 64> room{};
  for (const char letter : text_of(std::span(room).first(line_.read(room)))) {
    if (letter != detail::restart_request[request_matched_]) request_matched_ = 0;
    if (letter == detail::restart_request[request_matched_]) ++request_matched_;
    if (request_matched_ < detail::restart_request.size()) continue;
    request_matched_ = 0;
    // One that was waiting when the board came up was meant for an earlier run.
    const bool has_stepped =
        recorder() != nullptr && LiveRecorder{*recorder()}.engine().counts().steps > 0;
    if (has_stepped || failure_ != nullptr) restart_asked_ = true;
  }
}

/// While the line is behind, steps gather in the recorder, where those without input take no room.
void SerialRecorder::send_steps() {
  send_queue();
  if (Recorder* source = recorder(); source != nullptr && unsent_.empty()) {
    LiveRecorder{*source}.flush();
  }
}

bool SerialRecorder::write(Bytes part) {
  for (Bytes rest = kohaku::detail::contents_of_part(part); !rest.empty() && !overflowed_;) {
    const Bytes piece = rest.first(std::min(rest.size(), queue_.size() - queued_));
    for (const std::byte byte : piece) queue_[(oldest_ + queued_++) % queue_.size()] = byte;
    rest = rest.subspan(piece.size());
    overflowed_ = piece.empty();
    send_queue();
    if (!playing_) wait_for_room();
  }
  return !overflowed_;
}

/// Half of the queue is left for the first steps.
void SerialRecorder::wait_for_room() {
  if (hardware_ == nullptr) return;
  for (int still_ms = 0; queued_ > queue_.size() / 2 && waited_ms_ < longest_start_wait_ms;) {
    hardware_->pause(1000);
    still_ms = send_queue() ? 0 : still_ms + 1;
    waited_ms_ = still_ms < longest_standstill_ms ? waited_ms_ + 1 : longest_start_wait_ms;
  }
}

/// True if the line took anything.
bool SerialRecorder::send_queue() {
  if (!last_kind_) make_frame(FrameKind::start);
  for (bool moved = false; !unsent_.empty() || queued_ != 0;) {
    if (unsent_.empty()) make_frame(FrameKind::records);
    const std::size_t taken = line_.write(unsent_);
    unsent_ = unsent_.subspan(taken);
    moved = moved || taken != 0;
    if (!unsent_.empty() || queued_ == 0) return moved;
  }
  return false;
}

/// Only records are queued. All else is made once they have gone, so a full queue cannot lose it.
void SerialRecorder::send_news() {
  for (send_queue(); unsent_.empty(); send_queue()) {
    const std::optional<FrameKind> kind = news();
    if (!kind) return;
    make_frame(*kind);
  }
}

std::optional<FrameKind> SerialRecorder::news() const {
  if (last_kind_ == FrameKind::failed) return {};
  if (overflowed_ && last_kind_ != FrameKind::overflowed) return FrameKind::overflowed;
  if (failure_ != nullptr) return FrameKind::failed;
  if (last_kind_ > FrameKind::survived || recorder() == nullptr) return {};
  if (LiveRecorder{*recorder()}.is_complete()) {
    return restart_asked_ ? FrameKind::restarting : FrameKind::finished;
  }
  if (last_kind_ == FrameKind::records) return FrameKind::survived;
  return {};
}

void SerialRecorder::make_frame(FrameKind kind) {
  static constexpr std::array versions{std::byte{detail::serial_version},
                                       std::byte{kohaku::detail::recording_version}};
  detail::Frame frame{kind, record_frames_};
  if (kind == FrameKind::start) frame.contents = versions;
  if (kind == FrameKind::failed) frame.contents = bytes_of(failure_->message());
  if (kind == FrameKind::records) {
    frame.contents = queue_.subspan(
        oldest_, std::min({queued_, queue_.size() - oldest_, detail::Frame::longest_contents}));
    oldest_ = (oldest_ + frame.contents.size()) % queue_.size();
    queued_ -= frame.contents.size();
    ++record_frames_;
  }
  unsent_ = encode(frame, frame_);
  last_kind_ = kind;
}

}  // namespace kohaku::board
