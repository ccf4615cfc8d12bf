// A case is one piece of work, and a side is one library's way of doing it. Each file lists its
// own:
//
//   const Listed listed([] { add_side("ecs/get/10000", "entt.view", ...); });
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace kohaku::bench {

class Side {
 public:
  virtual ~Side() = default;

  /// Before each `work`, and not timed.
  virtual void prepare() {}
  virtual void work() = 0;
  /// What the first `work` has left, to compare with the other sides; empty if it is only a limit.
  [[nodiscard]] virtual std::vector<int> result() = 0;
};

/// We should be `ratio` times as fast as the fastest of `peers`. A ratio of 0 only reports.
struct Goal {
  std::vector<std::string> peers;
  double ratio = 0;
};

/// Libraries round colours differently, and disagree on the pixels of a slanted edge.
struct Tolerance {
  int difference = 0;
  double share_beyond = 0;
};

struct Case {
  double units = 1;  ///< Entities, pixels or frames in one `work`.
  std::string unit;
  std::vector<Goal> goals;
  Tolerance tolerance{};
  bool wall_clock = false;  ///< For threads. Otherwise only the processor time of the work counts.
  /// Ours is "kohaku". A library's forms are as "entt.view" and "entt.group", and its fastest
  /// counts.
  std::map<std::string, std::function<std::unique_ptr<Side>()>> sides{};
};

inline std::map<std::string, Case>& cases() {
  static std::map<std::string, Case> all;
  return all;
}

inline void describe(const std::string& name, Case description) {
  description.sides = std::move(cases()[name].sides);
  cases()[name] = std::move(description);
}

template <class TheSide, class... Arguments>
void add_side(const std::string& name, const std::string& side, Arguments... arguments) {
  cases()[name].sides[side] = [=] { return std::make_unique<TheSide>(arguments...); };
}

struct Listed {
  explicit Listed(void (*list)()) noexcept { list(); }
};

/// Nanoseconds a unit, by case and then by library.
using Timings = std::map<std::string, std::map<std::string, double>>;

void print_table(const Timings& timings);
[[nodiscard]] std::string to_json(const Timings& timings);

}  // namespace kohaku::bench
