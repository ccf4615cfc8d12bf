// This file is yours: `kohaku export` writes it only if it is missing.
#include <kohaku/esp/open_board.hpp>

extern "C" void app_main() {
  kohaku::board::Runner& runner = kohaku::esp::open_board(kohaku::this_game());
  runner.start();
  for (;;) {
    // To give the game an event of its own, such as a sensor's reading, call runner.post(event).
    runner.frame();
  }
}
