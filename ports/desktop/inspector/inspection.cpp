#include "inspection.hpp"

namespace kohaku::desktop {

namespace {

constexpr Duration history_length = 30_s;
constexpr std::size_t history_bytes = std::size_t{68} << 20U;
constexpr std::uint32_t history_input_bytes = 4U << 20U;

}  // namespace

Inspection::Inspection(Run& followed)
    : Observer(followed.match != nullptr ? Told::at_once : Told::once_confirmed), run(followed) {
  if (run.match == nullptr) {
    memory = std::make_unique_for_overwrite<std::byte[]>(history_bytes);
    const auto steps = static_cast<std::uint32_t>(history_length / run.engine.app().pace().step);
    // No step stays open, since a game's save and recording should not wait for half a minute.
    timeline.emplace(
        run.engine, std::span(memory.get(), history_bytes),
        TimelineOptions{.open_steps = 0, .kept_steps = steps, .input_bytes = history_input_bytes});
  }
  run.engine.add(*this);
}

Inspection::~Inspection() { run.engine.remove(*this); }

void Inspection::single_step() {
  run.paused = true;
  if (run.engine.counts().steps < run.last_known_step) host::require(run.engine.step());
}

void Inspection::rewind_to(std::int64_t step) {
  if (!timeline) return;
  run.paused = true;
  if (!rewound_) {
    run.break_continuity("the inspector rewound the game");
    // The keys that were down at that moment are not down now.
    run.post(run.engine.stepped_until(), InputEvent::blur());
    rewound_ = true;
  }
  host::require(timeline->resume_from(step));
}

void Inspection::edit(FunctionRef<void()> change) {
  if (!timeline) return;
  run.break_continuity("the inspector changed the world");
  change();
  // A restored world is drawn as it stands, not blended with the step before the edit.
  World& world = run.engine.world();
  std::vector<std::byte> edited(world.snapshot_size());
  host::require(world.snapshot(edited));
  host::require(world.restore(edited));
  timeline->keep_edit();
}

void Inspection::before_step(Engine& /*engine*/) {
  if (timings) timings->step.start();
}

void Inspection::after_step(Engine& /*engine*/) {
  if (timings) timings->step.stop();
  rewound_ = false;
}

}  // namespace kohaku::desktop
