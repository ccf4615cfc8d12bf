#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <kohaku/scene/animation.hpp>
#include <kohaku/testing.hpp>

#include "bake/images.hpp"
#include "bake/sheets.hpp"
#include "support/support.hpp"

namespace kohaku {
namespace {

constexpr auto atlas = Handle<Sheet>::named("atlas");
constexpr std::uint16_t letters = 0;
constexpr std::uint16_t tile = 1;
constexpr std::uint16_t hinged = 2;

Color color_of(char letter) {
  return letter == '.' ? Color::black() : Color{static_cast<std::uint8_t>(letter), 200, 100};
}

/// Every frame has `#` round it, which must never show.
std::string bake_atlas() {
  const std::array rows{"##########", "#abcd#tt##", "#efgh#tt##", "##########"};
  host::Picture picture({10, 4});
  for (int i = 0; Color & pixel : picture.pixels()) {
    pixel = color_of(rows[i / 10][i % 10]);
    ++i;
  }
  bake::SheetDraft draft;
  for (const Rect& source : {Rect{1, 1, 4, 2}, Rect{6, 1, 2, 2}, Rect{1, 1, 4, 2}}) {
    draft.frames.push_back(bake::trimmed_frame(source, {}, source.size()));
  }
  draft.frames[hinged].pivot = {};
  draft.animations = {{"sway", 0, 2, PlayDirection::ping_pong}, {"twice", 1, 2, {}, 2}};
  bake::PackWriter pack;
  pack.add(bake::sheet_asset("atlas", draft, bake::encode_image(picture), "atlas"));
  pack.add_image("dot", host::Picture({2, 2}, color_of('o')));
  return pack.bytes();
}

class Stagehand : public TestGame {
 public:
  Stagehand() : TestGame(Game{.name = "sprites", .build = build, .pack = pack()}) {}

  Entity show(const Sprite& sprite, Transform at = {{4, 4}}) { return world().spawn(sprite, at); }

  /// The view in letters, a word for each row; an empty row is a dash.
  std::string drawn() {
    const host::Picture shown = picture();
    std::string text;
    for (int y = 0; y < shown.height(); ++y) {
      std::string row;
      for (int x = 0; x < shown.width(); ++x) {
        row += shown.at(x, y) == Color::black() ? '.' : static_cast<char>(shown.at(x, y).r);
      }
      text += (row == "........" ? "-" : row) + ' ';
    }
    return text;
  }

 private:
  static void build(App& app) {
    app.display({.view = {8, 8}});
    app.add(animations);
  }
  static Bytes pack() {
    static const std::string bytes = bake_atlas();
    return std::as_bytes(std::span(bytes));
  }
};

std::string drawn(const Sprite& sprite, const Transform& at = {{4, 4}},
                  const Camera& camera = {{4, 4}}) {
  Stagehand game;
  game.world().insert_resource(camera);
  game.show(sprite, at);
  return game.drawn();
}

TEST(Sprite, IsCentredOnItsPositionAndUprightWhicheverWayYPoints) {
  EXPECT_EQ(drawn({atlas}, {{4, 1}}), "..abcd.. ..efgh.. - - - - - - ");
  EXPECT_EQ(drawn({atlas}, {{4, 1}}, {.center = {4, 4}, .y_axis = YAxis::up}),
            "- - - - - - ..abcd.. ..efgh.. ");
}

TEST(Sprite, ShowsAPlainImageAmongSheets) {
  Stagehand game;
  game.show({atlas, tile}, {{1, 1}});
  game.show({.image = Handle<Image>::named("dot")}, {{4, 1}});
  game.show({atlas, tile}, {{7, 1}});
  EXPECT_EQ(game.drawn(), "tt.oo.tt tt.oo.tt - - - - - - ");
}

TEST(Sprite, FlipsMirrorItAboutItsPivot) {
  EXPECT_EQ(drawn({atlas, hinged}), "- - - - ....abcd ....efgh - - ");
  EXPECT_EQ(drawn({.sheet = atlas, .frame = hinged, .flip_x = true}),
            "- - - - dcba.... hgfe.... - - ");
  EXPECT_EQ(drawn({.sheet = atlas, .frame = hinged, .flip_y = true}),
            "- - ....efgh ....abcd - - - - ");
}

TEST(Sprite, AtItsOwnSizeItRoundsAsAnyOtherDoes) {
  Random random = Random::seeded(1);
  Stagehand game;
  const Entity entity = game.show({atlas});
  for (int round = 0; round < 400; ++round) {
    // Near the places at which the rounding tips over.
    const auto place = [&] {
      return Fixed::ratio(random.between(96, 160), 32) + Fixed::from_raw(random.between(-1, 1));
    };
    const Vec2 far{random.between(-30000, 30000), random.between(-30000, 30000)};
    game.world().insert_resource(Camera{.center = far + Vec2{place(), place()},
                                        .y_axis = random.chance(0.5) ? YAxis::up : YAxis::down});
    game.world().get<Transform>(entity)->position = far + Vec2{place(), place()};
    Sprite& sprite = *game.world().get<Sprite>(entity);
    sprite = {.sheet = atlas,
              .frame = round % 2 == 0 ? letters : hinged,
              .flip_x = random.chance(0.5),
              .flip_y = random.chance(0.5)};
    const std::string plain = game.drawn();
    sprite.tint.b = 254;  // The letters are in the red.
    ASSERT_EQ(game.drawn(), plain) << round;
  }
}

TEST(Sprite, QuarterTurnsAtScale2HaveNoPixelOfOffset) {
  const auto turned = [](Angle angle, YAxis y_axis = YAxis::down) {
    return drawn({atlas}, {{4, 4}, angle, {2, 2}}, {.center = {4, 4}, .y_axis = y_axis});
  };
  EXPECT_EQ(turned(0_deg), "- - aabbccdd aabbccdd eeffgghh eeffgghh - - ");
  EXPECT_EQ(turned(90_deg),
            "..eeaa.. ..eeaa.. ..ffbb.. ..ffbb.. ..ggcc.. ..ggcc.. ..hhdd.. ..hhdd.. ");
  EXPECT_EQ(turned(180_deg), "- - hhggffee hhggffee ddccbbaa ddccbbaa - - ");
  EXPECT_EQ(turned(270_deg),
            "..ddhh.. ..ddhh.. ..ccgg.. ..ccgg.. ..bbff.. ..bbff.. ..aaee.. ..aaee.. ");
  EXPECT_EQ(turned(90_deg, YAxis::up), turned(270_deg));
}

TEST(Sprite, AnAngleJustOffAQuarterTurnLooksTheSame) {
  for (int variant = 0; variant < 32; ++variant) {
    const Sprite sprite{.sheet = atlas,
                        .frame = hinged,
                        .flip_x = (variant & 1) != 0,
                        .flip_y = (variant & 2) != 0};
    const Camera camera{
        .center = {4, 4}, .zoom = 2, .y_axis = static_cast<YAxis>(variant >> 2 & 1)};
    const Angle angle = Angle::from_degrees(90 * (variant >> 3));
    EXPECT_EQ(drawn(sprite, {{4, 4}, angle + Angle::from_raw(1), {0.5, 1}}, camera),
              drawn(sprite, {{4, 4}, angle, {0.5, 1}}, camera))
        << variant;
  }
}

RC_GTEST_PROP(Sprite, TilesLeaveNoSeamAndShowNoNeighbourUnderAnyCamera, ()) {
  Random random = Random::seeded(*rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
  Stagehand game;
  for (int i = 0; i < 12 * 12; ++i) {
    game.show({atlas, tile}, {{i % 12 * 2, i / 12 * 2}, Angle::from_degrees(90 * random.below(4))});
  }
  for (int round = 0; round < 10; ++round) {
    game.world().insert_resource(Camera{.center = random.inside({{9, 9}, {13, 13}}),
                                        .zoom = random.between(0.5_fx, 3_fx),
                                        .y_axis = static_cast<YAxis>(round % 2)});
    game.step();
    RC_ASSERT(game.drawn().find_first_not_of("t ") == std::string::npos);
  }
}

TEST(Sprite, AHigherLayerLiesOnTopAndThenALaterEntity) {
  Stagehand game;
  const Entity first = game.show({atlas, tile});
  game.show({atlas, letters});
  EXPECT_EQ(game.drawn(), "- - - ..abcd.. ..efgh.. - - - ");
  game.world().get<Sprite>(first)->layer = 1;
  EXPECT_EQ(game.drawn(), "- - - ..attd.. ..etth.. - - - ");
}

TEST(Sprite, TintMultipliesAndItsAlphaIsTheOpacity) {
  Stagehand game;
  game.show({.sheet = atlas, .frame = tile, .tint = {0, 255, 255, 128}});
  const Color shown = game.picture().at(4, 4);
  EXPECT_EQ(shown.r, 0);
  EXPECT_NEAR(shown.g, 100, 1);
}

TEST(Sprite, OneWithNoSheetOrFarAwayDrawsNothing) {
  EXPECT_EQ(drawn({}), "- - - - - - - - ");
  for (const Angle angle : {0_deg, 10_deg}) {
    EXPECT_EQ(drawn({atlas}, {{30000, -30000}, angle}, {.zoom = 50}), "- - - - - - - - ");
  }
}

TEST(Sprite, KeepsItsShapeUnderAZoomThatTakesItsCornersFarOutOfTheView) {
  // The camera looks at the corner between a, b, e and f, which is not the sprite's middle.
  for (const Fixed zoom : {9000_fx, 32000_fx}) {
    for (const Fixed scale : {1_fx, 20000_fx}) {
      EXPECT_EQ(drawn({atlas}, {{}, {}, {scale, scale}}, {.center = {-scale, 0}, .zoom = zoom}),
                "aaaabbbb aaaabbbb aaaabbbb aaaabbbb eeeeffff eeeeffff eeeeffff eeeeffff ");
    }
  }
}

TEST(Sprite, ATurnedOneShowsWhenItsPivotIsFarOutOfTheView) {
  const Transform at{{}, 45_deg, {2, 2}};
  const Vec2 corner = direction(45_deg) * 2 + direction(135_deg) * 2;
  EXPECT_EQ(drawn({atlas, hinged}, at, {.center = corner + Vec2{0, 0.01}, .zoom = 9000}),
            "ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ");
  EXPECT_EQ(drawn({atlas, hinged}, at, {.center = corner - Vec2{0, 0.01}, .zoom = 9000}),
            "aaaaaaaa aaaaaaaa aaaaaaaa aaaaaaaa aaaaaaaa aaaaaaaa aaaaaaaa aaaaaaaa ");
}

/// The frame in the middle of each 100 ms, with a `!` after the end.
std::string played(const Animation& animation) {
  Stagehand game;
  const Entity entity = game.world().spawn(Sprite{atlas}, animation);
  std::string frames;
  for (int step = 0; step < 36; ++step) {
    game.step();
    if (step % 6 == 3) frames += std::to_string(game.world().get<Sprite>(entity)->frame);
    for (const AnimationEnded& ended : game.world().events<AnimationEnded>()) {
      if (ended.entity == entity) frames += '!';
    }
  }
  return frames;
}

TEST(Animation, PlaysANamedOneOfTheSheet) {
  EXPECT_EQ(played({.name = "sway"}), "012101");
  EXPECT_EQ(played({.name = "twice"}), "1212!22");
}

TEST(Animation, PlaysARangeEitherWayAtItsSpeed) {
  EXPECT_EQ(played({.first = 0, .last = 2}), "012012");
  EXPECT_EQ(played({.first = 2, .last = 0, .speed = 0.5}), "221100");
  EXPECT_EQ(played({.first = 1, .last = 99}), "121212");
}

TEST(Animation, OnceEndsAnEndlessOne) {
  EXPECT_EQ(played({.last = 2, .once = true}), "012!222");
  EXPECT_EQ(played({.name = "sway", .once = true}), "01210!0");
}

TEST(Animation, PlayRestartsOnlyForAnotherName) {
  Animation animation{.name = "sway", .ended = true, .elapsed = 1_s};
  animation.play("sway");
  EXPECT_EQ(animation.elapsed, 1_s);
  animation.play("twice");
  EXPECT_EQ(played(animation), "1212!22");
}

TEST(Animation, AnUnknownNameIsAnErrorThatListsTheKnownOnes) {
  EXPECT_THAT(test::failure_of([] { played({.name = "swya"}); }),
              testing::HasSubstr("no animation 'swya'; it has 'sway' 'twice'"));
}

}  // namespace
}  // namespace kohaku
