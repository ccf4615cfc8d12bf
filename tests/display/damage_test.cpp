#include "bake/images.hpp"
#include "stage.hpp"
#include "support/property.hpp"

namespace kohaku::test {
namespace {

PanelProfile any_panel(Random& random) {
  const std::array<Size, 4> sizes{{{100, 80}, {80, 100}, {148, 62}, {64, 64}}};
  return {.size = sizes[random.below(4)],
          .format = random.chance(0.6) ? PixelFormat::rgb565 : PixelFormat::xrgb8888,
          .high_byte_first = random.chance(0.5),
          .alignment = random.chance(0.5) ? Size{4, 2} : Size{1, 1},
          .window_microseconds = random.below(20)};
}

Display any_display(Random& random) {
  const std::array<Size, 4> canvases{{{}, {}, {100, 80}, {37, 31}}};
  const std::array<std::optional<PixelFormat>, 4> formats{
      {{}, {}, PixelFormat::rgb565, PixelFormat::xrgb8888}};
  return {.view = {100, 80},
          .canvas = canvases[random.below(4)],
          .fit = static_cast<Fit>(random.below(3)),
          .format = formats[random.below(4)],
          .background = Color::hex(0x203040)};
}

void change_something(std::vector<Figure>& things, Random& random) {
  const std::size_t index = random.below(things.size());
  switch (random.below(7)) {
    case 0: things[index].place += random.inside({{-2, -2}, {2, 2}}); break;
    case 1: things[index].color.a = random.next(); break;
    case 2: things[index].layer = random.between(-1, 1); break;
    case 3: std::swap(things[index], things[random.below(things.size())]); break;
    case 4: things.emplace(things.begin() + static_cast<int>(index), random); break;
    case 5: things[index].angle += 3_deg; break;
    default: things.erase(things.begin() + static_cast<int>(index));
  }
}

RC_GTEST_PROP(Damage, ThePartialPictureEqualsAFullRedrawAtEveryRotation, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const Images images(random);
  const Display display = any_display(random);
  const PanelProfile panel = any_panel(random);
  const BoardKernels kernels(random.chance(0.5));
  for (int quarters = 0; quarters < 4; ++quarters) {
    const Mounting mounting{static_cast<Rotation>(quarters), random.chance(0.25)};
    Stage partial(display, panel, mounting, 1500 + random.below(3000));
    Stage full(display, panel, mounting, 20000);
    full.renderer.set_full_redraw(true);
    std::vector<Figure> things;
    while (things.size() < 22) things.emplace_back(random);
    const auto draw = [&](Canvas& canvas) {
      for (const Figure& thing : things) thing.draw(canvas, images);
    };
    for (int frame = 0; frame < 6; ++frame) {
      partial.frame(draw);
      full.frame(draw);
      RC_ASSERT(partial.shows_the_same_as(full));
      for (int changes = random.between(1, 3); changes > 0; --changes)
        change_something(things, random);
    }
  }
}

RC_GTEST_PROP(Damage, AFramebufferHoldsWhatAPanelWouldBeSentAndNoMore, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const Images images(random);
  const Display display = any_display(random);
  PanelProfile panel = any_panel(random);
  panel.high_byte_first = false;
  const Mounting mounting{static_cast<Rotation>(random.below(2) * random.below(4))};
  const Rect area = Rect::of(panel.size);
  const Rect with_border{-9, -1, area.width + 18, area.height + 2};
  std::vector<std::uint32_t> memory(with_border.area());
  const Surface all{memory.data(), with_border.width, with_border, panel.format};
  all.clear(red);

  Stage sent(display, panel, mounting, 3000);
  Stage in_place(display, panel, mounting, 3000);
  static_cast<void>(in_place.panel.share_memory());  // so that it refuses any pixels
  RC_ASSERT(in_place.renderer.attach(display, {&in_place.panel, panel, mounting, all.clipped(area)})
                .ok());
  std::vector<Figure> things;
  while (things.size() < 22) things.emplace_back(random);
  const auto draw = [&](Canvas& canvas) {
    for (const Figure& thing : things) thing.draw(canvas, images);
  };
  for (int frame = 0; frame < 4; ++frame, change_something(things, random)) {
    sent.frame(draw);
    in_place.frame(draw);
    RC_ASSERT(in_place.panel.windows() == sent.panel.windows());
  }
  int wrong = 0;
  for (int y = with_border.y; y < with_border.bottom(); ++y) {
    for (int x = with_border.x; x < with_border.right(); ++x) {
      wrong += all.color_at({x, y}) == (area.contains(Point{x, y}) ? sent.at(x, y) : red) ? 0 : 1;
    }
  }
  RC_ASSERT(wrong == 0);
}

RC_GTEST_PROP(Kernels, VectorAndScalarAgreeBitForBit, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const Images images(random);
  std::vector<Figure> things;
  while (things.size() < 40) things.emplace_back(random);
  const auto draw = [&](Canvas& canvas) {
    for (const Figure& thing : things) thing.draw(canvas, images);
  };
  const PanelProfile panel = any_panel(random);
  Stage scalar(panel);
  RC_ASSERT(use_kernels(KernelSet::scalar));
  scalar.frame(draw);
  for (const KernelSet set : {KernelSet::vector128, KernelSet::vector256}) {
    if (!use_kernels(set)) continue;
    Stage vector(panel);
    vector.frame(draw);
    RC_ASSERT(vector.shows_the_same_as(scalar));
  }
}

RC_GTEST_PROP(Kernels, SoftCirclesOnRgb565BlendWhatTheyLeaveOnAClearCanvas, (std::uint64_t seed)) {
  constexpr Rect area{3, 5, 40, 30};
  Random random = Random::seeded(seed);
  const Pack pack;
  Canvas canvas(pack);
  std::array<std::uint64_t, 32> memory{};
  DrawList list(std::as_writable_bytes(std::span(memory)));
  for (int circle = 0; circle < 20; ++circle) {
    canvas.begin(list, {{64, 64}});
    const Vec2 center = random.inside({{-10, -10}, {55, 45}});
    const Fixed radius = random.between(0_fx, random.chance(0.5) ? 3_fx : 40_fx);
    const Fixed outline = random.between(-2_fx, 6_fx);
    canvas.circle(center, radius, Color::from_argb(random.next()),
                  {.outline = outline, .smooth = true});
    RC_ASSERT(list.finish().ok());
    std::vector<std::uint32_t> colors(area.area());
    list.paint({colors.data(), area.width, area, PixelFormat::argb8888}, Color::clear());
    std::vector<std::uint16_t> blended(area.area(), red.rgb565());
    const Surface surface{blended.data(), area.width, area, PixelFormat::rgb565};
    for (int y = 0; y < area.height; ++y)
      surface.blend_row({area.x, area.y + y},
                        std::span(colors).subspan(y * area.width, area.width));
    std::vector<std::uint16_t> painted(area.area());
    list.paint({painted.data(), area.width, area, PixelFormat::rgb565}, red);
    RC_ASSERT(painted == blended);
  }
}

TEST(Damage, AnUnchangedFrameSendsNothing) {
  Random random = Random::seeded(1);
  const Images images(random);
  std::vector<Figure> things;
  while (things.size() < 60) things.emplace_back(random);
  Stage stage(panels::st7789);
  const auto draw = [&](Canvas& canvas) {
    for (const Figure& thing : things) thing.draw(canvas, images);
  };
  EXPECT_GT(stage.frame(draw), 14'000);
  EXPECT_EQ(stage.frame(draw), 0);
}

std::int64_t cost_of_moving(int objects) {
  Stage stage(panels::mosaico);
  std::int64_t cost = 0;
  for (const int shift : {0, 1}) {
    cost = stage.frame([&](Canvas& canvas) {
      for (int i = 0; i < objects; ++i)
        canvas.fill(Box::at({20 + i % 5 * 96 + shift, 20 + i / 5 * 96}, {12, 12}), red);
    });
  }
  return cost;
}

TEST(Damage, ASeventeenthObjectCostsAboutOneObject) {
  EXPECT_LE(cost_of_moving(17), cost_of_moving(16) + cost_of_moving(1) * 3 / 2);
  EXPECT_LT(cost_of_moving(17), 2000);
}

TEST(Damage, AThinSpriteAtASlantSendsFarLessThanItsBoundingBox) {
  Random random = Random::seeded(1);
  const Images images(random);
  Stage stage(panels::mosaico);
  for (const int x : {60, 62}) {
    stage.frame([&](Canvas& canvas) {
      canvas.image(images.all[0], {x, 50}, {.scale = {13, 0.5}, .rotation = 45_deg});
    });
  }
  EXPECT_LT(stage.renderer.bus_use().pixels, 340 * 340 / 5);
}

TEST(Damage, ARoundSpriteThatTurnsSendsNoneOfItsClearCorners) {
  constexpr int side = 64;
  host::Picture disc({side, side}, Color::clear());
  for (int y = 1 - side; y < side; y += 2) {
    for (int x = 1 - side; x < side; x += 2) {
      if (x * x + y * y < 46 * 46) disc.at((x + side) / 2, (y + side) / 2) = red;
    }
  }
  const std::string packed = bake::encode_image(disc);
  Stage stage(panels::st7789);
  for (const Angle angle : {42_deg, 45_deg}) {
    stage.frame([&](Canvas& canvas) {
      canvas.image(Image::read(bytes_of(packed)), {100, 100},
                   {.pivot = {side / 2, side / 2}, .rotation = angle});
    });
  }
  EXPECT_LE(stage.renderer.bus_use().pixels, 48 * 48);
}

TEST(Damage, AShapeThatComesToTheTopDamagesOnlyItself) {
  Stage stage(panels::mosaico);
  for (const int first : {0, 19}) {
    stage.frame([&](Canvas& canvas) {
      for (int i = 0; i < 20; ++i) {
        const int id = (first + i) % 20;
        canvas.key(id);
        canvas.fill(Box::at({id * 24, id * 24}, {8, 8}), red);
      }
    });
  }
  EXPECT_THAT(stage.panel.windows(), testing::ElementsAre(Rect{456, 456, 8, 8}));
}

TEST(Damage, AnImageChangedInPlaceIsRedrawnByItsRevision) {
  std::uint32_t pixel = red.argb();
  Image image{.pixels = &pixel, .width = 1, .height = 1};
  Stage stage(panels::st7789);
  const auto draw = [&](Canvas& canvas) { canvas.image(image, {5, 5}); };
  stage.frame(draw);
  pixel = Color::white().argb();
  ++image.revision;
  stage.frame(draw);
  EXPECT_EQ(stage.at(5, 5), Color::white());
}

RC_GTEST_PROP(Damage, AnyNumberOfSmallSpritesLeavesThePictureOfAFullRedraw, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const Images images(random);
  const BoardKernels kernels;
  Stage partial({.view = {200, 240}}, panels::st7789, {}, 2000);
  Stage full({.view = {200, 240}}, panels::st7789);
  full.renderer.set_full_redraw(true);
  std::vector<Vec2> places(random.between(1, 30) * random.between(1, 20));
  for (Vec2& place : places) place = random.inside({{-10, -10}, {210, 250}});
  const auto draw = [&](Canvas& canvas) {
    for (int i = 0; const Vec2 place : places) {
      canvas.layer(++i % 3);
      if (i % 9 == 0) canvas.fill(Box::at(place, {30, 20}), red);
      canvas.image(images.all[i % images.all.size()], place, {.source = {i % 5, 1, 7, 6}});
    }
  };
  for (int frame = 0; frame < 3; ++frame) {
    partial.frame(draw);
    full.frame(draw);
    RC_ASSERT(partial.shows_the_same_as(full));
    for (Vec2& place : places) {
      if (random.chance(0.7)) place += random.inside({{-3, -3}, {3, 3}});
    }
  }
}

TEST(Damage, ABoxIsSentToThePixelAndALargeOneOnlyAtItsEdges) {
  Stage stage(panels::st7789);
  for (const int x : {11, 12}) {
    stage.frame([&](Canvas& canvas) {
      canvas.fill(Box::at({x, 5}, {6, 7}), red);
      canvas.fill(Box::at({x, 101}, {200, 50}), red);
    });
  }
  EXPECT_THAT(stage.panel.windows(),
              testing::UnorderedElementsAre(Rect{11, 5, 7, 7}, Rect{11, 101, 1, 50},
                                            Rect{211, 101, 1, 50}));
}

TEST(Damage, AFrameCanBeSentAgainAndHashedWhileTheNextIsDrawn) {
  // With a board's limits, the list lies under the bands.
  std::vector<std::byte> memory(1 << 16);
  Arena arena(memory);
  Arena scratch(arena.reserve<std::byte>(4096));
  const Pack pack;
  Renderer renderer(arena, scratch, {.draw_bytes = 15000}, pack);
  host::SimulatedPanel panel;
  panel.reset(panels::ili9341);
  ASSERT_TRUE(renderer.attach({}, {&panel, panels::ili9341}));
  renderer.begin().fill(Box::at({5, 5}, {9, 9}), red);
  ASSERT_TRUE(renderer.present());
  const std::uint64_t hash = renderer.frame_hash();
  panel.reset(panels::ili9341);
  renderer.invalidate();
  ASSERT_TRUE(renderer.present());
  EXPECT_EQ(panel.surface().color_at({5, 5}), red);
  renderer.begin().fill(Box::at({50, 5}, {9, 9}), red);
  EXPECT_EQ(renderer.frame_hash(), hash);
  ASSERT_TRUE(renderer.present());
  EXPECT_EQ(panel.surface().color_at({50, 5}), red);

  // So many shapes leave no room for patches beside their pairing.
  for (const int first : {0, 1}) {
    Canvas& canvas = renderer.begin();
    for (int i = first; i < 150; ++i) {
      canvas.key(i);
      canvas.fill(Box::at({i % 15 * 20, i / 15 * 20}, {4, 4}), red);
    }
    ASSERT_TRUE(renderer.present());
  }
  EXPECT_EQ(renderer.bus_use().pixels, 16);
}

TEST(Damage, AShapeNeedsWhatItPointsToOnlyUntilTheNextFrame) {
  struct Lamp {
    void paint(const Surface& surface) const { surface.clear(*color); }
    bool operator==(const Lamp& other) const { return *color == *other.color; }
    const Color* color;
  };
  Stage stage(panels::st7789);
  std::array<Color, 2> colors;
  for (int frame = 0; frame < 3; ++frame) {
    colors[frame % 2] = frame < 2 ? red : Color::white();
    stage.frame([&](Canvas& canvas) { canvas.add(Lamp{&colors[frame % 2]}, {0, 0, 4, 4}); });
  }
  EXPECT_EQ(stage.at(0, 0), Color::white());
}

TEST(Damage, AWindowThatIsDraggedLargerDoesNotUseUpTheMemory) {
  Stage stage(panels::window({200, 200}));
  for (int height = 204; height < 400; height += 4) {
    ASSERT_TRUE(
        stage.renderer.attach({.fit = Fit::extend}, {nullptr, panels::window({200, height})}))
        << height;
  }
}

/// Reads and writes pixels itself, as a game's own shape may.
struct Reddening {
  void paint(const Surface& surface) const {
    ASSERT_EQ(surface.format, PixelFormat::rgb565);
    for (int y = surface.area.y; y < surface.area.bottom(); ++y) {
      for (int x = surface.area.x; x < surface.area.right(); ++x)
        *surface.at<std::uint16_t>(x, y) |= 0xF800;
    }
  }
  bool operator==(const Reddening&) const = default;
};

TEST(Kernels, AGamesOwnShapeSeesTheMachinesByteOrderOnAnyPanel) {
  const BoardKernels kernels;
  for (const int side : {5, 230}) {
    Stage stage(panels::st7789);
    stage.frame([&](Canvas& canvas) {
      canvas.fill(Box::at({0, 0}, {240, 240}), Color::hex(0x0000FF));
      canvas.add(Reddening(), {3, 3, side, side});
    });
    EXPECT_EQ(stage.at(3, 3), Color::hex(0xFF00FF));
    EXPECT_EQ(stage.at(2, 3), Color::hex(0x0000FF));
  }
}

}  // namespace
}  // namespace kohaku::test
