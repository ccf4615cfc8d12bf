#include <algorithm>
#include <kohaku/app/engine.hpp>
#include <kohaku/input/input.hpp>

namespace kohaku {

using detail::Internals;

namespace {

Status not_started() { return Status(Error::wrong_moment, "call Engine::start first"); }

}  // namespace

Engine::Engine(std::span<std::byte> memory, const Limits& limits)
    : arena_(memory),
      scratch_arena_(arena_.reserve<std::byte>(limits.scratch_bytes)),
      scratch_(scratch_arena_),
      app_(arena_, limits),
      renderer_(arena_, scratch_arena_, limits, app_.pack()),
      inputs_(arena_.reserve<std::byte>(limits.input_bytes)) {
  app_.require_memory(scratch_arena_.capacity() == limits.scratch_bytes, "Limits::scratch_bytes");
  app_.require_memory(inputs_.capacity() == limits.input_bytes, "Limits::input_bytes");
}

void Engine::add(Observer& observer) {
  Observer** end = &observers_;
  while (*end != nullptr && *end != &observer) end = &(*end)->next_;
  if (*end == nullptr) observer.next_ = nullptr;
  *end = &observer;
}

void Engine::remove(Observer& observer) {
  Observer** link = &observers_;
  while (*link != nullptr && *link != &observer) link = &(*link)->next_;
  if (*link != nullptr) *link = observer.next_;
}

const Status& Engine::note(const Status& status) {
  world().fail(status);
  return world().status();
}

detail::Context Engine::context(std::uint16_t place) {
  return {&world(), &app_.services(), executor_, 1, place, false, detail::everyone, watcher_};
}

void Engine::add_essentials(std::uint64_t seed) {
  provide(scratch_);
  provide(app_.pack_);
  provide(frame_time_);
  provide(renderer_.canvas());
  app_.insert_resource(Time{});
  app_.insert_resource(Seed{seed});
  app_.insert_resource(Random::seeded(seed));
  app_.insert_resource(Input{});
  app_.insert_resource(Gestures{});
  app_.on_step("input", detail::read_input).in_stage(Stage::input);
  Internals::expect_events(world(), storage_of<InputEvent, Role::event>(), true);
}

Status Engine::start(const Game& game, const StartOptions& options) {
  if (started_) return Status(Error::wrong_moment, "an engine starts only once; make another");
  started_ = true;
  game_ = game;
  executor_ = options.executor;
  renderer_.set_executor(executor_);
  app_.settings_.choose(options.settings);
  Internals::set_sender(world(), detail::sent_after_systems);

  const detail::RunningScope scope({Internals::rules(world()).engine});
  add_essentials(options.seed);
  if (!note(app_.pack_.open(game.pack))) return status();
  if (detail::Watcher* watcher = if_any(watcher_)) watcher->fill_stack();
  if (game.build != nullptr) game.build(app_);
  if (!note(app_.settings().check_choices())) return status();
  if (app_.display_.title.empty()) app_.display_.title = game.name;
  world().resource<Time>().delta = app_.pace().step;

  if (!note(app_.schedule().resolve(context())) || !note(attach(options.screen))) return status();
  run_starters();
  tell(detail::everyone);
  return status();
}

void Engine::run_starters() {
  const detail::RunningScope scope({Internals::rules(world()).engine});
  if (detail::Watcher* watcher = if_any(watcher_)) watcher->begin();
  detail::Context starting = context();
  for (const App::Listed* starter = app_.starters_; starter != nullptr; starter = starter->next) {
    starter->routine.run_alone(starter->name, starting);
  }
  settle();
}

Status Engine::attach(const Screen& screen) {
  Screen chosen = screen;
  if (chosen.profile.size == Size()) chosen.profile = panels::window(app_.display().window_size());
  return renderer_.attach(app_.display(), chosen);
}

Status Engine::load_pack(Bytes pack) {
  const Status status = app_.pack_.open(pack);
  if (!status) return status;
  game_.pack = pack;
  // The last frame points into the old pack, so it is replaced by an empty one.
  renderer_.begin();
  renderer_.invalidate();
  return status;
}

Status Engine::post(Duration time, InputEvent event) {
  if (event.is_pointer()) event.position = renderer_.layout().to_view(event.position);
  event.time_ms = static_cast<std::uint32_t>(time.milliseconds());
  return post(time, storage_of<InputEvent, Role::event>(), &event);
}

Status Engine::post(Duration time, const Storage& type, const void* event) {
  if (!started_) return not_started();
  if (inputs_.push(time, type, event)) return {};
  return Status(Error::too_many_inputs, "no room for a ", type.type->name, " among the ",
                inputs_.capacity(), " bytes of waiting input; raise Limits::input_bytes");
}

Status Engine::frame(Duration now) {
  const Status stepped = advance(now);
  return stepped ? draw() : stepped;
}

Status Engine::advance(Duration now) {
  if (!started_) return not_started();
  now_ = std::max(now, now_);
  while (past_ != nullptr && past_->has_undone_steps() && !finished() && step()) {
  }
  const Pace& pace = app_.pace();
  if (now_ - stepped_until_ >= pace.step * (std::int64_t{pace.catch_up} + 1) && !finished()) {
    const std::int64_t dropped = (now_ - stepped_until_) / pace.step - pace.catch_up;
    counts_.dropped_steps += dropped;
    stepped_until_ += pace.step * dropped;
  }
  while (now_ - stepped_until_ >= pace.step && !finished() && step()) {
  }
  return status();
}

Status Engine::step() {
  if (!started_) return not_started();
  if (!status() || finished()) return status();
  if (past_ != nullptr) {
    past_->step();
  } else {
    begin_step();
    take_input();
    run_systems();
    tell(detail::everyone);
  }
  return status();
}

void Engine::begin_step() {
  ++counts_.steps;
  Internals::begin_step(world());
  const Duration length = app_.pace().step;
  Time& time = world().resource<Time>();
  time = {length, time.elapsed + length, time.step + 1};
  Internals::set_sender(world(), detail::sent_from_outside);
}

void Engine::take_input() {
  stepped_until_ += app_.pace().step;
  inputs_.thin_motion(stepped_until_, game_.board_limits.events);
  inputs_.deliver(stepped_until_, world());
  for (Observer* at = observers_; at != nullptr; at = at->next_) at->before_step(*this);
}

void Engine::run_systems() {
  const detail::RunningScope scope({Internals::rules(world()).engine});
  if (detail::Watcher* watcher = if_any(watcher_)) watcher->begin();
  Schedule& schedule = app_.schedule();
  const detail::Context stepping = context(schedule.place_of_states());
  schedule.run(Stage::input, stepping);
  schedule.run(Stage::early, stepping);
  detail::run_states(stepping, detail::Moment::step);
  schedule.run(Stage::update, stepping);
  schedule.run(Stage::late, stepping);
  settle();
}

/// Ends the start or a step: changes the states, and lets the game tidy up.
void Engine::settle() {
  detail::Context settling = context();
  auto* changes = app_.services().find<detail::StateChanges>();
  if (changes != nullptr) changes->apply(settling, app_.schedule().place_of_states());
  if (detail::Watcher* watcher = if_any(watcher_)) watcher->ran("the change of states");
  for (const App::Listed* ender = app_.enders_; ender != nullptr; ender = ender->next) {
    ender->routine.run_alone(ender->name, settling);
    changes = app_.services().find<detail::StateChanges>();
    if (changes != nullptr && changes->count() != 0) {
      note(Status(Error::bad_state_change, "'", ender->name,
                  "' runs too late to change the states; add it with on_step"));
    }
  }
  Internals::report_lost_events(world());
  Internals::set_sender(world(), detail::sent_after_systems);
}

/// Shows the result of the start or a step to `after_step` systems and observers.
void Engine::tell(detail::Audience audience) {
  detail::Context telling = context();
  telling.audience = audience;
  app_.schedule().run(Stage::after_step, telling);
  for (Observer* at = observers_; at != nullptr && status(); at = at->next_) {
    const bool at_once = at->told_ == Observer::Told::at_once;
    if ((audience & (at_once ? detail::told_at_once : detail::told_once_confirmed)) == 0) continue;
    counts_.steps == 0 ? at->started(*this) : at->after_step(*this);
  }
  detail::Watcher* watcher = if_any(watcher_);
  if (watcher != nullptr && (audience & detail::told_at_once) != 0) watcher->end();
}

bool Engine::with_confirmed(FunctionRef<void()> look) {
  if (past_ != nullptr) return past_->show_confirmed(look);
  look();
  return true;
}

void Engine::run_frame_systems() {
  detail::Context drawing = context();
  drawing.blend = frame_time_.blend;
  app_.schedule().run(Stage::frame, drawing, [&](std::size_t system) {
    renderer_.canvas().begin_group(static_cast<std::uint32_t>(system));
  });
  detail::run_states(drawing, detail::Moment::frame);
}

Status Engine::draw() {
  if (!started_) return not_started();
  if (!status()) return status();
  const Duration ahead = std::clamp(now_ - stepped_until_, Duration(), app_.pace().step);
  frame_time_ = {now_ - std::exchange(drawn_at_, now_), world().resource<Time>().elapsed + ahead,
                 now_ < stepped_until_ ? Fixed(1) : progress(ahead, app_.pace().step)};

  renderer_.begin();
  run_frame_systems();
  if (!status() || !note(renderer_.present())) return status();

  if (counts_.frames++ > 0) {
    counts_.bus.windows += renderer_.bus_use().windows;
    counts_.bus.pixels += renderer_.bus_use().pixels;
  }
  return status();
}

bool Engine::finished() const {
  const auto* stack = world().find_resource<StateStack>();
  return finished_ || (stack != nullptr && stack->quit);
}

Limits Engine::peak_use() const {
  Limits used = world().peak_use();
  used.input_bytes = static_cast<std::uint32_t>(inputs_.peak());
  used.scratch_bytes = static_cast<std::uint32_t>(scratch_arena_.peak());
  used.draw_bytes = static_cast<std::uint32_t>(renderer_.peak_draw_bytes());
  used.band_pixels = world().limits().band_pixels;
  return used;
}

}  // namespace kohaku
