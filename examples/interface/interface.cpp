// A list that scrolls, rebinding, the entry of a name, and a box that runs and jumps by touch.
#include <kohaku/interface/name_entry.hpp>
#include <kohaku/interface/rebinding.hpp>
#include <kohaku/interface/touch_buttons.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/save/save.hpp>
#include <kohaku/text/draw_text.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

constexpr Size view{320, 240};
constexpr Fixed ground = 160;
constexpr Color cream = Color::hex(0xF4EDE0);

struct Player {
  Text<16> name = "KOI";
  std::int32_t jump = 20;
};
KOHAKU_REFLECT(Player, name, jump);

struct Play {
  Vec2 place{view.width / 2, ground};
  Fixed rise = 0;

  void on_step(Menu menu, Controls controls, const Player& player, States states) {
    if (place.y == ground && controls.pressed("jump")) rise = 2 + Fixed(player.jump) / 10;
    place.x = clamp(place.x + 2 * controls.axis("run"), 8, view.width - 8);
    place.y = min(place.y - rise, ground);
    rise = place.y == ground ? 0 : rise - 0.2;
    const Spot corner{.anchor = Anchor::top_right, .offset = {-4, 4}, .size = {32, 32}};
    if (menu.button("×", corner) || menu.back()) states.pop();
  }

  void on_frame(TouchButtons buttons, ButtonNames names, const Player& player,
                Canvas& canvas) const {
    canvas.fill({{0, ground}, {view.width, view.height}}, Color::hex(0x2A3340));
    canvas.fill(Box::at(place - Vec2{8, 16}, {16, 16}), Color::hex(0xFFB238));
    draw_text(canvas, player.name, place - Vec2{0, 18}, {.anchor = Anchor::bottom});
    if (!buttons.in_use()) {
      Text<40> hint;
      hint.append("Jump with ", names.name({"jump"}));
      return draw_text(canvas, hint, {view.width / 2, 200}, {.scale = 2, .anchor = Anchor::center});
    }
    buttons.each([&](const TouchButton& button, bool held) {
      constexpr std::array signs{"←", "↑", "→"};
      canvas.circle(button.box.center(), 26, cream.faded(held ? 0.5_fx : 0.15_fx),
                    {.smooth = true});
      draw_text_in(canvas, signs[static_cast<std::size_t>(button.picture)], button.box,
                   {.color = cream, .scale = 3, .anchor = Anchor::center});
    });
  }
};
KOHAKU_REFLECT(Play, place, rise);

struct Heights {
  static void on_step(Menu menu, Player& player, States states) {
    menu.heading("Jump");
    for (int height = 1; height <= 40; ++height) {
      Text<24> text;
      text.append("Height ", height, height == player.jump ? " ★" : "");
      if (menu.button(text)) player.jump = height;
    }
    if (menu.button("Back") || menu.back()) states.pop();
  }
};
KOHAKU_REFLECT(Heights);

struct Keys {
  static void on_step(Menu menu, Rebinder rebinder, States states) {
    menu.label("Controls");
    rebinder.row("Left", {"run", -1});
    rebinder.row("Right", {"run", 1});
    rebinder.row("Jump", {"jump"});
    if (menu.button("Reset")) rebinder.reset();
    if (menu.button("Back") || menu.back()) states.pop();
    menu.note(rebinder.is_waiting() ? "Press a key, or Esc" : "Choose one to change it");
  }
};
KOHAKU_REFLECT(Keys);

struct AskName {
  Text<16> name;

  void on_step(NameEntry entry, Player& player, States states) {
    const NameOutcome outcome = entry.edit(name, {.title = "Your name"});
    if (outcome == NameOutcome::done) player.name = name;
    if (outcome != NameOutcome::editing) states.pop();
  }
};
KOHAKU_REFLECT(AskName, name);

struct Title {
  static void on_step(Menu menu, const Player& player, States states) {
    menu.heading("Interface");
    if (menu.button("Play")) states.push(Play{});
    if (menu.button("Jump")) states.push(Heights{});
    if (menu.button("Controls")) states.push(Keys{});
    if (menu.button("Name")) states.push(AskName{player.name});
  }
};
KOHAKU_REFLECT(Title);

void build(App& app) {
  app.display({.view = view, .window = {640, 480}, .background = Color::hex(0x33506B)});
  bind_axis(app, "run", AxisBinding::buttons(Key::right, Key::left));
  bind_axis(app, "run", AxisBinding::buttons(PadButton::dpad_right, PadButton::dpad_left));
  bind_action(app, "jump", {Key::z});
  bind_action(app, "jump", {PadButton::a});
  bind_touch(app, {Box::at({0, 168}, {68, 72}), {"run", -1}, 0});
  bind_touch(app, {Box::at({68, 168}, {68, 72}), {"run", 1}, 2});
  bind_touch(app, {Box::at({240, 168}, {80, 72}), {"jump"}, 1});

  frame_menus(app, {.image = assets::panel, .border = 5});
  bind_menus(app, {.x_axis = "run", .confirm = "jump"});
  app.add(rebinding);
  app.add(name_entry);
  keep_saved<Player>(app);
  app.start_in(Title{});
}

}  // namespace

KOHAKU_GAME(.name = "interface", .build = build);
