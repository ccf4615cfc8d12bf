// Where a game says what it is made of.
//
//   void build(App& app) {
//     app.display({.title = "Pong", .view = {500, 500}});
//     app.on_step("move_balls", move_balls);
//     app.on_step("bounce", bounce).after("move_balls");
//     app.on_frame("draw_balls", draw_balls);
//     app.start_in(Match{});
//   }
//
// Names and other text must be literals, or live as long. A mistake is kept until `build` returns,
// and then stops the start with its message.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <concepts>
#include <initializer_list>
#include <kohaku/app/settings.hpp>
#include <kohaku/app/states.hpp>
#include <kohaku/app/time.hpp>
#include <kohaku/display/display.hpp>
#include <kohaku/ecs/schedule.hpp>
#include <kohaku/pack/pack.hpp>

namespace kohaku {

class App;

/// Says more about a system that was just added.
class SystemSetup {
 public:
  template <std::convertible_to<std::string_view>... Names>
  SystemSetup& after(const Names&... names) {
    (order(names, true), ...);
    return *this;
  }
  template <std::convertible_to<std::string_view>... Names>
  SystemSetup& before(const Names&... names) {
    (order(names, false), ...);
    return *this;
  }

  /// It counts as added before every system so far. That is for a bundle which prepares something
  /// for systems whose names it cannot know.
  SystemSetup& before_all();

  /// Moves a step system to `Stage::input`, `early` or `late`.
  SystemSetup& in_stage(Stage stage);

  /// For an `after_step` system that does what cannot be undone, such as saving: it sees each step
  /// only once that is confirmed, and so will not be rewound.
  SystemSetup& once_confirmed();

  /// It runs only while that state is on top.
  template <class State>
  SystemSetup& in_state() {
    return only_if([](const World& world) {
      const auto* stack = world.find_resource<StateStack>();
      return stack != nullptr && stack->template is_top<State>();
    });
  }
  /// It runs while that state is on the stack, covered or not.
  template <class State>
  SystemSetup& during() {
    return only_if([](const World& world) {
      const auto* stack = world.find_resource<StateStack>();
      return stack != nullptr && stack->template contains<State>();
    });
  }

 private:
  friend class App;
  SystemSetup(App& app, detail::SystemNode* system) : app_(&app), system_(system) {}

  void order(std::string_view other, bool other_first);
  SystemSetup& only_if(bool (*condition)(const World&));

  App* app_;
  detail::SystemNode* system_;  ///< Null if there was no memory for it.
};

struct Pace {
  Duration step = 1_s / 60;
  /// The most steps that one frame makes up. Older ones are dropped and counted.
  int catch_up = 8;
};

class App {
 public:
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  void display(const Display& display) { display_ = display; }
  /// From a display file among the assets.
  template <std::same_as<Handle<Display>> File>
  void display(File file) {
    display_ = pack_.get(file);
  }
  void pace(const Pace& pace);
  /// Raise it when a change to the game makes older recordings play differently. To go on
  /// playing those, see app/rules.hpp.
  void rules_version(std::uint32_t version) { rules_version_ = version; }

  /// Runs once, before the first state starts, in the order of adding.
  template <class System>
  void on_start(std::string_view name, System system) {
    append(starters_, name, detail::routine_of<detail::Moment::step>(system));
  }
  /// Runs each step. Only these, starters and states may change the world.
  template <class System>
  SystemSetup on_step(std::string_view name, System system) {
    return add_system(name, Stage::update, detail::routine_of<detail::Moment::step>(system));
  }
  /// Runs last in the start and in each step, when the state stack has changed, in the order of
  /// adding. It is for tidying up after all other systems, and may not change the states.
  template <class System>
  void at_step_end(std::string_view name, System system) {
    append(enders_, name, detail::routine_of<detail::Moment::step>(system));
  }
  /// Runs after the start and after each step, and sees all its events: for sound and visual
  /// effects. It does not run for a step that is run again.
  template <class System>
  SystemSetup after_step(std::string_view name, System system) {
    return add_system(name, Stage::after_step,
                      detail::routine_of<detail::Moment::after_step>(system));
  }
  /// Runs each frame, to draw.
  template <class System>
  SystemSetup on_frame(std::string_view name, System system) {
    return add_system(name, Stage::frame, detail::routine_of<detail::Moment::frame>(system));
  }

  /// A bundle is a function that adds to the app. Adding one again does nothing.
  void add(void (*bundle)(App&));

  template <class T>
  void insert_resource(const T& resource) {
    world_.insert_resource(resource);
  }

  /// Takes the memory for `count` entities to have a `T` at once, so that a game which has started
  /// cannot lack it later.
  template <class T>
  void reserve(std::uint32_t count) {
    reserves_queues_ = true;
    world_.reserve<T>(count);
  }
  /// Likewise for all else that would take memory at its first use: each resource, event and state
  /// that the program's code names, and the tables of each component type. Either call also takes
  /// the whole of the queues for events, commands and input, and of the last frame's draw list.
  void reserve_types();

  /// Makes a service in the engine's memory. Those with a default constructor need no call.
  template <Service T, class... Arguments>
  T* make_service(Arguments&&... arguments) {
    T* made = arena_.make<T>(std::forward<Arguments>(arguments)...);
    return require_memory(made != nullptr && services_.provide(*made), T::service.name) ? made
                                                                                        : nullptr;
  }

  /// Offers these fields as settings, and returns `defaults` with the player's choices put in. The
  /// result is also inserted as a resource.
  template <class T>
  T settings(T defaults, std::initializer_list<Setting> offered) {
    world_.fail(settings_.add(type_of<T>(), &defaults, {offered.begin(), offered.size()}));
    insert_resource(defaults);
    return defaults;
  }

  /// The first state. Calling it again pushes another on top.
  template <class State>
  void start_in(const State& state) {
    void* changes = services_.obtain(detail::service_type<detail::StateChanges>);
    require_memory(changes != nullptr, "the states");
    if (changes != nullptr) {
      static_cast<detail::StateChanges*>(changes)->ask(detail::StateChanges::Kind::push, state);
    }
  }

  /// Stops the start with this error, unless there is an earlier one.
  void fail(const Status& status) { world_.fail(status); }
  /// Fails with `Error::out_of_memory` unless `obtained`, which it returns.
  bool require_memory(bool obtained, std::string_view wanted_for);

  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] Services& services() { return services_; }
  [[nodiscard]] Arena& arena() { return arena_; }
  [[nodiscard]] const Pack& pack() const { return pack_; }
  [[nodiscard]] const Display& display() const { return display_; }
  [[nodiscard]] const Pace& pace() const { return pace_; }
  [[nodiscard]] std::uint32_t rules_version() const { return rules_version_; }
  [[nodiscard]] const SettingList& settings() const { return settings_; }
  [[nodiscard]] Schedule& schedule() { return schedule_; }
  [[nodiscard]] const Schedule& schedule() const { return schedule_; }

 private:
  friend class Engine;

  /// A system outside the schedule.
  struct Listed {
    std::string_view name;
    detail::Routine routine;
    Listed* next;
  };
  struct Bundle {
    void (*function)(App&);
    Bundle* next;
  };

  App(Arena& arena, const Limits& limits);
  SystemSetup add_system(std::string_view name, Stage stage, const detail::Routine& routine);
  void append(Listed*& list, std::string_view name, const detail::Routine& routine);

  Arena& arena_;
  World world_;
  Services services_;
  Schedule schedule_;
  SettingList settings_;
  Pack pack_;
  Display display_;
  Pace pace_;
  std::uint32_t rules_version_ = 1;
  bool reserves_queues_ = false;
  Listed* starters_ = nullptr;
  Listed* enders_ = nullptr;
  Bundle* bundles_ = nullptr;
};

}  // namespace kohaku
