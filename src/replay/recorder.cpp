#include <algorithm>
#include <kohaku/replay/detail/records.hpp>
#include <kohaku/replay/recorder.hpp>
#include <kohaku/replay/recording.hpp>

namespace kohaku {

using detail::Internals;
using detail::RecordKind;

namespace {

/// What a replay could not hold is refused now, while the run can still be made again.
Status check_fits(const Game& game, std::span<const Choice> choices) {
  std::size_t bytes = 0;
  for (const Choice& choice : choices) bytes += choice.name.size() + choice.value.size();
  if (choices.size() > Recording::most_settings || bytes > Recording::most_setting_bytes) {
    return Status(Error::bad_setting, "a recording holds up to ", Recording::most_settings,
                  " choices of settings, with ", Recording::most_setting_bytes, " bytes in all");
  }
  if (game.name.size() > RecordingInfo::longest_name) {
    return Status(Error::bad_recording, "a recording holds a game's name of up to ",
                  RecordingInfo::longest_name, " bytes");
  }
  return {};
}

Status never_started() {
  return Status(Error::wrong_moment, "nothing was recorded, since the game has not started");
}

}  // namespace

Recorder::Recorder(Engine& engine, ByteSink& sink)
    : engine_(engine), out_(sink), channel_(&storage_of<InputEvent, Role::event>()) {
  engine.add(*this);
  store_ = engine.app().services().find<SaveStore>();
  if (store_ != nullptr) engine.provide<SaveStore>(*this);
}

void Recorder::write_game() {
  if (std::exchange(has_game_, true)) return;
  const std::span<const Choice> choices = engine_.app().settings().choices();
  engine_.world().fail(check_fits(engine_.game(), choices));
  write_record(out_, RecordKind::game,
               {engine_.world().resource<Seed>().value, engine_.app().pack().checksum()},
               {bytes_of(engine_.game().name)});
  write_record(out_, RecordKind::engine_rules, {Internals::rules(engine_.world()).engine});
  for (const Choice& choice : choices) {
    write_record(out_, RecordKind::setting, {}, {bytes_of(choice.name), bytes_of(choice.value)});
  }
}

Status Recorder::read(std::optional<Bytes>& save) {
  write_game();
  const Status status = store_->read(save);
  if (status && save) write_record(out_, RecordKind::save, {}, {*save});
  return status;
}

void Recorder::started(Engine& engine) {
  write_game();
  engine.limit_input_to_board();
  started_ = true;
  const auto step = static_cast<std::uint64_t>(engine.app().pace().step.ticks());
  write_record(out_, RecordKind::started, {engine.app().rules_version(), step});
  write_hash();
}

// Inputs are written after the step, so that those which later observers add are among them.
void Recorder::after_step(Engine& engine) {
  const bool written = std::exchange(written_ahead_, false);
  // The game has gone on from an earlier step than the recording has reached.
  if (!written && engine.counts().steps <= steps_) static_cast<void>(close(false));
  if (closed_) return;
  if (!written) write_inputs();
  if (++unhashed_steps_ == steps_between_hashes) write_hash();
}

void Recorder::write_inputs() {
  const World& world = engine_.world();
  world.each_storage(Role::event, [&](const Storage& channel) {
    world.each_event(channel, [&](const void* event, bool is_input) {
      if (!is_input) return;
      write_steps();
      if (std::exchange(channel_, &channel) != &channel) {
        write_record(out_, RecordKind::channel, {}, {bytes_of(channel.type->name)});
      }
      ByteWriter counter({});
      Internals::rules(world).encode(counter, *channel.type, event);
      detail::EventRoom room(engine_.app().services());
      ByteWriter encoded(room.take(counter.size()));
      Internals::rules(world).encode(encoded, *channel.type, event);
      write_record(out_, RecordKind::input, {}, {encoded.written()});
    });
  });
  ++unwritten_steps_;
  ++steps_;
}

void Recorder::write_steps() {
  if (unwritten_steps_ != 0)
    write_record(out_, RecordKind::steps, {std::exchange(unwritten_steps_, 0)});
}

void Recorder::write_hash() {
  write_steps();
  write_record(out_, RecordKind::hash, {engine_.world().hash()});
  unhashed_steps_ = 0;
  out_.flush();
  check_sink();
}

void Recorder::check_sink() {
  if (out_.ok()) return;
  status_ = Status(Error::device_failed, "the recording could not be written by step ",
                   engine_.counts().steps, ", and ends before it");
  closed_ = true;
}

/// None if the recording has it already, or the world is not as its last step left it.
std::optional<std::uint64_t> Recorder::last_hash() const {
  std::optional<std::uint64_t> hash;
  if (unhashed_steps_ == 0 || !engine_.status()) return hash;
  engine_.with_confirmed([&] {
    if (engine_.counts().steps == steps_) hash = engine_.world().hash();
  });
  return hash;
}

void Recorder::write_end(detail::PartWriter& out, std::optional<std::uint64_t> hash) const {
  if (unwritten_steps_ != 0) write_record(out, RecordKind::steps, {unwritten_steps_});
  if (hash) write_record(out, RecordKind::hash, {*hash});
  write_record(out, RecordKind::end);
  out.flush();
}

Status Recorder::write_ending(ByteSink& ending) const {
  if (closed_) return {};
  if (!started_) return never_started();
  detail::PartWriter out(out_, ending);
  write_end(out, last_hash());
  return out.ok() ? Status() : Status(Error::device_failed, "cannot write the recording's end");
}

Status Recorder::finish() { return close(true); }

Status Recorder::finish_before_edit() { return close(false); }

Status Recorder::close(bool with_hash) {
  if (std::exchange(closed_, true)) return status_;
  if (!started_) return never_started();
  const std::optional<std::uint64_t> hash = with_hash ? last_hash() : std::nullopt;
  engine_.with_confirmed([&] {
    const bool last_step_failed = engine_.counts().steps == steps_ + 1;
    if (last_step_failed) write_inputs();
  });
  write_end(out_, hash);
  check_sink();
  return status_;
}

}  // namespace kohaku
