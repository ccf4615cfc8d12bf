#include <iostream>
#include <kohaku/testing.hpp>

#include "support/support.hpp"
#include "yardstick.hpp"

namespace kohaku {
namespace {

constexpr PanelProfile panel = panels::mosaico;

double milliseconds(BusUse use) {
  return panel.bus_time(use.windows, use.pixels).ticks() / double(Duration::ticks_per_millisecond);
}

TEST(Yardstick, MergesNearChangesAndKeepsFarOnesApart) {
  const host::Picture before(panel.size);
  host::Picture after = before;
  after.at(1, 1) = after.at(9, 5) = after.at(400, 400) = Color::hex(0x123456);
  const BusUse use = test::yardstick(before, after, panel);
  EXPECT_EQ(use.windows, 2);
  EXPECT_EQ(use.pixels, 12 * 8 + 4 * 4);
}

/// With the limits of a board, whose small bands cost further windows.
TEST(PlainPond, TakesLittleMoreOfTheBusThanTheYardstick) {
  constexpr int samples = 100;
  for (const bool fed : {false, true}) {
    double ours = 0;
    double best = 0;
    TestGame game(
        this_game(),
        {.settings = {{"look", "plain"}}, .panel = panel, .limits = this_game().board_limits});
    Random random;
    for (int sample = 0; sample < samples; ++sample) {
      if (fed && sample % 8 == 0) game.tap(random.inside({{60, 60}, {324, 324}}));
      game.run(1_s / 60 * 14);
      const host::Picture before = game.panel().picture();
      game.frame(1_s / 60);
      ours += milliseconds(game.engine().renderer().bus_use()) / samples;
      best += milliseconds(test::yardstick(before, game.panel().picture(), panel)) / samples;
    }
    std::cout << (fed ? "A tap every 2 s: " : "Cruising: ") << ours << " ms a frame, yardstick "
              << best << " ms, ratio " << ours / best << '\n';
    EXPECT_LE(ours / best, 1.15);
  }
}

}  // namespace
}  // namespace kohaku
