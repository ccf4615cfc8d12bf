// Sound and a save. Tap a chime to ring it; Up and Down change the volume. The volume, and how
// often each chime has rung, are still there the next time.
#include <array>
#include <kohaku/audio/audio.hpp>
#include <kohaku/kohaku.hpp>
#include <kohaku/save/save.hpp>

#include "assets.hpp"

using namespace kohaku;

namespace {

constexpr Color amber = Color::hex(0xFFB238);
constexpr Color mist = Color::hex(0xCFE8E0);

constexpr std::array<Fixed, 5> pitches{1, 1.125, 1.25, 1.5, 1.667};
constexpr int lane_width = 64;
constexpr int view_width = lane_width * pitches.size();
constexpr Fixed volume_notch = 0.125;

struct Rings {
  std::array<int, pitches.size()> counts{};
};
KOHAKU_REFLECT(Rings, counts);

void ring(Reader<Tap> taps, Writer<PlaySound> sounds, Rings& rings) {
  for (const Tap& tap : taps) {
    if (tap.position.x < 0 || tap.position.x >= view_width) continue;
    const auto lane = static_cast<std::size_t>(tap.position.x.floor() / lane_width);
    const Fixed pan = tap.position.x * 2 / view_width - 1;
    sounds.send({.sound = assets::chime, .pan = pan, .pitch = pitches[lane]});
    ++rings.counts[lane];
  }
}

void change_volume(const Input& input, Volume& volume) {
  if (input.pressed(Key::up)) volume.master = min(volume.master + volume_notch, 1);
  if (input.pressed(Key::down)) volume.master = max(volume.master - volume_notch, 0);
}

void draw(Canvas& canvas, const Rings& rings, const Volume& volume) {
  for (std::size_t lane = 0; lane < pitches.size(); ++lane) {
    const int middle = static_cast<int>(lane) * lane_width + lane_width / 2;
    const Fixed length = 160 / pitches[lane];
    canvas.fill(Box::at({middle - 10, 20}, {20, length}), mist);
    const int radius = std::min(2 + rings.counts[lane], lane_width / 3);
    canvas.circle({middle, 20 + length}, radius, amber, {.smooth = true});
  }
  canvas.fill(Box::at({0, 232}, {volume.master * view_width, 8}), amber);
}

void build(App& app) {
  app.display(
      {.view = {view_width, 240}, .window = {640, 480}, .background = Color::hex(0x12302B)});
  app.add(audio);
  app.insert_resource(Music{.sound = assets::wind, .volume = 0.5, .fade = 2_s});
  keep_saved<Volume>(app);
  keep_saved<Rings>(app);

  app.on_step("ring", ring);
  app.on_step("change_volume", change_volume);
  app.on_frame("draw", draw);
}

}  // namespace

KOHAKU_GAME(.name = "chimes", .build = build);
