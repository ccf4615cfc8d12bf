// A snapshot is of the world between two steps. There is one before each open step; before a
// confirmed one there may be none, and going there runs steps again from an earlier snapshot.
#include <algorithm>
#include <kohaku/app/timeline.hpp>

namespace kohaku {

using detail::Internals;
using detail::SnapshotRing;

namespace {

std::size_t input_share(std::span<std::byte> memory, const TimelineOptions& options) {
  return std::min<std::size_t>(options.input_bytes, memory.size());
}

}  // namespace

Timeline::Timeline(Engine& engine, std::span<std::byte> memory, const TimelineOptions& options)
    : engine_{engine},
      options_(options),
      inputs_(memory.first(input_share(memory, options))),
      snapshots_(memory.subspan(input_share(memory, options)), options.open_steps == 0),
      confirmed_(now()),
      newest_(now()) {
  if (engine_.past() == nullptr) {
    engine_.past() = this;
  } else {
    world().fail(Status(Error::wrong_moment, "this engine has a timeline already"));
  }
}

Timeline::~Timeline() {
  if (engine_.past() == this) engine_.past() = nullptr;
}

std::int64_t Timeline::oldest() const {
  return snapshots_.oldest() != nullptr ? snapshots_.oldest()->step : now();
}

std::int64_t Timeline::confirmed() const { return std::min(confirmed_, now()); }

Status Timeline::check(std::int64_t step, std::int64_t first) const {
  if (!world().status()) return world().status();
  if (busy_) return Status(Error::wrong_moment, "use a timeline between steps, not inside one");
  if (step >= first && step <= newest_) return {};
  return Status(Error::out_of_range, "step ", step,
                step > newest_    ? " has not run"
                : step < oldest() ? " is no longer kept"
                                  : " is past changing",
                "; steps up to ", confirmed_, " are confirmed, and up to ", newest_, " have run");
}

Status Timeline::rewind(std::int64_t step) {
  if (Status status = check(step, confirmed_); !status) return status;
  if (step < now()) go_to(step);
  snapshots_.drop_from(now() + 1);
  rerun_until_ = newest_;
  return world().status();
}

Status Timeline::post(std::int64_t step, const Storage& type, const void* event) {
  Status status = check(step, confirmed_ + 1);
  std::uint32_t held = 0;
  inputs_.filter([&](Duration time, const Storage& other, const void*) {
    if (time.ticks() == step && &other == &type) ++held;
    return true;
  });
  if (status && held >= world().limits().events) {
    status = Status(Error::too_many_events, "step ", step, " has ", held, " inputs of type ",
                    type.type->name, " already; raise Limits::events");
  }
  if (status) status = keep_input(step, type, event);
  return status ? rewind(step - 1) : status;
}

Status Timeline::withdraw(std::int64_t step) {
  if (Status status = check(step, confirmed_ + 1); !status) return status;
  inputs_.filter([&](Duration time, const Storage&, const void*) { return time.ticks() != step; });
  return rewind(step - 1);
}

Status Timeline::confirm(std::int64_t step) {
  if (Status status = check(step, INT64_MIN); !status) return status;
  while (now() < step && has_undone_steps() && !engine_.engine.finished() &&
         engine_.engine.step()) {
  }
  busy_ = true;
  tell_until(std::min(step, now()));
  busy_ = false;
  return world().status();
}

Status Timeline::resume_from(std::int64_t step) {
  if (Status status = check(step, oldest()); !status) return status;
  rerun_until_ = 0;
  busy_ = true;
  const SnapshotRing::Entry* nearest = snapshots_.at_or_before(step);
  if (nearest != nullptr && (step < now() || nearest->step > now())) go_to(nearest->step);
  while (now() < step && world().status()) {
    // The steps that stay open need their snapshots, which a rewind may have dropped.
    if (now() >= confirmed_ && options_.open_steps != 0) keep_world();
    run_step_again();
  }
  busy_ = false;
  return world().status();
}

void Timeline::keep_edit() {
  forget_later_steps();
  // Running an open step again would start from a world without the edit.
  busy_ = true;
  tell_until(now());
  busy_ = false;
  keep_world();
}

void Timeline::step() {
  busy_ = true;
  if (!has_undone_steps()) {
    run_new_step();
  } else {
    keep_world();
    run_step_again();
  }
  busy_ = false;
}

void Timeline::run_new_step() {
  forget_later_steps();
  if (is_snapshot_due()) keep_world();
  if (!world().status()) return;
  engine_.begin_step();
  engine_.take_input();
  newest_ = now();
  if (options_.open_steps == 0) confirmed_ = now();
  world().each_storage(Role::event, [&](const Storage& type) {
    world().each_event(type, [&](const void* event, bool is_input) {
      if (is_input) world().fail(keep_input(now(), type, event));
    });
  });
  engine_.run_systems();
  engine_.tell(options_.open_steps == 0 ? detail::everyone : detail::told_at_once);
  tell_until(now() - options_.open_steps);
  while (drop_oldest(std::min(confirmed_, now() - options_.kept_steps))) {
  }
}

void Timeline::run_step_again() {
  engine_.begin_step();
  inputs_.filter([&](Duration time, const Storage& type, const void* event) {
    if (time.ticks() == now()) world().send(type, event);
    return true;
  });
  engine_.run_systems();
  if (detail::Watcher* watcher = if_any(engine_.watcher())) watcher->end();
}

void Timeline::forget_later_steps() {
  if (newest_ == now()) return;
  confirmed_ = confirmed();
  newest_ = now();
  rerun_until_ = 0;
  snapshots_.drop_from(now() + 1);
  inputs_.filter([&](Duration time, const Storage&, const void*) { return time.ticks() <= now(); });
}

/// A world too large to keep at every step is kept less often.
bool Timeline::is_snapshot_due() const {
  const SnapshotRing::Entry* last = snapshots_.newest();
  if (options_.open_steps != 0) return true;
  if (last == nullptr) return options_.kept_steps != 0;
  const auto room_for =
      static_cast<std::int64_t>(snapshots_.capacity() / SnapshotRing::footprint(last->size));
  return (now() - last->step) * std::max<std::int64_t>(room_for - 2, 1) >= options_.kept_steps;
}

bool Timeline::keep_world() {
  const std::size_t size = Internals::blendable_snapshot_size(world());
  snapshots_.drop_from(now());
  SnapshotRing::Entry* entry = snapshots_.push(now(), size);
  while (entry == nullptr && drop_oldest(confirmed())) entry = snapshots_.push(now(), size);
  if (entry == nullptr && confirmed() == now() && snapshots_.oldest() != nullptr) {
    snapshots_.drop_oldest();
    entry = snapshots_.push(now(), size);
    drop_stale_inputs();
  }
  if (entry == nullptr && options_.open_steps != 0) {
    // Those before the open steps and the step being confirmed, the present, and the ring's gap.
    const std::size_t needed = SnapshotRing::footprint(size) * (options_.open_steps + 3U);
    world().fail(Status(Error::buffer_too_small, "a snapshot now takes ", size,
                        " bytes: give the timeline at least ", needed + options_.input_bytes,
                        ", or fewer open_steps"));
  }
  if (entry != nullptr) world().fail(Internals::blendable_snapshot(world(), entry->bytes()));
  return entry != nullptr && world().status().ok();
}

Status Timeline::keep_input(std::int64_t step, const Storage& type, const void* event) {
  const auto push = [&] { return inputs_.push(Duration::from_ticks(step), type, event); };
  if (options_.open_steps == 0 && snapshots_.oldest() == nullptr) return {};
  while (!push()) {
    if (drop_oldest(confirmed())) continue;
    if (options_.open_steps != 0) {
      return Status(Error::too_many_inputs, "the inputs of the open steps need over ",
                    inputs_.capacity(), " bytes; raise TimelineOptions::input_bytes");
    }
    // With no step open, the past is all that is lost.
    snapshots_.drop_from(0);
    drop_stale_inputs();
    break;
  }
  return {};
}

void Timeline::drop_stale_inputs() {
  inputs_.filter([from = oldest()](Duration time, const Storage&, const void*) {
    return time.ticks() > from;
  });
}

/// Drops the oldest snapshot and its inputs, unless going to that step or a later one needs them.
bool Timeline::drop_oldest(std::int64_t needed_from) {
  const SnapshotRing::Entry* first = snapshots_.oldest();
  if (first == nullptr || first->newer == nullptr || first->newer->step > needed_from) return false;
  snapshots_.drop_oldest();
  drop_stale_inputs();
  return true;
}

/// There is a snapshot of that step.
bool Timeline::go_to(std::int64_t step) {
  const Status status = world().restore(snapshots_.at_or_before(step)->bytes());
  world().fail(status);
  if (status) engine_.steps() = step;
  return status.ok();
}

void Timeline::tell_until(std::int64_t step) {
  const std::int64_t present = now();
  if (step <= confirmed_ || !world().status()) return;
  if (confirmed_ + 1 < present && !keep_world()) return;
  while (confirmed_ < step && world().status()) {
    ++confirmed_;
    if (confirmed_ == now() || go_to(confirmed_)) engine_.tell(detail::told_once_confirmed);
  }
  if (now() != present) go_to(present);
}

bool Timeline::show_confirmed(FunctionRef<void()> look) {
  const std::int64_t present = now();
  if (confirmed() != present && (busy_ || !keep_world() || !go_to(confirmed_))) return false;
  look();
  if (now() != present) go_to(present);
  return true;
}

}  // namespace kohaku
