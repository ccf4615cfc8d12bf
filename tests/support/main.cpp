#include <gmock/gmock.h>

#include <cstdlib>

#include "run/panel_use.hpp"

int main(int count, char** arguments) {
  // Property tests are seeded. Set RC_PARAMS to try other cases, or more of them.
  setenv("RC_PARAMS", "seed=2024", 0);
  kohaku::host::print_panics();
  testing::InitGoogleMock(&count, arguments);
  return RUN_ALL_TESTS();
}
