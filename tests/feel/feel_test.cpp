#include <kohaku/feel/curtain.hpp>
#include <kohaku/feel/flash.hpp>
#include <kohaku/feel/shake.hpp>
#include <kohaku/scene/draw_sheet.hpp>
#include <kohaku/tempo/tempo.hpp>
#include <kohaku/testing.hpp>

#include "bake/images.hpp"
#include "bake/sheets.hpp"
#include "support/support.hpp"

namespace kohaku::test {

struct Watched {
  Vec2 camera;
};
KOHAKU_REFLECT(Watched, camera);

namespace {

constexpr auto foe = Handle<Sheet>::named("foe");
constexpr auto tray = Handle<Image>::named("tray");
constexpr Color sky = Color::hex(0x0000FF);
constexpr Color red = Color::hex(0xFF0000);
constexpr Color green = Color::hex(0x00FF00);

Bytes art() {
  static const std::string bytes = [] {
    host::Picture body({12, 9});
    for (int y = 0; y < 9; ++y) {
      for (int x = 0; x <= y; ++x) body.at(x, y) = (x + y) % 2 == 0 ? red : green;
    }
    host::Picture frame({5, 5}, green);
    for (const Point corner : {Point{0, 0}, Point{4, 0}, Point{0, 4}, Point{4, 4}})
      frame.at(corner.x, corner.y) = red;
    frame.at(2, 2) = Color::white();
    bake::SheetDraft draft;
    draft.frames.push_back(bake::trimmed_frame({0, 0, 12, 9}, {}, {12, 9}));
    draft.frames[0].pivot = {2, 7};
    bake::PackWriter writer;
    writer.add(bake::sheet_asset("foe", draft, bake::encode_image(body), "foe"));
    writer.add_image("tray", frame);
    return writer.bytes();
  }();
  return bytes_of(bytes);
}

struct Sketch {
  static constexpr ServiceInfo service{"Sketch"};
  void (*draw)(Canvas&) = nullptr;
};

struct Set : TestGame {
  explicit Set(TestOptions options = {.panel = panels::st7789})
      : TestGame(Game{.name = "feel", .build = build, .pack = art()}, std::move(options)) {}

  static void build(App& app) {
    app.display({.view = {240, 240}, .background = sky});
    app.add(shaking_camera);
    app.add(curtains);
    app.add(hit_flashes);
    app.add(tempo);
    app.insert_resource(Watched{});
    app.on_step("watch", [](Lens lens, Watched& watched) { watched.camera = lens.center(); });
    app.on_frame("sketch", [](const Sketch& sketch, Canvas& canvas) {
      if (sketch.draw != nullptr) sketch.draw(canvas);
    });
  }

  host::Picture drawn(void (*draw)(Canvas&)) {
    engine().app().services().find<Sketch>()->draw = draw;
    return picture();
  }
};

TEST(Shake, ItDiesAwayAlsoInAHitStopAndNoStepSeesIt) {
  Set game({.verify = true});
  const Random random = game.resource<Random>();
  game.resource<CameraShake>().start(6, 200_ms);
  game.resource<CameraShake>().start(2, 1_s);
  game.resource<Tempo>().stop_for(1_s);
  Fixed widest;
  for (int step = 0; step < 12; ++step) {
    game.step();
    const Vec2 off = game.resource<Camera>().center - Vec2{120, 120};
    EXPECT_LE(max(abs(off.x), abs(off.y)), Fixed(6.5) - Fixed::ratio(step, 2));
    EXPECT_EQ(off.x.fraction(), 0);
    EXPECT_EQ(game.resource<Watched>().camera, (Vec2{120, 120}));
    widest = max(widest, abs(off.x));
  }
  game.step();
  EXPECT_GE(widest, 3);
  EXPECT_EQ(game.resource<Camera>().center, (Vec2{120, 120}));
  EXPECT_EQ(game.resource<Random>().state, random.state);
}

TEST(Curtain, EachKindClosesAndOpensInItsTimeAndSendsLittle) {
  const host::Picture open({240, 240}, sky);
  for (const CurtainKind kind :
       {CurtainKind::wipe, CurtainKind::blinds, CurtainKind::iris, CurtainKind::fade}) {
    Set game;
    game.resource<Tempo>().speed = 0;
    Curtain& curtain = game.resource<Curtain>();
    curtain = {.kind = kind, .center = Vec2{60, 200}};
    game.frame();
    curtain.close(300_ms);
    for (int step = 0; step < 18; ++step) {
      ASSERT_FALSE(curtain.is_closed());
      game.run(1_s / 60);
      Set fresh;
      fresh.resource<Curtain>() = curtain;
      ASSERT_TRUE(game.picture() == fresh.picture()) << step;
      if (step == 9) {
        EXPECT_FALSE(game.picture() == open);
      }
    }
    EXPECT_TRUE(curtain.is_closed());
    EXPECT_TRUE(game.picture() == host::Picture({240, 240}, Color::black()));
    const double frames_sent = static_cast<double>(game.engine().counts().bus.pixels) / (240 * 240);
    EXPECT_LE(frames_sent, kind == CurtainKind::fade ? 4 : (kind == CurtainKind::iris ? 3 : 1.2));
    curtain.open(100_ms);
    game.run(100_ms);
    EXPECT_TRUE(curtain.is_open());
    EXPECT_TRUE(game.picture() == open);
  }
}

TEST(HitFlash, ItCoversJustTheSpritesPixelsAtAnyAngleAndScaleAndThenEnds) {
  for (const Transform& at :
       {Transform{{50.3, 60}}, Transform{{50, 60}, 90_deg}, Transform{{120, 120}, 33_deg, {9, 14}},
        Transform{{100, 100}, {}, {-3, 2}}, Transform{{3, 3}, 10_deg, {900, 900}}}) {
    Set game;
    const Entity entity = game.world().spawn(at, Sprite{.sheet = foe, .flip_x = true});
    const host::Picture plain = game.picture();
    host::Picture wanted = plain;
    std::ranges::replace_if(
        wanted.pixels(), [](Color pixel) { return pixel != sky; }, Color::white());
    ASSERT_FALSE(wanted == plain);
    game.world().insert(entity, HitFlash{});
    game.resource<Tempo>().speed = 0;
    game.run(5_s / 60);
    EXPECT_TRUE(game.picture() == wanted) << at.position;
    const auto sent = game.engine().counts().bus.pixels;
    game.frame();
    EXPECT_EQ(game.engine().counts().bus.pixels, sent);
    game.run(1_s / 60);
    EXPECT_TRUE(game.picture() == plain);
    EXPECT_FALSE(game.world().has<HitFlash>(entity));
  }
}

TEST(DrawSheet, AFrameIsDrawnAsItsSpriteWouldBe) {
  Set game;
  const Entity entity =
      game.world().spawn(Transform{{50, 60}, 20_deg, {-2, 3}}, Sprite{.sheet = foe, .tint = green});
  const host::Picture wanted = game.picture();
  game.world().destroy(entity);
  EXPECT_FALSE(game.picture() == wanted);
  EXPECT_TRUE(game.drawn([](Canvas& canvas) {
    draw_frame(canvas, foe, 0, {50, 60}, {{-2, 3}, 20_deg, green});
  }) == wanted);
}

TEST(DrawSheet, ANineSliceKeepsItsCornersAndFillsItsBoxExactly) {
  Set game;
  const auto count = [](const host::Picture& picture, Color color) {
    return std::ranges::count(picture.pixels(), color);
  };
  const host::Picture large = game.drawn([](Canvas& canvas) {
    draw_nine_slice(canvas, tray, 2, Box::at({10, 20}, {101, 33}), {.scale = 2});
  });
  EXPECT_EQ(count(large, sky), 240 * 240 - 101 * 33);
  EXPECT_EQ(count(large, red), 4 * 4);
  EXPECT_EQ(count(large, Color::white()), (101 - 8) * (33 - 8));
  EXPECT_EQ(large.at(110, 52), red);
  const host::Picture small = game.drawn(
      [](Canvas& canvas) { draw_nine_slice(canvas, tray, 9, Box::at({10, 20}, {2, 30})); });
  EXPECT_EQ(count(small, sky), 240 * 240 - 2 * 30);
  EXPECT_THAT(failure_of([&] {
                game.drawn([](Canvas& canvas) { draw_nine_slice(canvas, foe, "box", {}); });
              }),
              testing::HasSubstr("no slice 'box'"));
}

}  // namespace
}  // namespace kohaku::test
