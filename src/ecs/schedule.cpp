// Running the systems. Their order is worked out in resolve.cpp.
#include <algorithm>
#include <kohaku/ecs/schedule.hpp>

#include "routine.hpp"

namespace kohaku {

using detail::Context;
using detail::SystemNode;

namespace {

Context placed(Context context, const SystemNode& system, std::size_t index) {
  const std::size_t states_before = system.stage >= Stage::update ? detail::places_for_states : 0;
  context.place = system.stage >= Stage::after_step
                      ? detail::sent_after_systems
                      : static_cast<std::uint16_t>(index + 1 + states_before);
  return context;
}

bool is_due(const SystemNode& system, Context context) {
  return (system.audience & context.audience) != 0 &&
         (system.condition == nullptr || system.condition(*context.world)) &&
         system.routine.can_run(system.name, context);
}

}  // namespace

SystemNode* Schedule::add(std::string_view name, Stage stage, const detail::Routine& routine) {
  auto* system = arena_.make<SystemNode>(SystemNode{name, routine, stage});
  if (system == nullptr) return nullptr;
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

std::size_t Schedule::first_of(Stage stage) const {
  std::size_t index = 0;
  while (index < order_.size() && order_[index]->stage < stage) ++index;
  return index;
}

std::uint16_t Schedule::place_of_states() const {
  return static_cast<std::uint16_t>(first_of(Stage::update) + 1);
}

void Schedule::run(Stage stage, Context context, FunctionRef<void(std::size_t)> before_each) {
  const std::size_t first = first_of(stage);
  std::size_t end = first;
  while (end < order_.size() && order_[end]->stage == stage) ++end;

  if (context.executor != nullptr && probe_ == nullptr &&
      detail::if_any(context.watcher) == nullptr && stage < Stage::after_step &&
      detail::Internals::slots(*context.world).used >= detail::slots_worth_threads) {
    run_batches(first, end, context);
    return;
  }
  for (std::size_t index = first; index < end; ++index) {
    const SystemNode& system = *order_[index];
    if (!is_due(system, context)) continue;
    before_each(index);
    if (probe_ != nullptr) probe_->begin(index);
    {
      Context own = placed(context, system, index);
      const detail::RunScope scope(system.name, own, detail::must_defer(system.routine));
      system.routine.call(system.routine.function, own);
    }
    if (probe_ != nullptr) probe_->end(index);
  }
}

void Schedule::run_batches(std::size_t first, std::size_t end, const Context& context) {
  const std::uint32_t rules = detail::Internals::rules(*context.world).engine;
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
      system.due = system.batch == batch && is_due(system, context);
      if (!system.due) continue;
      ++members;
      deferring = deferring || detail::must_defer(system.routine);
      shared = placed(context, system, index);
      last_name = system.name;
    }
    const auto run_member = [&](std::size_t member) {
      std::size_t index = first;
      while (!order_[index]->due || member-- > 0) ++index;
      Context own = placed(context, *order_[index], index);
      const detail::RunningScope scope({rules, &order_[index]->name});
      order_[index]->routine.call(order_[index]->routine.function, own);
    };
    const detail::RunScope scope(last_name, shared, deferring);
    if (members == 1) run_member(0);
    if (members > 1) context.executor->run(members, run_member);
  }
}

}  // namespace kohaku
