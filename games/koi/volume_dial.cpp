// Shows the volume for a moment after the player turns it, also against its stop.
#include <algorithm>

#include "scenery.hpp"

namespace koi {
namespace {

constexpr Duration time_shown = 1.6_s;
constexpr Duration time_fading = 0.4_s;
constexpr Vec2 first_bar{pond_side / 2 - 42, 340};  ///< The middle of its foot.
constexpr int bar_pitch = 12;
constexpr Fixed bar_width = 7;
constexpr Color backing = Color::hex(0x04140F).faded(0.66);
constexpr Color lit = Color::hex(0xFBF3E4);

struct Dial {
  static constexpr ServiceInfo service{"Dial"};
  Duration hidden_at;
};

void wake_dial(Reader<Swipe> swipes, const Input& input, const Hand* hand, const Time& time,
               Dial& dial) {
  const bool by_key = hand == nullptr && (input.pressed(Key::up) || input.pressed(Key::down));
  if (by_key || !std::ranges::all_of(swipes, &Swipe::horizontal)) {
    dial.hidden_at = time.elapsed + time_shown;
  }
}

void draw_dial(const Dial& dial, const Preferences& chosen, const Time& time, Canvas& canvas) {
  const Fixed opacity = progress(dial.hidden_at - time.elapsed, time_fading);
  if (opacity == 0) return;
  const auto bar = [](int index) {
    const Vec2 foot = first_bar + Vec2{bar_pitch * index, 0};
    return Box{foot - Vec2{bar_width / 2, 5 + 2 * index}, foot + Vec2{bar_width / 2, 0}};
  };
  draw_on(canvas, Layer::dial);
  const Box last = bar(Preferences::loudest - 1);
  canvas.fill(Box{{bar(0).min.x, last.min.y}, last.max}.grown(8), backing.faded(opacity));
  for (int i = 0; i < Preferences::loudest; ++i) {
    canvas.fill(bar(i), lit.faded(i < chosen.volume ? opacity : opacity / 5));
  }
}

}  // namespace

void volume_dial(App& app) {
  app.after_step("wake_dial", wake_dial);
  app.on_frame("draw_dial", draw_dial);
}

}  // namespace koi
