// Pellets are drawn as the last step left them, unblended, so a tap shows at once.
#include "scenery.hpp"

namespace koi {
namespace {

struct PelletLook {
  Fixed radius;
  Color crust;
  Color top;
};
constexpr PelletLook floating{3, Color::hex(0x9A5A26), Color::hex(0xF0BE72)};
constexpr PelletLook bitten{2, Color::hex(0x4E2E16), Color::hex(0x8A5C30)};

}  // namespace

void draw_food(Query<const Pellet, const Transform> food, Canvas& canvas) {
  food.each([&](Entity entity, const Pellet& pellet, const Transform& at) {
    const PelletLook& look = pellet.owner ? bitten : floating;
    const Fixed lit = look.radius / 5;
    canvas.key(entity);
    canvas.circle(at.position, look.radius, look.crust, {.smooth = true});
    canvas.circle(at.position - Vec2{lit, lit}, look.radius * 0.62, look.top, {.smooth = true});
  });
}

}  // namespace koi
