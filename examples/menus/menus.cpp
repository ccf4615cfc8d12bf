// A title menu, an options page and a game with a pause button: by keys, gamepad, mouse or touch.
#include <kohaku/controls/controls.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/ui/label.hpp>
#include <kohaku/ui/menu.hpp>

using namespace kohaku;

namespace {

enum class Look : std::uint8_t { disc, ring };
KOHAKU_REFLECT(Look, disc, ring);

struct Prefs {
  std::int32_t radius = 20;
  Look look = Look::disc;
  bool smooth = true;
};
KOHAKU_REFLECT(Prefs, radius, look, smooth);

struct Options {
  static void on_step(Menu menu, Prefs& prefs, States states) {
    menu.heading("Options");
    menu.slider("Size", prefs.radius, 10, 30);
    menu.choice("Look", prefs.look, {"Disc", "Ring"});
    menu.toggle("Smooth", prefs.smooth);
    if (menu.button("Back") || menu.back()) states.pop();
  }
};
KOHAKU_REFLECT(Options);

struct Play {
  Fixed x = 120;

  void on_step(Menu menu, Controls controls, States states) {
    x = clamp(x + 2 * controls.axis("steer"), 0, 240);
    const Spot corner{.anchor = Anchor::top_right, .offset = {-4, 4}, .size = {32, 32}};
    if (menu.button("×", corner) || menu.back()) states.pop();
  }
  static void on_start(Commands commands);
  void on_frame(const Prefs& prefs, Canvas& canvas) const {
    canvas.circle({x, 120}, prefs.radius, Color::hex(0xFFB238),
                  {.outline = prefs.look == Look::ring ? 4 : 0, .smooth = prefs.smooth});
  }
};
KOHAKU_REFLECT(Play, x);

void Play::on_start(Commands commands) {
  commands.spawn(Label{"← or → to steer", {0, -8}, {.scale = 2, .anchor = Anchor::bottom}},
                 owned_by<Play>());
}

struct Title {
  static void on_step(Menu menu, States states) {
    menu.heading("Menus");
    if (menu.button("Play")) states.push(Play{});
    if (menu.button("Options")) states.push(Options{});
    if (menu.button("Quit")) states.quit();
    menu.note("Keys, gamepad, mouse or touch");
  }
};
KOHAKU_REFLECT(Title);

void build(App& app) {
  app.display({.view = {240, 240}, .window = {480, 480}, .background = Color::hex(0x10151C)});
  app.add(menus);
  app.add(labels);
  bind_axis(app, "steer", AxisBinding::buttons(Key::right, Key::left));
  bind_axis(app, "steer", AxisBinding::stick(PadAxis::left_x));
  bind_axis(app, "steer", AxisBinding::drag({{0, 40}, {240, 240}}, Dimension::x, 30));
  app.insert_resource(Prefs{});
  app.start_in(Title{});
}

}  // namespace

KOHAKU_GAME(.name = "menus", .build = build);
