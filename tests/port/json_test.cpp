// What the trace writes is JSON that reads back as the values were.
#include <kohaku/port/tracer.hpp>
#include <kohaku/testing.hpp>
#include <nlohmann/json.hpp>

#include "support/devices.hpp"
#include "support/property.hpp"

namespace kohaku::test {
namespace {

struct Sample {
  Text<16> words;
  Fixed fixed;
  Wide wide;
  Angle angle;
  Duration time;
  std::int64_t lowest = INT64_MIN;
  std::uint64_t highest = UINT64_MAX;
  std::optional<List<Vec2, 2>> path;
};
KOHAKU_REFLECT(Sample, words, fixed, wide, angle, time, lowest, highest, path);

nlohmann::json traced(const Sample& sample) {
  Tape tape;
  Tracer tracer(tape);
  std::vector<std::byte> memory(64 * 1024);
  Engine engine(memory, {});
  engine.add(tracer);
  EXPECT_TRUE(engine.start({.name = "sample"}));
  engine.world().insert_resource(sample);
  EXPECT_TRUE(engine.step());
  return nlohmann::json::parse(tape.bytes)["resources"]["Sample"];
}

TEST(Tracer, TextStaysTextAndBadBytesAreReplaced) {
  EXPECT_EQ(traced({.words = "\"\\\n\x01锦 \xFF\xE9}"})["words"], "\"\\\n\x01锦 \uFFFD\uFFFD}");
}

TEST(Tracer, WritesTheEndsOfIntegersAndNestedSequences) {
  const nlohmann::json json = traced({.path = List<Vec2, 2>{{{1, -0.5}, {0, 2}}}});
  EXPECT_EQ(json["lowest"], INT64_MIN);
  EXPECT_EQ(json["highest"], UINT64_MAX);
  EXPECT_EQ(json["path"].dump(), "[[1,-0.5],[0,2]]");
  EXPECT_TRUE(traced({})["path"].is_null());
}

RC_GTEST_PROP(Tracer, DecimalsReadAsTheNearestDouble, (std::int32_t raw, std::int32_t more)) {
  const std::int64_t large = std::int64_t{raw} * 1000 + more;
  const nlohmann::json json = traced({.fixed = Fixed::from_raw(raw),
                                      .wide = Wide::from_raw(large),
                                      .angle = Angle::from_turns(Fixed::from_raw(raw & 0xFFFF)),
                                      .time = 1_ms + Duration::from_ticks(std::abs(large))});
  RC_ASSERT(json["fixed"].get<double>() == raw / 65536.0);
  RC_ASSERT(json["wide"].get<double>() == large / 4294967296.0);
  RC_ASSERT(json["angle"].get<double>() == (raw & 0xFFFF) * 360 / 65536.0);
  RC_ASSERT(json["time"].get<double>() == (705'600 + std::abs(large)) / 705'600'000.0);
}

}  // namespace
}  // namespace kohaku::test
