// Checks that the sides of each case agree, then times them in turn.
//
//   kohaku_bench [FILTER] [--json FILE] [--repetitions N] [--check]
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <iostream>
#include <kohaku/host/failure.hpp>

#include "case.hpp"
#include "common/files.hpp"
#include "common/flags.hpp"

namespace kohaku::bench {
namespace {

void require_agreement(const std::string& name, const Case& the_case) {
  const auto result_of = [&](const std::string& side_name) {
    const std::unique_ptr<Side> side = the_case.sides.at(side_name)();
    side->prepare();
    side->work();
    return side->result();
  };
  const std::vector<int> ours = result_of("kohaku");
  if (std::ranges::all_of(ours, [&](int value) { return value == ours.front(); })) {
    throw host::Failure(name + " has no result worth comparing");
  }
  for (const auto& [side, make] : the_case.sides) {
    if (side == "kohaku") continue;
    const std::vector<int> theirs = result_of(side);
    if (theirs.empty()) continue;
    std::size_t beyond = theirs.size() == ours.size() ? 0 : ours.size();
    for (std::size_t i = 0; i < ours.size() && theirs.size() == ours.size(); ++i) {
      if (std::abs(std::int64_t{ours[i]} - theirs[i]) > the_case.tolerance.difference) ++beyond;
    }
    if (static_cast<double>(beyond) >
        the_case.tolerance.share_beyond * static_cast<double>(ours.size())) {
      throw host::Failure(name + ": " + side + " disagrees in " + std::to_string(beyond) + " of " +
                          std::to_string(ours.size()) + " values");
    }
  }
}

double seconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

/// Keeps each library's best repetition: whatever else the machine does can only add time.
class Minima final : public benchmark::BenchmarkReporter {
 public:
  explicit Minima(Timings& timings) : timings_(timings) {}

  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const std::string& full = run.run_name.function_name;
      const std::string name = full.substr(0, full.find(' '));
      const std::string side = full.substr(name.size() + 1);
      const double each = run.GetAdjustedRealTime() / cases().at(name).units;
      double& best = timings_[name].try_emplace(side.substr(0, side.find('.')), each).first->second;
      best = std::min(best, each);
    }
  }

 private:
  Timings& timings_;
};

/// One case at a time, so that its sides take turns and no other case's memory is in the way.
void time_case(const std::string& name, const Case& the_case, int repetitions, Timings& timings) {
  constexpr double seconds_a_repetition = 0.004;
  const clockid_t clock = the_case.wall_clock ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
  // On a shared machine, two cores are seldom undisturbed at the same time.
  if (the_case.wall_clock) repetitions *= 8;
  for (const auto& [side_name, make] : the_case.sides) {
    const auto repeat = [clock, side = std::shared_ptr(make())](benchmark::State& state) {
      // Once untimed, to fill the caches that the other sides have emptied.
      side->prepare();
      side->work();
      while (state.KeepRunning()) {
        side->prepare();
        const double start = seconds_on(clock);
        side->work();
        benchmark::ClobberMemory();
        state.SetIterationTime(seconds_on(clock) - start);
      }
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps it
    benchmark::RegisterBenchmark((name + ' ' + side_name).c_str(), repeat)
        ->UseManualTime()
        ->MinTime(seconds_a_repetition)
        ->Repetitions(repetitions);
  }
  Minima minima(timings);
  benchmark::RunSpecifiedBenchmarks(&minima);
  benchmark::ClearRegisteredBenchmarks();
}

void interleave_repetitions() {
  std::string program = "kohaku_bench";
  std::string flag = "--benchmark_enable_random_interleaving=true";
  std::array arguments{program.data(), flag.data()};
  int count = arguments.size();
  benchmark::Initialize(&count, arguments.data());
}

void run(int count, const char* const* arguments) {
  std::string filter;
  std::string json;
  int repetitions = 50;
  bool check_only = false;
  host::Flags flags("kohaku_bench", "Times Kohaku beside its peers.");
  flags.text("filter", "TEXT", filter, "Only the cases whose names hold this text");
  flags.text("--json", "FILE", json, "Write the nanoseconds of each side");
  flags.integer("--repetitions", repetitions, 1, 1000, "Of each side; the fastest counts");
  flags.toggle("--check", check_only, "Only check that the sides agree");
  if (!flags.parse(count, arguments)) return;

  interleave_repetitions();
  Timings timings;
  int chosen = 0;
  for (const auto& [name, the_case] : cases()) {
    if (name.find(filter) == std::string::npos) continue;
    ++chosen;
    std::cerr << name << '\n';
    require_agreement(name, the_case);
    if (!check_only) time_case(name, the_case, repetitions, timings);
  }
  if (chosen == 0) {
    throw host::UsageFailure("no case's name holds '" + filter + "'; try ecs, draw or frame");
  }
  if (!check_only) print_table(timings);
  if (!json.empty()) host::write_file(json, to_json(timings));
  std::cout << "The sides agree in all " << chosen << " cases.\n";
}

}  // namespace
}  // namespace kohaku::bench

int main(int count, char** arguments) {
  return kohaku::host::run_program("kohaku_bench", [&] { kohaku::bench::run(count, arguments); });
}
