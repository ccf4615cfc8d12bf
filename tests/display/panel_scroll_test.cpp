// Games with a moving camera, on the simulated panel that scrolls and on the driver with a model of
// its controller. Each frame must equal a full redraw on a panel that does not scroll.
#include <kohaku/app/engine.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/scene/sprite.hpp>
#include <kohaku/text/draw_text.hpp>
#include <kohaku/tilemap/level.hpp>

#include "common/files.hpp"
#include "drivers/late_bus.hpp"
#include "import/folder.hpp"
#include "stage.hpp"
#include "support/property.hpp"

namespace kohaku::test {
namespace {

constexpr Size view{96, 64};
constexpr Vec2 middle{view.width / 2, view.height / 2};
constexpr Vec2 first_camera{160, 160};

enum class Ground : std::uint8_t { map, parallax, image };

/// What the games of a test show. Places are in the world, unless they are the HUD's.
struct Scenery {
  Display display{.view = view};
  Ground ground = Ground::map;
  Vec2 camera = first_camera;
  std::vector<Vec2> sprites{};
  std::vector<Figure> things{};
  std::vector<Figure> hud_things{};
  std::vector<Box> bars{};
  int score = 0;
};

/// A layer of 40 x 40 tiles of tiles.tsx, each one of those digits. Tile 6 is animated.
std::string layer_text(Random& random, std::string_view tiles, const std::string& attributes) {
  std::string cells;
  for (int i = 0; i < 40 * 40; ++i) cells += {tiles[random.below(tiles.size())], ','};
  return "<layer " + attributes + "><data encoding='csv'>" + cells + "</data></layer>";
}

std::string bake_maps(Random& random) {
  const Folder folder;
  for (const std::string name : {"tiles.tsx", "tiles.png", "sign.png"}) {
    folder.write(name, host::read_file(source("tests/tiled/maps/" + name)));
  }
  for (const auto& [name, speed] : {std::pair{"map.tmx", "1"}, {"parallax.tmx", "0.5"}}) {
    folder.write(
        name,
        "<map orientation='orthogonal' tilewidth='8' tileheight='8' width='40' height='40'>"
        "<tileset firstgid='1' source='tiles.tsx'/>" +
            layer_text(random, "123", "name='ground'") +
            layer_text(random, std::string(30, '0') + "136",
                       "name='upper' parallaxx='" + std::string(speed) + "'") +
            "</map>");
  }
  const bake::BakedFolder baked = bake::FolderBaker(folder.path()).bake();
  if (!baked.errors.empty()) throw host::Failure(baked.errors.front());
  return baked.pack.bytes();
}

struct Art {
  Art() {
    std::ranges::generate(noise, [&] { return random.next(); });
  }

  Random random = Random::seeded(5);
  Images images{random};
  std::string pack = bake_maps(random);
  std::vector<std::uint16_t> noise = std::vector<std::uint16_t>(std::size_t{320} * 320);
};

const Art& art() {
  static const Art only;
  return only;
}

const Scenery* scenery = nullptr;

void draw_world(Canvas& canvas) {
  const Vec2 origin = middle - scenery->camera;
  if (scenery->ground == Ground::image) {
    canvas.layer(-2);
    canvas.image({.pixels = art().noise.data(),
                  .width = 320,
                  .height = 320,
                  .format = ImageFormat::rgb565,
                  .opaque = true},
                 origin);
    canvas.layer(0);
  }
  draw_text(canvas, "Exit", origin + first_camera);
  for (Figure thing : scenery->things) {
    thing.place += first_camera - scenery->camera;
    thing.draw(canvas, art().images);
  }
}

void draw_hud(Canvas& canvas) {
  for (const Figure& thing : scenery->hud_things) thing.draw(canvas, art().images);
  canvas.unclip();
  canvas.layer(10);
  canvas.key(100);
  for (const Box& bar : scenery->bars) canvas.fill(bar, Color::hex(0x303060));
  canvas.key(200);
  draw_text(canvas, std::to_string(scenery->score), {1, 1});
}

void build(App& app) {
  app.display(scenery->display);
  app.add(tilemaps);
  if (scenery->ground != Ground::image) {
    app.insert_resource(Level{.next = scenery->ground == Ground::map
                                          ? Handle<Tilemap>::named("map")
                                          : Handle<Tilemap>::named("parallax")});
  }
  app.insert_resource(Camera{.center = scenery->camera});
  for (const Vec2 place : scenery->sprites) {
    app.world().spawn(Transform{place}, Sprite{.image = Handle<Image>::named("sign")});
  }
  app.on_step("follow", [](Camera& camera, Query<Transform, With<Sprite>> sprites) {
    camera.center = scenery->camera;
    auto place = scenery->sprites.begin();
    sprites.each([&](Transform& transform) { transform.position = *place++; });
  });
  app.on_frame("world", draw_world);
  app.on_frame("hud", draw_hud);
}

struct Player {
  Player(const Screen& screen, std::uint32_t band_pixels)
      : engine(memory,
               {.scratch_bytes = 1 << 15, .draw_bytes = 1 << 15, .band_pixels = band_pixels}) {
    host::require(engine.start({.name = "test", .build = build, .pack = bytes_of(art().pack)},
                               {.screen = screen}));
  }
  [[nodiscard]] Duration bus_time() const {
    const BusUse& use = engine.counts().bus;
    return engine.renderer().screen().profile.bus_time(use.windows, use.pixels);
  }

  std::vector<std::byte> memory{384 * 1024};
  Engine engine;
};

/// One glass, shown four ways.
class ScrollTrial {
 public:
  ScrollTrial(const Scenery& shown, const DcsController& controller, Mounting mounting,
              std::uint32_t band_pixels = 2000)
      : controller_(controller), driver_(bus, controller) {
    scenery = &shown;
    const PanelProfile still = controller.scrolling(false).profile;
    bus.model = DcsModel(controller.memory, controller.three_byte_pixels);
    host::require(driver_.start());
    panel.reset(controller.profile);
    expected_.reset(still);
    simulated.emplace(Screen{&panel, controller.profile, mounting}, band_pixels);
    driven.emplace(driver_.screen(mounting), band_pixels);
    redrawn.emplace(Screen{&expected_, still, mounting}, 20000);
    redrawn->engine.renderer().set_full_redraw(true);
  }

  /// What is wrong after the next frame. One in which the bus fails may look wrong on the driver.
  std::string frame() {
    const int calls = bus.calls;
    for (Player* player : {&*simulated, &*driven, &*redrawn})
      host::require(player->engine.frame(now_));
    now_ += 1_s / 60;
    const Surface& right = expected_.surface();
    if (!panel.fault().empty()) return panel.fault();
    if (std::memcmp(panel.surface().pixels, right.pixels, 2U * right.area.area()) != 0) {
      return "the simulated panel's picture";
    }
    const bool failed = bus.failing_call >= calls && bus.failing_call < bus.calls;
    const bool shows = bus.model.shows(right, controller_.offset, mode_of(controller_));
    return shows || failed ? "" : "the controller's picture";
  }

  LateBus bus;
  host::SimulatedPanel panel;
  std::optional<Player> simulated;
  std::optional<Player> driven;
  std::optional<Player> redrawn;

 private:
  DcsController controller_;
  DcsPanel driver_;
  host::SimulatedPanel expected_;
  Duration now_;
};

bool is_sideways(Mounting mounting) { return static_cast<int>(mounting.rotation) % 2 == 1; }

/// A controller whose glass has that size once it is mounted, and lies anywhere in its memory.
DcsController any_controller(Random& random, Size upright, Mounting mounting, bool sideways) {
  const Size size = is_sideways(mounting) ? Size{upright.height, upright.width} : upright;
  const Point offset{random.between(0, 9), random.between(0, 9)};
  const Size room{size.width + offset.x + random.between(0, 30),
                  size.height + offset.y + random.between(0, 30)};
  return DcsController{
      .profile = {.size = size, .high_byte_first = true, .window_microseconds = 10},
      .offset = offset,
      .sideways = sideways,
      .mirror_x = random.chance(0.5),
      .mirror_y = random.chance(0.5),
      .memory = sideways ? Size{room.height, room.width} : room}
      .scrolling();
}

/// The direction in the view along which the controller scrolls.
Vec2 axis_of(const DcsController& controller, Mounting mounting) {
  return controller.sideways != is_sideways(mounting) ? Vec2{1, 0} : Vec2{0, 1};
}

/// At the view's left, top, right or bottom.
Box bar_at(int side, int width) {
  const Box all{{}, middle * 2};
  const std::array<Box, 4> bars{{{all.min, {width, all.max.y}},
                                 {all.min, {all.max.x, width}},
                                 {{all.max.x - width, 0}, all.max},
                                 {{0, all.max.y - width}, all.max}}};
  return bars.at(side);
}

struct Framing {
  const char* name;
  Size panel;
  Display display;
};

const std::array<Framing, 9> framings{{
    {"pixel for pixel", view, {.view = view}},
    {"letterbox at the sides", {121, 64}, {.view = view}},
    {"letterbox above and below", {96, 83}, {.view = view}},
    {"a fixed canvas, doubled", {197, 131}, {.view = view, .canvas = view, .fit = Fit::whole}},
    {"a doubled view", {192, 128}, {.view = view}},
    // With these the picture need not move by whole lines, so scrolling may be out of reach.
    {"extended", {121, 70}, {.view = view, .fit = Fit::extend}},
    {"a fixed canvas, stretched", {130, 90}, {.view = view, .canvas = view}},
    {"a fixed canvas, halved", {48, 32}, {.view = view, .canvas = view}},
    {"a fixed canvas, too large", {80, 50}, {.view = view, .canvas = view, .fit = Fit::whole}},
}};
constexpr std::size_t even_framings = 5;

TEST(PanelScroll, APanSendsAFractionOfThePictureAtEveryMountingAndFraming) {
  Random random = Random::seeded(1);
  for (int way = 0; way < 8; ++way) {
    for (std::size_t i = 0; i < even_framings; ++i) {
      const Framing& framing = framings[i];
      SCOPED_TRACE(std::string(framing.name) + ", mounting " + std::to_string(way));
      const Mounting mounting{static_cast<Rotation>(way % 4), way >= 4};
      const DcsController controller =
          any_controller(random, framing.panel, mounting, random.chance(0.5));
      const Vec2 axis = axis_of(controller, mounting);
      Scenery shown{.display = framing.display,
                    .ground = random.chance(0.5) ? Ground::map : Ground::image,
                    .sprites = {first_camera},
                    .bars = {bar_at(axis.x != 0 ? 0 : 1, 12)}};
      ScrollTrial trial(shown, controller, mounting);
      for (int frame = 0; frame < 8; ++frame) {
        ASSERT_EQ(trial.frame(), "") << frame;
        shown.camera += axis * (frame < 4 ? 3 : -2);
        shown.sprites[0].x += 1;
        shown.score = frame / 4;
      }
      EXPECT_NE(trial.panel.scrolled().offset, 0);
      EXPECT_LT(trial.panel.scrolled().count,
                axis.x != 0 ? framing.panel.width : framing.panel.height)
          << "the bar has a margin";
      EXPECT_EQ(trial.bus.model.commands[0x33], 1);
      EXPECT_LT(trial.simulated->bus_time() * 3, trial.redrawn->bus_time());
      EXPECT_LT(trial.driven->bus_time() * 3, trial.redrawn->bus_time());
    }
  }
}

Vec2 any_speed(Random& random, Vec2 axis) {
  switch (random.below(10)) {
    case 0: return {};
    case 1: return {random.between(-3, 3), random.between(-3, 3)};
    case 2: return axis * random.between(-110, 110);
    case 3: return axis * Fixed::ratio(random.between(-20, 20), 7);
    default: return axis * random.between(-9, 9);
  }
}

void change_something(Scenery& shown, Random& random) {
  const auto one_of = [&](auto& items) -> auto& { return items[random.below(items.size())]; };
  switch (random.below(12)) {
    case 0: shown.score += random.between(1, 60); break;
    case 1: shown.things.emplace_back(random); break;
    case 2: one_of(shown.things).place += random.inside({{-3, -3}, {3, 3}}); break;
    case 3: one_of(shown.things) = Figure(random); break;
    case 4: shown.bars = {bar_at(random.between(0, 3), random.between(1, 20))}; break;
    case 5: shown.bars.push_back(bar_at(random.between(0, 3), random.between(1, 20))); break;
    case 6: shown.hud_things.assign(random.below(2), Figure(random)); break;
    default: one_of(shown.sprites) += Vec2{random.between(-3, 3), random.between(-3, 3)};
  }
}

TEST(PanelScroll, EveryFrameEqualsAFullRedrawHoweverTheCameraMovesOrTheBusFails) {
  int frames = 0;
  int scrolled_frames = 0;
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    Random random = Random::seeded(seed);
    const Mounting mounting{static_cast<Rotation>(random.below(4)), random.chance(0.5)};
    const Framing& framing = framings[random.below(framings.size())];
    DcsController controller = any_controller(random, framing.panel, mounting, random.chance(0.5));
    controller.three_byte_pixels = random.chance(0.1);
    Scenery shown{.display = framing.display, .ground = static_cast<Ground>(random.below(3))};
    if (random.chance(0.2)) shown.display.format = PixelFormat::xrgb8888;
    shown.things.emplace_back(random);
    while (shown.sprites.size() < 5)
      shown.sprites.push_back(first_camera + random.inside({-middle, middle}));
    for (int changes = random.between(0, 6); changes > 0; --changes)
      change_something(shown, random);

    ScrollTrial trial(shown, controller, mounting, 1500 + random.below(3000));
    const Vec2 axis = axis_of(controller, mounting);
    Vec2 speed = any_speed(random, axis);
    for (int frame = 0; frame < 30; ++frame, ++frames) {
      const Scroll before = trial.panel.scrolled();
      RC_LOG() << framing.name << ", frame " << frame << '\n';
      RC_ASSERT(trial.frame() == "");
      scrolled_frames += trial.panel.scrolled() != before ? 1 : 0;
      if (random.chance(0.2)) speed = any_speed(random, axis);
      const Vec2 astray = shown.camera + speed - first_camera;
      if (abs(astray.x) > 140 || abs(astray.y) > 140) speed = -speed;
      shown.camera += speed;
      if (random.chance(0.5)) change_something(shown, random);
      // The first calls of a frame are its scroll's.
      if (random.chance(0.05)) trial.bus.failing_call = trial.bus.calls + random.between(0, 9);
    }
  }));
  EXPECT_GT(scrolled_frames, frames / 5);
}

}  // namespace
}  // namespace kohaku::test
