#include <kohaku/replay/detail/records.hpp>
#include <kohaku/replay/recording.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Record;
using detail::RecordKind;

namespace {

/// Far beyond any real run, and small enough that a recording's length in ticks cannot overflow.
constexpr std::uint64_t most_ticks = std::uint64_t{1} << 62U;

Status makes_no_sense() {
  return Status(Error::bad_recording, "the recording is damaged: its records make no sense");
}

bool fits_a_name(const detail::Blob& name) { return name.size <= RecordingInfo::longest_name; }

}  // namespace

Status Recording::open(ByteSource& source) {
  info_ = {};
  settings_.clear();
  detail::PartReader in;
  if (Status status = in.open(source); !status) return status;
  Status status = read_start(in);
  if (!in.ok()) return Status(Error::bad_recording, "the recording is cut before its first step");
  after_start_ = in;
  return status ? read_steps(in) : status;
}

Status Recording::read_start(detail::PartReader& in) {
  Record record = read_record(in);
  if (record.kind != RecordKind::game || !fits_a_name(record.blobs[0])) return makes_no_sense();
  info_.game = record.blobs[0].text<RecordingInfo::longest_name>();
  info_.seed = record.numbers[0];
  info_.pack_checksum = static_cast<std::uint32_t>(record.numbers[1]);

  // Format 1 has no such record, and was made under the first rules.
  if (record = read_record(in); record.kind == RecordKind::engine_rules) {
    if (record.numbers[0] == 0) return makes_no_sense();
    if (record.numbers[0] > detail::newest_engine_rules) {
      return Status(Error::newer_format, "the recording follows version ", record.numbers[0],
                    " of the engine's rules, and this Kohaku has up to ",
                    detail::newest_engine_rules);
    }
    info_.engine_rules = static_cast<std::uint32_t>(record.numbers[0]);
    record = read_record(in);
  }

  std::span<std::byte> room = setting_bytes_;
  const auto keep = [&](const detail::Blob& blob) {
    const Bytes kept = blob.copy_to(room);
    room = room.subspan(kept.size());
    return text_of(kept);
  };
  for (; record.kind == RecordKind::setting; record = read_record(in)) {
    if (record.blobs[0].size + record.blobs[1].size > room.size() ||
        !settings_.push_back({keep(record.blobs[0]), keep(record.blobs[1])})) {
      return Status(Error::bad_recording, "the recording has more settings than a replay holds");
    }
  }
  if (record.kind == RecordKind::save) {
    save_ = record.blobs[0].place;
    info_.save_bytes = record.blobs[0].size;
    record = read_record(in);
  }

  const auto [rules_version, step] = record.numbers;
  if (record.kind != RecordKind::started || step == 0 || step > most_ticks) return makes_no_sense();
  info_.rules_version = static_cast<std::uint32_t>(rules_version);
  info_.step = Duration::from_ticks(static_cast<std::int64_t>(step));
  return {};
}

Status Recording::read_steps(detail::PartReader& in) {
  std::uint64_t steps_allowed = most_ticks / static_cast<std::uint64_t>(info_.step.ticks());
  // Inputs count only once their step is known to be whole.
  std::int64_t inputs = 0;
  for (RecordKind before = RecordKind::started; !in.at_end();) {
    const Record record = read_record(in);
    if (!in.ok()) break;
    const bool between_steps = before == RecordKind::started || before == RecordKind::steps;
    if (record.kind == RecordKind::input) {
      ++inputs;
    } else if (record.kind == RecordKind::steps && record.numbers[0] - 1 < steps_allowed) {
      steps_allowed -= record.numbers[0];
      info_.steps += static_cast<std::int64_t>(record.numbers[0]);
      info_.inputs += std::exchange(inputs, 0);
    } else if (record.kind == RecordKind::hash && between_steps) {
      ++info_.hashes;
    } else if (record.kind == RecordKind::end && in.at_end() && !in.is_cut()) {
      info_.complete = true;
    } else if (record.kind != RecordKind::channel || !fits_a_name(record.blobs[0])) {
      return makes_no_sense();
    }
    before = record.kind;
  }
  return {};
}

}  // namespace kohaku
