#include "board_run.hpp"

#include <algorithm>
#include <kohaku/host/failure.hpp>
#include <kohaku/replay/detail/records.hpp>
#include <utility>

namespace kohaku::desktop {

using detail::RecordKind;

namespace {

/// Far more than a board ever gathers.
constexpr std::uint64_t most_steps_in_a_record = 1U << 20U;

[[noreturn]] void refuse_records() {
  throw host::Failure("the board's recording makes no sense, though it arrived as it was sent");
}

}  // namespace

void BoardRun::take(Bytes records) {
  unread_ += text_of(records);
  std::size_t rest = unread_.size();
  for (ByteReader in(bytes_of(unread_)); rest != 0 && !is_long_enough() && take_record(in);) {
    rest = in.rest().size();
  }
  unread_.erase(0, unread_.size() - rest);
}

bool BoardRun::take_record(ByteReader& in) {
  const std::uint64_t number = in.varint();
  if (number > static_cast<std::uint64_t>(RecordKind::engine_rules)) refuse_records();
  const auto kind = static_cast<RecordKind>(number);
  std::array<std::uint64_t, 2> numbers{};
  std::array<Bytes, 2> blobs{};
  const detail::RecordShape shape = detail::shape_of(kind);
  for (std::uint64_t& field : std::span(numbers).first(shape.numbers)) field = in.varint();
  for (Bytes& field : std::span(blobs).first(shape.blobs)) field = in.bytes(in.varint());
  if (!in.ok()) return false;

  if (!has_start_) {
    write_record(file_, kind, numbers, blobs);
    if (kind == RecordKind::save) save_ = text_of(blobs[0]);
    if (kind == RecordKind::started) open_start();
    return true;
  }
  // The frame that comes next says why the recording has ended.
  if (kind == RecordKind::end) return true;
  if (kind != RecordKind::hash) note_survival();  // A later step has begun.
  if (is_long_enough()) return true;

  if (kind == RecordKind::steps) {
    add_steps(numbers[0]);
    return true;
  }
  if (kind == RecordKind::channel) {
    channel_ = text_of(blobs[0]);
  } else if (kind == RecordKind::input) {
    next_inputs_.push_back({channel_, std::string(text_of(blobs[0]))});
  } else if (kind != RecordKind::hash || !hashes_.emplace(steps_, numbers[0]).second) {
    refuse_records();
  }
  write_record(file_, kind, numbers, blobs);
  return true;
}

void BoardRun::open_start() {
  file_.flush();
  start_bytes_ = file_bytes_;
  start_source_ = MemorySource(bytes_of(start_bytes_));
  if (const Status status = start_.open(start_source_); !status) {
    throw host::Failure("cannot follow the board: " + std::string(status.message()));
  }
  if (length_) wanted_steps_ = *length_ / start_.info().step;
  has_start_ = true;
}

void BoardRun::add_steps(std::uint64_t count) {
  if (count == 0 || count > most_steps_in_a_record) refuse_records();
  if (!next_inputs_.empty()) inputs_[steps_ + 1] = std::exchange(next_inputs_, {});
  const std::int64_t newest = steps_ + static_cast<std::int64_t>(count);
  const std::int64_t kept = std::min(newest, wanted_steps_);
  write_record(file_, RecordKind::steps, {static_cast<std::uint64_t>(kept - steps_)});
  steps_ = kept;
  survived_ = std::min(newest - 1, kept);
}

std::span<const BoardRun::Input> BoardRun::inputs_of(std::int64_t step) const {
  const auto found = inputs_.find(step);
  return found == inputs_.end() ? std::span<const Input>() : found->second;
}

std::string BoardRun::take_file_bytes() {
  if (!has_start_) return {};
  file_.flush();
  return std::exchange(file_bytes_, {});
}

void BoardRun::end(Ending how) {
  write_record(file_, RecordKind::end);
  ending_ = how;
}

bool BoardRun::write(Bytes part) {
  file_bytes_ += text_of(part);
  return true;
}

}  // namespace kohaku::desktop
