// Running the systems. Their order is worked out in resolve.cpp.
#include <algorithm>
#include <kohaku/ecs/schedule.hpp>

#include "routine.hpp"

namespace kohaku {

using detail::Context;
using detail::SystemNode;

namespace {

std::uint16_t place_of(const SystemNode& system, std::size_t index) {
  if (system.stage >= Stage::after_step) return detail::sent_after_systems;
  const std::size_t states_before = system.stage >= Stage::update ? detail::places_for_states : 0;
  return static_cast<std::uint16_t>(index + 1 + states_before);
}

[[gnu::always_inline]] inline bool is_due(SystemNode& system, Context& context) {
  if ((system.audience & context.audience) == 0 ||
      (system.condition != nullptr && !system.condition(*context.world))) {
    return false;
  }
  // Services are never taken away, so only the loss of a resource calls for another look.
  const std::uint32_t era = detail::Internals::resource_era(*context.world);
  if (system.checked_in != era && system.routine.can_run(system.name, context)) {
    system.checked_in = era;
  }
  return context.world->status().ok();
}

}  // namespace

SystemNode* Schedule::add(std::string_view name, Stage stage, const detail::Routine& routine) {
  auto* system = arena_.make<SystemNode>(SystemNode{name, routine, stage});
  if (system == nullptr) return nullptr;
  system->defers = detail::must_defer(routine);
  *end_ = system;
  end_ = &system->next;
  ++count_;
  return system;
}

bool Schedule::order(SystemNode& system, std::string_view other, bool other_first) {
  auto* link =
      arena_.make<detail::Dependency>(detail::Dependency{other, other_first, system.dependencies});
  if (link != nullptr) system.dependencies = link;
  return link != nullptr;
}

void Schedule::put_first(SystemNode& system) {
  if (first_ == &system) return;
  SystemNode** link = &first_;
  while (*link != &system) link = &(*link)->next;
  *link = system.next;
  if (system.next == nullptr) end_ = link;
  system.next = first_;
  first_ = &system;
}

void Schedule::run(Stage stage, const Context& context,
                   const FunctionRef<void(std::size_t)>* before_each) {
  const std::size_t first = first_of(stage);
  const std::size_t end = end_of(stage);
  if (first == end) return;
  // No board has room for a world that is worth it, so none links the code.
  if (KOHAKU_DETAIL_DESKTOP && context.executor != nullptr && probe_ == nullptr &&
      context.watcher == nullptr && stage < Stage::after_step &&
      detail::Internals::slots(*context.world).used >= detail::slots_worth_threads) {
    return run_batches(first, end, context);
  }
  run_in_turn(first, end, context, before_each);
}

void Schedule::run_in_turn(std::size_t first, std::size_t end, Context context,
                           const FunctionRef<void(std::size_t)>* before_each) {
  for (std::size_t index = first; index < end; ++index) {
    SystemNode& system = *order_[index];
    if (!is_due(system, context)) continue;
    if (before_each != nullptr) (*before_each)(index);
    if (probe_ != nullptr) probe_->begin(index);
    {
      context.place = place_of(system, index);
      const detail::RunScope scope(system.name, context, system.defers);
      system.routine.call(system.routine.function, context);
    }
    if (probe_ != nullptr) probe_->end(index);
  }
}

void Schedule::run_batches(std::size_t first, std::size_t end, const Context& context) {
  const std::uint32_t rules = detail::Internals::rules(*context.world).engine;
  detail::Internals::reserve_events(*context.world);
  int last_batch = -1;
  for (std::size_t i = first; i < end; ++i)
    last_batch = std::max<int>(last_batch, order_[i]->batch);

  for (int batch = 0; batch <= last_batch; ++batch) {
    std::size_t members = 0;
    bool deferring = false;
    Context shared = context;
    std::string_view last_name;
    for (std::size_t index = first; index < end; ++index) {
      SystemNode& system = *order_[index];
      system.due = system.batch == batch && is_due(system, shared);
      if (!system.due) continue;
      ++members;
      deferring = deferring || system.defers;
      shared.place = place_of(system, index);
      last_name = system.name;
    }
    const auto run_member = [&](std::size_t member) {
      std::size_t index = first;
      while (!order_[index]->due || member-- > 0) ++index;
      Context own = context;
      own.place = place_of(*order_[index], index);
      const detail::RunningScope scope({rules, &order_[index]->name});
      order_[index]->routine.call(order_[index]->routine.function, own);
    };
    const detail::RunScope scope(last_name, shared, deferring);
    if (members == 1) run_member(0);
    if (members > 1) context.executor->run(members, run_member);
  }
}

}  // namespace kohaku
