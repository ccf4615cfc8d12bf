// A game that wants what a page cannot have.
#include <chrono>
#include <cstdio>
#include <ctime>
#include <kohaku/app/game.hpp>
#include <random>

namespace {

void build(kohaku::App&) {
  if (std::FILE* file = std::fopen("scores.txt", "w")) {
    std::fprintf(file, "%lld %lld %u", static_cast<long long>(std::time(nullptr)),
                 std::chrono::steady_clock::now().time_since_epoch().count(),
                 std::random_device()());
    std::fclose(file);
  }
}

}  // namespace

kohaku::Game kohaku::this_game() { return {.name = "unfit", .build = build}; }
