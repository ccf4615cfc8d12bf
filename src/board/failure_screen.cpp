#include "failure_screen.hpp"

#include <algorithm>
#include <kohaku/text/draw_text.hpp>

namespace kohaku::board::detail {

void show_failure(const Screen& screen, std::span<std::byte> memory, std::string_view game,
                  std::string_view message) {
  constexpr int margin = 6;
  constexpr int smallest_side_for_large_text = 320;
  const Size wired = screen.profile.size;
  const bool sideways = screen.mounting.rotation == Rotation::quarter ||
                        screen.mounting.rotation == Rotation::three_quarters;
  const int longer = std::max(wired.width, wired.height);
  const int scale = std::min(wired.width, wired.height) >= smallest_side_for_large_text ? 2 : 1;
  const Size view{(sideways ? wired.height : wired.width) / scale,
                  (sideways ? wired.width : wired.height) / scale};

  Arena arena(memory);
  Arena no_scratch;  // A whole frame needs none.
  const Pack no_assets;
  const auto band_pixels = static_cast<std::uint32_t>(4 * longer);
  Renderer renderer(arena, no_scratch, {.draw_bytes = 2048, .band_pixels = band_pixels}, no_assets);
  const Display display{.view = view, .fit = Fit::extend, .background = Color::hex(0x501010)};
  if (!renderer.attach(display, screen)) return;

  Text<320> text;
  text.append(game, " has stopped.\n\n", message, "\n\nA press starts it again.");
  draw_text(renderer.begin(), text, {margin, margin}, {.wrap = view.width - 2 * margin});
  static_cast<void>(renderer.present());  // There is nowhere left to tell of a failure.
}

}  // namespace kohaku::board::detail
