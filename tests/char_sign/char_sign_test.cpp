#include "support/support.hpp"

bool signed_with_nothing();
bool signed_with_kohaku_core();
bool signed_with_GAME_NAME_game();
bool signed_with_esp_component();

namespace kohaku::test {
namespace {

TEST(Char, IsSignedInWhateverLinksTheEngine) {
  ASSERT_FALSE(signed_with_nothing());
  EXPECT_TRUE(signed_with_kohaku_core());
  EXPECT_TRUE(signed_with_GAME_NAME_game());
  EXPECT_TRUE(signed_with_esp_component());
}

}  // namespace
}  // namespace kohaku::test
