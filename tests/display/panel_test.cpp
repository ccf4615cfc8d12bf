#include "stage.hpp"
#include "support/property.hpp"

namespace kohaku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Panel, RedGoesOutHighByteFirstInAnAlignedWindow) {
  Stage stage(panels::mosaico);
  stage.frame([](Canvas&) {});
  std::vector<std::byte> sent;
  stage.panel.listen([&](const Rect&, Bytes pixels) { sent.assign(pixels.begin(), pixels.end()); });
  stage.frame([](Canvas& canvas) { canvas.fill(Box::at({5, 8}, {1, 1}), red); });
  EXPECT_THAT(stage.panel.windows(), ElementsAre(Rect{4, 8, 4, 2}));
  EXPECT_EQ(sent.at(2), std::byte{0xF8});
  EXPECT_EQ(sent.at(3), std::byte{0x00});
  EXPECT_EQ(stage.at(5, 8), red);
  EXPECT_EQ(stage.at(4, 8), Color::black());
}

TEST(Panel, AQuarterTurnPutsTheTopLeftCornerTopRight) {
  Stage stage({.view = {240, 320}}, panels::ili9341, {Rotation::quarter});
  stage.frame([](Canvas& canvas) { canvas.fill(Box::at({0, 0}, {1, 2}), red); });
  EXPECT_EQ(stage.at(319, 0), red);
  EXPECT_EQ(stage.at(318, 0), red);
  EXPECT_EQ(stage.at(319, 1), Color::black());
}

RC_GTEST_PROP(Panel, ATouchLandsOnWhatIsDrawnUnderIt, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const Mounting mounting{static_cast<Rotation>(random.below(4)), random.chance(0.5)};
  const Display display{.view = {96, 96}, .canvas = random.chance(0.5) ? Size{96, 96} : Size()};
  Stage stage(display, panels::ili9341, mounting);
  const Point corner{random.chance(0.5) ? 41 : 278, random.chance(0.5) ? 1 : 238};
  const Vec2 touched = stage.renderer.layout().to_view({corner.x, corner.y});
  stage.frame([&](Canvas& canvas) { canvas.fill(Box::around(touched, {3, 3}), red); });
  RC_ASSERT(stage.at(corner.x, corner.y) == red);
  RC_ASSERT(stage.at(160, 120) == Color::black());
  RC_ASSERT(distance(stage.renderer.layout().from_view(touched), {corner.x, corner.y}) < 0.05_fx);
}

TEST(Panel, AViewIsLetterboxedOrHeldToWholeMultiples) {
  EXPECT_EQ(Layout({.view = {384, 384}}, {320, 240}, {}).to_panel({0, 0, 240, 240}),
            (Rect{40, 0, 240, 240}));
  EXPECT_EQ(Layout({.view = {100, 100}, .fit = Fit::whole}, {320, 240}, {}).canvas(),
            (Size{200, 200}));
  EXPECT_EQ(Layout({.view = {100, 100}, .fit = Fit::extend}, {320, 240}, {}).projection().origin,
            (Point{40, 0}));
}

TEST(Panel, ABufferThatDoesNotFitIsANamedError) {
  EXPECT_THAT(failure_of([] { const Stage stage({}, panels::mosaico, {}, 900); }),
              HasSubstr("raise Limits::band_pixels"));
  Stage stage(panels::st7789);
  const auto too_much = [](Canvas& canvas) {
    for (int i = 0; i < 20'000; ++i) canvas.fill({{0, 0}, {1, 1}}, red);
  };
  EXPECT_THAT(failure_of([&] { stage.frame(too_much); }), HasSubstr("raise Limits::draw_bytes"));
}

TEST(Panel, AFramebufferThatDoesNotSuitItIsANamedError) {
  const PanelProfile profile{.size = {16, 8}};
  Stage stage(profile);
  const Surface good = stage.panel.share_memory();
  const auto attach = [&](const PanelProfile& panel, const Surface& framebuffer) {
    return stage.renderer.attach({.view = panel.size}, {&stage.panel, panel, {}, framebuffer});
  };
  EXPECT_TRUE(attach(profile, good));
  for (const Status& status : {attach(profile, good.clipped({0, 0, 16, 7})),
                               attach(profile, {good.pixels, 15, good.area, good.format}),
                               attach(profile, {good.pixels, 16, good.area, PixelFormat::xrgb8888}),
                               attach({.size = profile.size, .high_byte_first = true}, good)}) {
    EXPECT_EQ(status.error(), Error::bad_display);
    EXPECT_THAT(std::string(status.message()), HasSubstr("framebuffer"));
  }
}

TEST(SimulatedPanel, RefusesWhatARealOneWouldGarble) {
  std::array<std::byte, 16> pixels{};
  const auto fault_of = [&](const Rect& window, bool touched) {
    host::SimulatedPanel panel;
    panel.reset(panels::mosaico);
    panel.send(window, pixels);
    if (touched) pixels[3] ^= std::byte{1};
    panel.wait();
    return panel.fault();
  };
  EXPECT_EQ(fault_of({4, 2, 4, 2}, false), "");
  EXPECT_THAT(fault_of({2, 2, 4, 2}, false), HasSubstr("misaligned"));
  EXPECT_THAT(fault_of({480, 2, 4, 2}, false), HasSubstr("out of bounds"));
  EXPECT_THAT(fault_of({4, 2, 4, 2}, true), HasSubstr("touched"));
}

TEST(SimulatedPanel, ShowsItsMemoryScrolledBetweenTheMargins) {
  for (const auto& [axis, size] : {std::pair{ScrollAxis::x, Size{6, 1}}, {ScrollAxis::y, {1, 6}}}) {
    host::SimulatedPanel panel;
    panel.reset({.size = size, .scrolls = axis});
    const auto line = [along_x = axis == ScrollAxis::x](int first, int count) {
      return along_x ? Rect{first, 0, count, 1} : Rect{0, first, 1, count};
    };
    const auto shown = [&] { return std::string(static_cast<char*>(panel.surface().pixels), 12); };
    ASSERT_TRUE(panel.send(line(0, 6), bytes_of("aabbccddeeff")) && panel.wait());
    panel.begin_frame();
    ASSERT_TRUE(panel.scroll({.first = 1, .count = 4, .offset = 1}));
    EXPECT_EQ(shown(), "aaccddeebbff");
    ASSERT_TRUE(panel.send(line(1, 2), bytes_of("BBCC")) && panel.wait());
    EXPECT_EQ(shown(), "aaCCddeeBBff");
    EXPECT_THAT(panel.shown_windows(), ElementsAre(line(4, 1), line(1, 1)));
    ASSERT_TRUE(panel.scroll({}));
    EXPECT_EQ(shown(), "aaBBCCddeeff");
  }
}

TEST(SimulatedPanel, RefusesAScrollThatARealOneCouldNotDo) {
  const auto fault_of = [](const PanelProfile& profile, const Scroll& wanted, bool busy = false) {
    host::SimulatedPanel panel;
    panel.reset(profile);
    if (busy) panel.send({0, 0, 1, 1}, bytes_of("ab"));
    const bool taken = panel.scroll(wanted);
    EXPECT_EQ(taken, panel.fault().empty());
    return panel.fault();
  };
  EXPECT_EQ(fault_of(panels::ili9341_scroll, {20, 300, 299}), "");
  for (const Scroll& wanted : {Scroll{21, 300, 1}, {-1, 300, 1}, {0, 300, 300}, {0, 300, -1}}) {
    EXPECT_THAT(fault_of(panels::ili9341_scroll, wanted), HasSubstr("out of range"));
  }
  EXPECT_THAT(fault_of(panels::ili9341_scroll, {0, 320, 1}, true), HasSubstr("during a transfer"));
  EXPECT_THAT(fault_of(panels::ili9341, {0, 320, 1}), HasSubstr("cannot scroll"));
}

constexpr PanelProfile small_window = panels::window({64, 64});
constexpr std::array<std::uint32_t, 6> six_colors{0xFF000011, 0xFF000022, 0xFF000033,
                                                  0xFF000044, 0xFF000055, 0xFF000066};
constexpr Image three_by_two{.pixels = six_colors.data(), .width = 3, .height = 2};

TEST(Shapes, AnOpaqueImageOverEverythingLeavesNothingOfTheBuffer) {
  Random random = Random::seeded(1);
  const Images images(random);
  for (const Image& image : images.all) {
    for (const bool smooth : {false, true}) {
      Stage stage(small_window);
      stage.frame([&](Canvas& c) { c.stretch(image, {{0, 0}, {64, 64}}, {.smooth = smooth}); });
      const host::Picture shown = stage.panel.picture();
      EXPECT_EQ(std::ranges::count(shown.pixels(), 255, &Color::a), 64 * 64);
    }
  }
}

TEST(Shapes, QuarterTurnsAtScaleTwoAreExact) {
  for (int quarters = 0; quarters < 4; ++quarters) {
    Stage stage(small_window);
    const Angle turn = 90_deg * quarters;
    stage.frame([&](Canvas& canvas) {
      canvas.image(three_by_two, {32, 32}, {.scale = {2, 2}, .rotation = turn});
    });
    for (int y = -1; y < 5; ++y) {
      for (int x = -1; x < 7; ++x) {
        const Vec2 shown = Vec2{32, 32} + rotated({x + 0.5_fx, y + 0.5_fx}, turn);
        const Color texel = three_by_two.at({x >> 1, y >> 1});
        EXPECT_EQ(stage.at(shown.x.floor(), shown.y.floor()), texel.with_alpha(255)) << quarters;
      }
    }
  }
}

TEST(Shapes, AlmostAQuarterTurnLooksLikeOneWithEveryFlip) {
  for (int bits = 0; bits < 8; ++bits) {
    const Flips flips{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
    const auto turned = [&](Angle rotation) {
      return [=](Canvas& canvas) {
        canvas.image(three_by_two, {32, 32},
                     {.scale = {4, -3}, .rotation = rotation, .flips = flips});
      };
    };
    Stage exact(small_window);
    Stage near(small_window);
    exact.frame(turned(90_deg));
    near.frame(turned(90.1_deg));
    EXPECT_TRUE(exact.shows_the_same_as(near)) << bits;
  }
}

RC_GTEST_PROP(Shapes, AtlasTilesHaveNoSeamAndNoNeighboursPixels, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const Vec2 offset = random.inside({{-9, -9}, {-1, -1}});
  const Fixed size = random.between(4_fx, 9_fx);
  const ImageStyle style{.source = {1, 0, 1, 1}, .smooth = random.chance(0.5)};
  Stage stage(small_window);
  stage.frame([&](Canvas& canvas) {
    for (int i = 0; i < 400; ++i) {
      canvas.stretch(three_by_two, Box::at(offset + Vec2{i % 20, i / 20} * size, {size, size}),
                     style);
    }
  });
  const host::Picture shown = stage.panel.picture();
  RC_ASSERT(std::ranges::count(shown.pixels(), Color::from_argb(six_colors[1])) == 64 * 64);
}

TEST(Shapes, AStraightStripEqualsTheImageAndBlendsEachPixelOnce) {
  const ImageStyle faded{.tint = Color::white().faded(0.5)};
  Stage flat(small_window);
  Stage bent(small_window);
  flat.frame([&](Canvas& canvas) { canvas.stretch(three_by_two, {{2, 4}, {50, 36}}, faded); });
  const std::array<Rib, 3> ribs{{{{2, 4}, {2, 36}, {0, 0}, {0, 2}},
                                 {{26, 4}, {26, 36}, {1.5, 0}, {1.5, 2}},
                                 {{50, 4}, {50, 36}, {3, 0}, {3, 2}}}};
  bent.frame([&](Canvas& canvas) { canvas.strip(three_by_two, ribs, faded); });
  EXPECT_TRUE(flat.shows_the_same_as(bent));
}

double ink_of(const std::function<void(Canvas&)>& draw) {
  Stage stage(small_window);
  stage.frame(draw);
  double ink = 0;
  const host::Picture shown = stage.panel.picture();
  for (const Color color : shown.pixels()) ink += color.r / 255.0;
  return ink;
}

TEST(Shapes, CoverTheAreaThatGeometrySays) {
  for (const bool smooth : {false, true}) {
    EXPECT_NEAR(ink_of([&](Canvas& c) { c.ellipse({31.3, 30}, {25, 12}, red, {0, smooth}); }),
                942.5, 10);
    EXPECT_NEAR(ink_of([&](Canvas& c) { c.circle({31.3, 30}, 20, red, {4, smooth}); }), 452.4, 10);
    EXPECT_NEAR(ink_of([&](Canvas& c) { c.line({10, 10}, {40, 50}, red, {4, smooth}); }), 200, 4);
  }
  EXPECT_EQ(ink_of([](Canvas& c) { c.line({10, 10}, {50, 33}, red); }), 40);
  EXPECT_NEAR(ink_of([](Canvas& c) { c.fill({{0, 0}, {10, 10}}, red.faded(0.5)); }), 50, 0.5);
  const auto clipped = [](Canvas& canvas) {
    canvas.clip({{8, 8}, {12, 11}});
    canvas.circle({10, 10}, 30, red);
  };
  EXPECT_EQ(ink_of(clipped), 12);
}

}  // namespace
}  // namespace kohaku::test
