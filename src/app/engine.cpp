#include <algorithm>
#include <kohaku/app/engine.hpp>
#include <kohaku/input/input.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Internals;

namespace {

/// Eight input events, which is more than most steps of a board bring.
constexpr std::uint32_t first_input_bytes = 288;

// A board has no division of 64 bits, and the library's is large and slow. These two need none.

/// `progress(part, step)`, to the bit for any step of under a third of a second.
Fixed share_of_step(Duration part, Duration step) {
  std::int64_t wide_rest = part.ticks();
  std::int64_t wide_whole = step.ticks();
  for (; wide_whole >= 1 << 28; wide_whole >>= 1) wide_rest >>= 1;
  auto rest = static_cast<std::uint32_t>(wide_rest);
  const auto whole = static_cast<std::uint32_t>(wide_whole);
  std::uint32_t share = 0;
  for (int bits = 0; bits < 16; bits += 4, rest %= whole) {
    rest <<= 4U;
    share = (share << 4U) + rest / whole;
  }
  return Fixed::from_raw(static_cast<std::int32_t>(share));
}

/// `time / step`, for a time that is not negative.
std::int64_t whole_steps(Duration time, Duration step) {
  std::int64_t count = 0;
  while (time >= step) {
    std::int64_t many = 1;
    Duration length = step;
    for (; length <= time - length; length += length) many += many;
    time -= length;
    count += many;
  }
  return count;
}

}  // namespace

Engine::Engine(std::span<std::byte> memory, const Limits& limits)
    : arena_(memory),
      scratch_(scratch_arena_),
      app_(arena_, limits),
      renderer_(arena_, limits, app_.pack()),
      inputs_(arena_.reserve<std::byte>(std::min(limits.input_bytes, first_input_bytes))) {
  // Until the renderer has memory to share.
  const std::span<std::byte> scratch = arena_.hold_end(limits.scratch_bytes);
  if (app_.require_memory(scratch.size() >= limits.scratch_bytes, "Limits::scratch_bytes")) {
    scratch_arena_ = Arena(scratch.first(limits.scratch_bytes));
  }
  app_.require_memory(inputs_.capacity() != 0 || limits.input_bytes == 0, "Limits::input_bytes");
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

Status Engine::outcome() const {
  if (!started_) return Status(Error::wrong_moment, "call Engine::start first");
  return status() ? Status() : status();
}

detail::Context Engine::context(std::uint16_t place) {
  return {&world(), &app_.services(), executor_, 1,        place,
          false,    detail::everyone, watcher_,  &scratch_};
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
  note(app_.pack_.open(game_.pack));
}

void Engine::complete_build(const Screen& screen) {
  if (!note(app_.settings().check_choices())) return;
  if (app_.display_.title.empty()) app_.display_.title = game_.name;
  world().resource<Time>().delta = app_.pace().step;
  if (!note(app_.schedule().resolve(context()))) return;
  static_cast<void>(arena_.hold_end(0));
  if (!note(attach(screen))) return;
  scratch_arena_ = Arena(renderer_.scratch_memory());
  if (app_.reserves_queues_) reserve_queues();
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
  if (!status()) return outcome();
  if (detail::Watcher* watcher = if_any(watcher_)) watcher->fill_stack();
  if (game.build != nullptr) game.build(app_);
  complete_build(options.screen);
  if (!status()) return outcome();
  run_starters();
  tell(detail::everyone);
  return outcome();
}

void Engine::reserve_queues() {
  Internals::reserve_events(world());
  Internals::reserve_commands(world());
  reserve_input();
  app_.require_memory(renderer_.reserve_kept(), "Limits::draw_bytes");
}

bool Engine::reserve_input() {
  const std::uint32_t wanted = world().limits().input_bytes;
  if (inputs_.capacity() == wanted) return true;
  const std::span<std::byte> memory = arena_.reserve<std::byte>(wanted);
  if (!memory.empty()) inputs_.move_to(memory);
  return app_.require_memory(!memory.empty(), "Limits::input_bytes");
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

Status Engine::post(Duration time, InputEvent event) {
  if (event.is_pointer()) event.position = renderer_.layout().to_view(event.position);
  event.time_ms = static_cast<std::uint32_t>(time.milliseconds());
  return post(time, storage_of<InputEvent, Role::event>(), &event);
}

Status Engine::post(Duration time, const Storage& type, const void* event) {
  if (!started_) return outcome();
  if (inputs_.push(time, type, event)) return {};
  if (!reserve_input()) return outcome();
  if (inputs_.push(time, type, event)) return {};
  return Status(Error::too_many_inputs, "no room for a ", type.type->name, " among the ",
                inputs_.capacity(), " bytes of waiting input; raise Limits::input_bytes");
}

Status Engine::frame(Duration now) {
  if (started_) run_due_steps(now);
  return draw();
}

Status Engine::advance(Duration now) {
  if (started_) run_due_steps(now);
  return outcome();
}

Status Engine::step() {
  if (started_ && status() && !has_stopped()) run_step();
  return outcome();
}

Status Engine::draw() {
  if (started_ && status()) fill_draw_list();
  // This is the caller's own `Status`, so no other is on the stack while the bands are painted.
  Status presented = started_ && status() ? renderer_.present() : outcome();
  // A panel may post input while it waits, and that can fail too.
  if (started_) presented.keep_first(note(presented));
  if (presented) count_frame();
  return presented;
}

void Engine::run_due_steps(Duration now) {
  now_ = std::max(now, now_);
  while (past_ != nullptr && past_->has_undone_steps() && status() && !has_stopped()) run_step();
  const Pace& pace = app_.pace();
  if (now_ - stepped_until_ >= pace.step * (std::int64_t{pace.catch_up} + 1) && !has_stopped()) {
    const std::int64_t dropped = whole_steps(now_ - stepped_until_, pace.step) - pace.catch_up;
    counts_.dropped_steps += dropped;
    stepped_until_ += pace.step * dropped;
  }
  while (now_ - stepped_until_ >= pace.step && status() && !has_stopped()) run_step();
}

void Engine::run_step() {
  if (past_ != nullptr) {
    past_->step();
  } else {
    begin_step();
    take_input();
    run_systems();
    tell(detail::everyone);
  }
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
  if (!inputs_.empty()) {
    inputs_.thin_motion(stepped_until_, game_.board_limits.events);
    inputs_.deliver(stepped_until_, world());
  }
  for (Observer* at = observers_; at != nullptr; at = at->next_) at->before_step(*this);
}

void Engine::run_systems() {
  const detail::RunningScope scope({Internals::rules(world()).engine});
  if (detail::Watcher* watcher = if_any(watcher_)) watcher->begin();
  Schedule& schedule = app_.schedule();
  const detail::Context stepping = context(schedule.place_of_states());
  schedule.run(Stage::input, stepping);
  schedule.run(Stage::early, stepping);
  if (detail::run_states != nullptr) detail::run_states(stepping, detail::Moment::step);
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
      Internals::fail(world(), Error::bad_state_change, "'", ender->name,
                      "' runs too late to change the states; add it with on_step");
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
  const auto begin_group = [&](std::size_t system) {
    renderer_.canvas().begin_group(static_cast<std::uint32_t>(system));
  };
  const FunctionRef<void(std::size_t)> before_each(begin_group);
  app_.schedule().run(Stage::frame, drawing, &before_each);
  if (detail::run_states != nullptr) detail::run_states(drawing, detail::Moment::frame);
}

void Engine::fill_draw_list() {
  const Duration ahead = std::clamp(now_ - stepped_until_, Duration(), app_.pace().step);
  frame_time_ = {now_ - std::exchange(drawn_at_, now_), world().resource<Time>().elapsed + ahead,
                 now_ < stepped_until_ ? Fixed(1) : share_of_step(ahead, app_.pace().step)};

  renderer_.begin();
  run_frame_systems();
}

void Engine::count_frame() {
  if (counts_.frames++ > 0) {
    counts_.bus.windows += renderer_.bus_use().windows;
    counts_.bus.pixels += renderer_.bus_use().pixels;
  }
}

bool Engine::finished() const {
  return finished_ || (has_stopped() && (past_ == nullptr || !past_->is_guess()));
}

bool Engine::has_stopped() const {
  // Naming the resource would link its tables into a program that has no states.
  const Storage* listed = detail::listing<StateStack, Role::resource>.storage;
  const void* stack = listed == nullptr ? nullptr : world().find_resource(*listed);
  return finished_ || (stack != nullptr && static_cast<const StateStack*>(stack)->quit);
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
