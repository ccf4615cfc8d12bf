// Pellets are drawn as the last step left them, unblended, so a tap shows at once.
#include "scenery.hpp"

namespace koi {
namespace {

struct PelletLook {
  Fixed radius;
  Color crust;
  Color top;
};
constexpr PelletLook floating{2.8, Color::hex(0xA8702E), Color::hex(0xE6BC78)};
constexpr PelletLook bitten{2, Color::hex(0x4E2E16), Color::hex(0x8A5C30)};
constexpr Fixed hand_radius = 16;

void draw_food(Query<const Pellet, const Transform> food, const Hand* hand, Canvas& canvas) {
  draw_on(canvas, Layer::food);
  if (hand != nullptr) {
    canvas.circle(hand->position, hand_radius, floating.top, {.outline = 2, .smooth = true});
  }
  food.each([&](Entity entity, const Pellet& pellet, const Transform& at) {
    const PelletLook& look = pellet.owner ? bitten : floating;
    const Fixed lit = look.radius / 5;
    canvas.key(entity);
    canvas.circle(at.position, look.radius, look.crust, {.smooth = true});
    canvas.circle(at.position - Vec2{lit, lit}, look.radius * 0.62, look.top, {.smooth = true});
  });
}

}  // namespace

void show_food(App& app) { app.on_frame("draw_food", draw_food); }

}  // namespace koi
