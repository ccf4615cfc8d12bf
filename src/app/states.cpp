#include <algorithm>
#include <cstring>
#include <kohaku/app/states.hpp>
#include <kohaku/base/detail/old_rules.hpp>
#include <kohaku/ecs/schedule.hpp>
#include <kohaku/gfx/canvas.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

bool StateStack::contains(std::string_view name) const {
  return std::ranges::any_of(names, [&](const Name& held) { return held == name; });
}

namespace detail {
namespace {

static_assert(decltype(StateStack::names)::capacity() == places_for_states);

constinit const StateListing* first_state = nullptr;

const StateType* find_state(const World& world, std::string_view name) {
  for (const StateListing* at = first_state; at != nullptr; at = at->next) {
    const Storage& storage = *at->type.storage;
    if (name == storage.type->name && world.find_resource(storage) != nullptr) return &at->type;
  }
  return nullptr;
}

void call(Context& context, std::string_view name, Callback callback) {
  const StateType* state = find_state(*context.world, name);
  const Routine routine = state == nullptr ? Routine() : state->routine(callback);
  if (routine.call != nullptr) routine.run_alone(name, context);
}

void run_stack(Context context, Moment moment) {
  const auto* stack = context.world->find_resource<StateStack>();
  for (std::size_t i = 0; stack != nullptr && i < stack->names.size(); ++i) {
    const StateStack::Name& name = stack->names[i];
    const bool top = i + 1 == stack->names.size();
    if (moment == Moment::step) {
      call(context, name, top ? Callback::step : Callback::covered_step);
      if (!old_rules::states_share_a_place.applies()) ++context.place;
    } else {
      context.services->find<Canvas>()->begin_group(name_hash(name));
      call(context, name, top ? Callback::frame : Callback::covered_frame);
    }
  }
}

class Stack {
 public:
  explicit Stack(Context& context) : context_(context), world_(*context.world) {
    if (world_.find_resource<StateStack>() == nullptr) world_.insert_resource(StateStack{});
    stack_ = world_.find_resource<StateStack>();
  }

  [[nodiscard]] bool usable() const {
    return stack_ != nullptr && !stack_->quit && world_.status();
  }

  void call_top(Callback callback) {
    if (!stack_->names.empty()) call(context_, stack_->names.back(), callback);
  }

  /// The state that covers the top one is to see that one's events, as that one itself would have.
  void pause_top(std::uint16_t lowest_place) {
    call_top(Callback::pause);
    if (stack_->names.empty() || stack_->names.full()) return;
    if (old_rules::states_share_a_place.applies()) return;
    Internals::advance_senders(world_,
                               static_cast<std::uint16_t>(lowest_place + stack_->names.size() - 1));
  }

  void start(const StateType& state, const void* fields) {
    const char* name = state.storage->type->name;
    if (stack_->contains(name)) {
      Internals::fail(world_, Error::bad_state_change, "the state ", name,
                      " is already on the stack; pop back to it, or use switch_to");
    } else if (!stack_->names.push_back(StateStack::Name(name))) {
      Internals::fail(world_, Error::bad_state_change, "cannot push ", name,
                      ": the stack holds at most ", stack_->names.size(), " states");
    } else {
      world_.insert_resource(*state.storage, fields);
      call_top(Callback::start);
    }
  }

  void stop_top() {
    if (stack_->names.empty()) return;
    call_top(Callback::stop);
    const std::string_view name = stack_->names.back();
    if (const StateType* state = find_state(world_, name)) world_.remove_resource(*state->storage);
    // A const query, so that a game without owned entities pays no memory for them.
    const Query<const OwnedBy> owned(std::as_const(world_));
    owned.each([&, id = name_hash(name)](Entity entity, const OwnedBy& owner) {
      if (owner.state == id) world_.destroy(entity);
    });
    stack_->names.pop_back();
  }

  void pop() {
    stop_top();
    call_top(Callback::resume);
    stack_->quit = stack_->names.empty();
  }

  void quit() {
    while (!stack_->names.empty()) stop_top();
    stack_->quit = true;
  }

 private:
  Context& context_;
  World& world_;
  StateStack* stack_;
};

}  // namespace

StateListing::StateListing(StateType listed) noexcept : type(listed), next(first_state) {
  first_state = this;
  run_states = run_stack;
}

void StateChanges::ask(Kind kind, const StateType* state, const void* fields) {
  apply_ = [](StateChanges& self, const Context& context, std::uint16_t lowest_place) {
    self.apply_all(context, lowest_place);
  };
  const std::size_t size = state == nullptr ? 0 : state->storage->type->size;
  if (size > fields_.size() - used_ || !changes_.push_back({kind, state, used_})) {
    overflowed_ = true;
    return;
  }
  if (size != 0) std::memcpy(&fields_[used_], fields, size);
  used_ += size;
}

void StateChanges::apply_all(Context context, std::uint16_t lowest_place) {
  Stack stack(context);
  // A callback may ask for more, so the list can grow meanwhile.
  for (std::size_t i = 0; i < changes_.size() && stack.usable(); ++i) {  // NOLINT(*-loop-convert)
    const Change change = changes_[i];
    if (change.kind == Kind::push) stack.pause_top(lowest_place);
    if (change.kind == Kind::switch_to) stack.stop_top();
    if (change.kind == Kind::pop) stack.pop();
    if (change.kind == Kind::quit) stack.quit();
    if (change.state != nullptr) stack.start(*change.state, &fields_[change.offset]);
  }
  if (overflowed_) {
    Internals::fail(*context.world, Error::bad_state_change,
                    "too many state changes in one step; do "
                    "states start each other without end?");
  }
  changes_.clear();
  used_ = 0;
}

void each_state_routine(FunctionRef<void(const Routine&)> visit) {
  for (const StateListing* at = first_state; at != nullptr; at = at->next) {
    for (int callback = 0; callback < static_cast<int>(Callback::count); ++callback) {
      visit(at->type.routine(static_cast<Callback>(callback)));
    }
  }
}

}  // namespace detail
}  // namespace kohaku
