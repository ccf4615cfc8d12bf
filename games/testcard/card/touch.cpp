// Shows a ring in three corners in turn, and then what the presses say of the touch screen.
#include <algorithm>

#include "card.hpp"
#include "touch_fault.hpp"

namespace testcard {
namespace {

constexpr Color target_color = Color::hex(0x40E0FF);
// In pixels of the font.
constexpr int target_radius = 5;
constexpr int cross_reach = 6;

struct Presses {
  static constexpr ServiceInfo service{"Presses"};
  List<Vec2, 3> places;  ///< In view units, since only a frame knows the panel.
};

// A touch counts where it ends: a resistive screen's first reading is its worst.
void note_presses(const Input& input, Presses& presses) {
  const Pointer& finger = input.pointer();
  if (!finger.released() || finger.cancelled) return;
  if (!presses.places.push_back(finger.position)) presses.places.clear();
}

Corners targets_on(const Sheet& sheet) {
  const int inset = 8 + target_radius * sheet.zoom();
  const Size size = sheet.size();
  return {{{inset, inset}, {size.width - inset, inset}, {inset, size.height - inset}}};
}

void draw_cross(const Sheet& sheet, Point at, Color color) {
  const int reach = cross_reach * sheet.zoom();
  sheet.fill({at.x - reach, at.y, 2 * reach + 1, 1}, color);
  sheet.fill({at.x, at.y - reach, 1, 2 * reach + 1}, color);
}

void draw_touch(const Presses& presses, const Input& input, Canvas& canvas) {
  const Sheet sheet(canvas);
  const Corners targets = targets_on(sheet);
  const std::size_t done = presses.places.size();
  const auto to_pixel = [&](Vec2 place) { return sheet.to_pixel(place); };
  if (done < targets.size()) {
    Text<16> prompt;
    prompt.append("ring ", done + 1, " of ", targets.size());
    sheet.write("touch", sheet.touch_line(0), target_color);
    sheet.write(prompt, sheet.touch_line(1), target_color);
    sheet.ring(targets[done], target_radius * sheet.zoom(), target_color);
  } else {
    Corners pressed;
    std::ranges::transform(presses.places, pressed.begin(), to_pixel);
    const TouchAdvice advice = judge_touch(targets, pressed);
    sheet.write(advice.verdict, sheet.touch_line(0), target_color);
    sheet.write(advice.field, sheet.touch_line(1), amber);
    for (const Point target : targets) sheet.ring(target, target_radius * sheet.zoom(), grey);
  }
  for (const Vec2 place : presses.places) draw_cross(sheet, to_pixel(place), target_color);
  if (input.pointer().held()) draw_cross(sheet, to_pixel(input.pointer().position), Color::white());
}

}  // namespace

void touch(App& app) {
  app.after_step("note_presses", note_presses);
  app.on_frame("draw_touch", draw_touch);
}

}  // namespace testcard
