// Puts the systems in order, and groups those that may run side by side.
#include <algorithm>
#include <kohaku/ecs/schedule.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Access;
using detail::SystemNode;

namespace {

using Systems = std::span<SystemNode* const>;

bool is_whole_world(const Access& access) {
  return access.storage == nullptr && access.service == nullptr && !access.defers;
}

bool conflict(const Access& a, const Access& b) {
  if (is_whole_world(a) || is_whole_world(b)) return a.writes || b.writes || a.defers || b.defers;
  return (a.writes || b.writes) && a.storage == b.storage && a.service == b.service;
}

/// Whether it can change which entities, components or resources exist.
bool restructures(const SystemNode& system) {
  return std::ranges::any_of(system.routine.access, [](const Access& access) {
    return access.defers || (is_whole_world(access) && access.writes);
  });
}

bool share_data(const SystemNode& a, const SystemNode& b) {
  return std::ranges::any_of(a.routine.access, [&](const Access& one) {
    return std::ranges::any_of(b.routine.access,
                               [&](const Access& other) { return conflict(one, other); });
  });
}

/// Which system must run before which, directly or through others.
class Precedence {
 public:
  Precedence(Arena& arena, std::size_t count)
      : count_(count),
        stride_((count + 31) / 32),
        rows_(arena.make_array<std::uint32_t>(count * stride_)) {}

  [[nodiscard]] bool allocated() const { return rows_.size() == count_ * stride_; }
  [[nodiscard]] bool before(std::size_t a, std::size_t b) const {
    return (rows_[a * stride_ + b / 32] >> (b % 32) & 1U) != 0;
  }

  /// False, and nothing changes, if that would close a cycle.
  bool require(std::size_t first, std::size_t second) {
    if (first == second || before(second, first)) return false;
    if (before(first, second)) return true;
    for (std::size_t earlier = 0; earlier < count_; ++earlier) {
      if (earlier != first && !before(earlier, first)) continue;
      for (std::size_t word = 0; word < stride_; ++word) {
        rows_[earlier * stride_ + word] |= rows_[second * stride_ + word];
      }
      rows_[earlier * stride_ + second / 32] |= std::uint32_t{1} << (second % 32);
    }
    return true;
  }

 private:
  std::size_t count_;
  std::size_t stride_;
  std::span<std::uint32_t> rows_;
};

std::size_t index_of(Systems systems, std::string_view name) {
  std::size_t index = 0;
  while (index < systems.size() && systems[index]->name != name) ++index;
  return index;
}

Status describe_cycle(Systems systems, const Precedence& known, std::size_t first,
                      std::size_t second) {
  Status status(Error::dependency_cycle, "these systems wait for each other:");
  for (std::size_t i = 0; i < systems.size(); ++i) {
    if (i == first || i == second || (known.before(second, i) && known.before(i, first))) {
      status.append(" '", systems[i]->name, "'");
    }
  }
  status.append("; remove one after() or before()");
  return status;
}

Status add_dependencies(Systems systems, Precedence& precedence) {
  for (std::size_t own = 0; own < systems.size(); ++own) {
    const SystemNode& system = *systems[own];
    if (index_of(systems, system.name) != own) {
      return Status(Error::duplicate_name, "two systems are named '", system.name, "'; rename one");
    }
    for (const auto* link = system.dependencies; link != nullptr; link = link->next) {
      const std::size_t other = index_of(systems, link->name);
      if (other == systems.size()) {
        return Status(Error::unknown_name, "'", system.name, "' is to run ",
                      link->runs_first ? "after '" : "before '", link->name,
                      "', but no system has that name");
      }
      const std::size_t first = link->runs_first ? other : own;
      const std::size_t second = link->runs_first ? own : other;
      if (systems[first]->stage > systems[second]->stage) {
        return Status(Error::dependency_cycle, "'", systems[second]->name, "' cannot run after '",
                      systems[first]->name, "', which is in a later stage");
      }
      if (!precedence.require(first, second)) {
        return describe_cycle(systems, precedence, first, second);
      }
    }
  }
  return {};
}

/// Conflicting systems keep the order of their adding, wherever the dependencies leave it open.
void add_conflicts(Systems systems, Precedence& precedence) {
  for (std::size_t later = 0; later < systems.size(); ++later) {
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const SystemNode& a = *systems[earlier];
      const SystemNode& b = *systems[later];
      if (a.stage == b.stage && (restructures(a) || restructures(b) || share_data(a, b))) {
        precedence.require(earlier, later);
      }
    }
  }
}

bool depends_by_name(const SystemNode& later, const SystemNode& earlier) {
  const auto names = [](const SystemNode& system, const SystemNode& other, bool runs_first) {
    for (const auto* link = system.dependencies; link != nullptr; link = link->next) {
      if (link->name == other.name && link->runs_first == runs_first) return true;
    }
    return false;
  };
  return names(later, earlier, true) || names(earlier, later, false);
}

/// A system with `Commands` may run beside earlier ones, since its changes wait until all return.
void assign_batches(Systems order) {
  for (std::size_t i = 0; i < order.size(); ++i) {
    SystemNode& system = *order[i];
    if (!KOHAKU_DETAIL_DESKTOP) {
      // A board runs one system at a time.
      system.batch = static_cast<std::uint16_t>(i);
      continue;
    }
    for (const SystemNode* earlier : order.first(i)) {
      if (earlier->stage != system.stage) continue;
      const bool waits = restructures(*earlier) || share_data(*earlier, system) ||
                         depends_by_name(system, *earlier) ||
                         std::ranges::any_of(system.routine.access, is_whole_world);
      if (waits || restructures(system)) {
        system.batch = std::max(system.batch, static_cast<std::uint16_t>(earlier->batch + waits));
      }
    }
  }
}

void sort(std::span<SystemNode*> unplaced, const Precedence& precedence,
          std::span<SystemNode*> order) {
  const auto ready = [&](std::size_t candidate) {
    for (std::size_t other = 0; other < unplaced.size(); ++other) {
      if (unplaced[other] == nullptr) continue;
      if (unplaced[other]->stage < unplaced[candidate]->stage) return false;
      if (precedence.before(other, candidate)) return false;
    }
    return true;
  };
  for (SystemNode*& place : order) {
    std::size_t next = 0;
    while (unplaced[next] == nullptr || !ready(next)) ++next;
    place = std::exchange(unplaced[next], nullptr);
  }
}

}  // namespace

Status Schedule::resolve(detail::Context context) {
  const auto order = arena_.reserve<SystemNode*>(count_);
  const std::size_t mark = arena_.used();
  const auto added = arena_.reserve<SystemNode*>(count_);
  Precedence precedence(arena_, count_);
  if (order.size() != count_ || added.size() != count_ || !precedence.allocated()) {
    return Status(Error::out_of_memory, "no memory to order the systems; give the engine more");
  }
  SystemNode* next = first_;
  for (SystemNode*& system : added) system = std::exchange(next, next->next);

  if (Status status = add_dependencies(added, precedence); !status) return status;
  add_conflicts(added, precedence);
  sort(added, precedence, order);
  assign_batches(order);
  arena_.rewind(mark);

  order_ = order;
  stage_starts_ = {};
  for (const SystemNode* system : order_) {
    system->routine.prepare(context);
    for (auto stage = static_cast<std::size_t>(system->stage); stage < stage_count; ++stage) {
      ++stage_starts_[stage + 1];
    }
  }
  return context.world->status();
}

}  // namespace kohaku
