#include <kohaku/base/detail/running.hpp>
#include <kohaku/reflect/reflect.hpp>
#include <kohaku/reflect/value.hpp>

#include "support/support.hpp"

namespace kohaku {
namespace {

std::string shown(const auto&... pieces) {
  Text<80> text;
  EXPECT_TRUE(text.append(pieces...));
  return std::string(text.view());
}

TEST(Text, ShowsEachKindOfValueAsItIsWritten) {
  EXPECT_EQ(shown(UINT64_MAX, ' ', INT64_MIN), "18446744073709551615 -9223372036854775808");
  EXPECT_EQ(shown('A', u8'b', std::uint8_t{65}, true, false), "Ab6510");
  EXPECT_EQ(shown(3_fx, ' ', -0.1_fx, ' ', 0.05_fx, ' ', 0_fx), "3 -0.1 0.05 0");
  EXPECT_EQ(shown(Vec2{Fixed::lowest(), Fixed::largest()}), "(-32768, 32767.99998)");
  EXPECT_EQ(shown(1_deg, ' ', 22.5_deg, ' ', 270_deg), "1 22.5 -90");
  EXPECT_EQ(shown(1500_ms, ' ', 1_s / 60), "1.5 0.016666667");
  EXPECT_EQ(shown(square(300.5), ' ', Wide::largest()), "90300.25 2147483647.9999999998");
  EXPECT_EQ(shown(Random().between(0.5, 0.5)), "0.5");
  EXPECT_EQ(Status(Error::bad_setting, "speed ", 1.5_fx).message(), "speed 1.5");
}

TEST(Text, EveryFractionReadsBackAsItself) {
  for (int raw = -65536; raw <= 0; ++raw) {
    Fixed read;
    ASSERT_TRUE(parse_value(type_of<Fixed>(), &read, shown(Fixed::from_raw(raw))));
    ASSERT_EQ(read.raw(), raw);
  }
}

TEST(Text, OldRulesShowEveryIntegerAsASignedNumber) {
  const detail::RunningScope scope({.engine_rules = 1});
  EXPECT_EQ(shown(UINT64_MAX, " ", 'A', " ", true), "-1 65 1");
}

}  // namespace
}  // namespace kohaku
