#include <algorithm>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>

#include "case.hpp"

namespace kohaku::bench {
namespace {

/// Plain digits at any size, with at least three that count.
std::string figure(double value) {
  std::ostringstream text;
  const int decimals = value < 100 ? 2 : 0;
  text << std::fixed << std::setprecision(value < 1 ? 3 : decimals) << value;
  return text.str();
}

std::string row(const std::string& name, const std::string& unit, const std::string& ours,
                const std::string& peer, const std::string& theirs, const std::string& ratio,
                const std::string& goal) {
  std::ostringstream text;
  text << std::left << std::setw(30) << name << std::setw(7) << unit << std::right << std::setw(9)
       << ours << "  " << std::left << std::setw(14) << peer << std::right << std::setw(9) << theirs
       << std::setw(8) << ratio << "  " << goal << '\n';
  return text.str();
}

}  // namespace

void print_table(const Timings& timings) {
  std::cout << row("case", "ns per", "kohaku", "peer", "peer's", "ratio", "goal");
  for (const auto& [name, times] : timings) {
    const Case& the_case = cases().at(name);
    const double ours = times.at("kohaku");
    for (const Goal& goal : the_case.goals) {
      auto fastest = times.end();
      for (const std::string& peer : goal.peers) {
        const auto found = times.find(peer);
        if (found != times.end() && (fastest == times.end() || found->second < fastest->second))
          fastest = found;
      }
      if (fastest == times.end()) {
        std::cout << row(name, the_case.unit, figure(ours), goal.peers.front(), "-", "-",
                         "not installed");
        continue;
      }
      const double ratio = fastest->second / ours;
      const std::string verdict = figure(goal.ratio) + (ratio >= goal.ratio ? " met" : " MISSED");
      std::cout << row(name, the_case.unit, figure(ours), fastest->first, figure(fastest->second),
                       figure(ratio), goal.ratio == 0 ? "" : verdict);
    }
  }
}

std::string to_json(const Timings& timings) { return nlohmann::json(timings).dump(1) + '\n'; }

}  // namespace kohaku::bench
