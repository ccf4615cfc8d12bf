#include <kohaku/replay/detail/records.hpp>
#include <kohaku/replay/replayer.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Internals;
using detail::Record;
using detail::RecordKind;

namespace {

const Storage* find_channel(World& world, const detail::Blob& blob) {
  const auto name = blob.text<RecordingInfo::longest_name>();
  const Storage* channel = world.find_storage(Role::event, name_hash(name));
  if (channel == nullptr) {
    Internals::fail(world, Error::bad_recording, "the recording has input of type '", name,
                    "', which this game does not know");
  }
  return channel;
}

void send_input(Engine& engine, const Storage& channel, const detail::Blob& blob) {
  const Type& type = *channel.type;
  detail::EventRoom room(engine.app().services());
  void* event = room.take(type.size).data();
  type.construct(event);
  // No number takes more than three times its size, so a longer record is of some other type.
  const bool plausible = blob.size <= 3 * std::size_t{type.size};
  ByteReader in(blob.copy_to(room.take(plausible ? blob.size : 0)));
  Internals::rules(engine.world()).decode(in, type, event);
  if (plausible && in.ok() && in.rest().empty()) {
    engine.world().send(channel, event);
  } else {
    Internals::fail(engine.world(), Error::bad_recording, "the ", type.name, " recorded for step ",
                    engine.counts().steps, " does not fit this game's ", type.name);
  }
}

}  // namespace

Replayer::Replayer(Engine& engine, const Recording& recording)
    : Observer(Told::at_once),
      engine_(engine),
      recording_(recording),
      channel_(&storage_of<InputEvent, Role::event>()) {}

Status Replayer::prepare(const Game& game, StartOptions& options) {
  const RecordingInfo& info = recording_.info();
  if (info.step == Duration()) return Status(Error::wrong_moment, "open the recording first");
  if (info.game != game.name) {
    return Status(Error::bad_recording, "this is a recording of '", info.game, "', not of '",
                  game.name, "'");
  }
  options.seed = info.seed;
  options.settings = recording_.settings();
  Internals::rules(engine_.world()) = {info.engine_rules, info.rules_version, true};
  in_ = recording_.after_start_;
  engine_.provide<SaveStore>(*this);
  engine_.add(*this);
  return {};
}

void Replayer::stop() { engine_.remove(*this); }

void Replayer::each_warning(FunctionRef<void(std::string_view)> tell) const {
  const RecordingInfo& info = recording_.info();
  if (!info.complete) {
    Text<100> words;
    words.append("the recording was cut short; it plays to its last whole part, at step ",
                 info.steps);
    tell(words);
  }
  if (info.pack_checksum != engine_.app().pack().checksum()) {
    tell("the recording was made with other assets (the pack differs), so it may play differently");
  }
}

Status Replayer::read(std::optional<Bytes>& save) {
  const std::size_t size = recording_.info().save_bytes;
  if (size == 0) return {};
  const std::span<std::byte> room = engine_.app().arena().reserve<std::byte>(size);
  engine_.app().require_memory(room.size() == size, "the recorded save");
  save = detail::Blob{recording_.save_, size}.copy_to(room);
  return {};
}

void Replayer::started(Engine& engine) {
  const std::uint32_t recorded = recording_.info().rules_version;
  if (recorded != engine.app().rules_version()) {
    Internals::fail(engine.world(), Error::bad_recording, "the recording has rules version ",
                    recorded, ", and this game has ", engine.app().rules_version());
    return;
  }
  compare_state();
}

void Replayer::before_step(Engine& engine) {
  ++steps_;
  while (steps_without_records_ == 0 && engine.status()) {
    const Record record = read_record(in_);
    if (record.kind == RecordKind::steps) {
      steps_without_records_ = record.numbers[0];
    } else if (record.kind == RecordKind::channel) {
      channel_ = find_channel(engine.world(), record.blobs[0]);
    } else if (record.kind == RecordKind::input) {
      send_input(engine, *channel_, record.blobs[0]);
    } else {
      Internals::fail(engine.world(), Error::device_failed, "the recording can no longer be read");
    }
  }
}

void Replayer::after_step(Engine& /*engine*/) {
  --steps_without_records_;
  compare_state();
}

void Replayer::compare_state() {
  detail::PartReader ahead = in_;
  if (steps_without_records_ == 0) {
    if (const Record record = read_record(ahead); record.kind == RecordKind::hash) {
      in_ = ahead;
      if (record.numbers[0] != engine_.world().hash()) return diverge("the state differs");
      agreed_at_ = steps_;
    }
  }
  const auto* states = engine_.world().find_resource<StateStack>();
  if (steps_ == recording_.info().steps) {
    engine_.finish();
  } else if (states != nullptr && states->quit) {
    diverge("the game has quit before the end");
  }
}

void Replayer::diverge(std::string_view how) {
  Status status(Error::replay_diverged, "the replay diverged from the recording at step ", steps_,
                ": ", how);
  if (agreed_at_ >= 0) status.append("; they last agreed at step ", agreed_at_);
  engine_.world().fail(status);
}

}  // namespace kohaku
