// A game that uses the C and C++ libraries as a desktop program would. `end` chooses a way to fail.
#undef NDEBUG
#include <algorithm>
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <kohaku/app/app.hpp>
#include <kohaku/app/game.hpp>
#include <string>
#include <vector>

using namespace kohaku;

namespace {

struct Options {
  int end = 0;
};
KOHAKU_REFLECT(Options, end);

void talk() {
  std::printf("%d%% of %s\n", 50,
              (std::string("a string that is too long ") + "to be local").c_str());
  std::puts("puts é");
  std::cout << "cout " << 1.5 << '\n';
  std::fprintf(stderr, "to %s", "stderr");
  std::fputs(", in parts\n", stderr);
}

/// The heap must grow round the engine's memory, and not into it.
void fill_heap(const Time& time) {
  if (time.step > 3) return;
  const std::vector<unsigned char> block(static_cast<std::size_t>(time.step) << 22U, 0xFF);
  std::printf("filled %td\n", std::ranges::count(block, 0xFF));
}

void end(const Options& options, const Time& time) {
  if (time.step < 5) return;
  if (options.end == 1) std::abort();
  assert(options.end != 2);
  if (options.end == 3) std::printf("%d", std::vector<int>(1).at(1));
  if (options.end == 4) std::exit(7);  // NOLINT(concurrency-mt-unsafe): a page has one thread
}

void build(App& app) {
  app.settings(Options{}, {{"end", "How the game fails"}});
  app.on_start("talk", talk);
  app.on_step("fill_heap", fill_heap);
  app.on_step("end", end);
}

}  // namespace

Game kohaku::this_game() { return {.name = "hosted", .build = build}; }
