// Plays the game from a script, with no window. It needs no test framework.
#include <cstdlib>
#include <exception>
#include <iostream>
#include <kohaku/testing.hpp>
#include <stdexcept>

#include "../src/game.hpp"

using namespace game;

namespace {

void expect(bool holds, const char* behaviour) {
  if (!holds) throw std::runtime_error(std::string("expected that ") + behaviour);
}

void play() {
  // With the limits of a board, so that outgrowing them shows here first. Verifying finds
  // what would make a recording play otherwise, such as a static variable.
  TestGame run(this_game(), {.limits = this_game().board_limits, .verify = true});
  const std::uint32_t treasures = run.count<Treasure>();

  run.play("0.1 down Right\n0.9 up Right");
  expect(run.resource<Score>().points == 1, "the first gem gives a point");
  expect(run.count<Treasure>() == treasures - 1, "the first gem is gone");

  run.play("1.0 down Right\n2.6 up Right");
  expect(run.resource<Camera>().center.x > view.width, "the camera cuts to the next room");

  run.play("3.0 down Up\n8.0 up Up");
  expect(run.first<Transform, With<Player>>().position.y > 0, "the hedge stops the fox");

  run.play("8.1 down R\n8.2 up R");
  expect(run.resource<Score>().points == 0 && run.count<Treasure>() == treasures, "R starts again");

  run.play("8.3 down Return\n8.4 up Return\n8.5 down Down\n9.3 up Down");
  expect(run.resource<Score>().points == 1, "after Return, Down walks to the right");

  run.play("9.4 down Escape\n9.5 up Escape");
  const Vec2 place = run.first<Transform, With<Player>>().position;
  const auto gleam = run.first<Sprite, With<Treasure>>().frame;
  run.play("9.6 down Left\n10.0 up Left");
  expect(run.first<Transform, With<Player>>().position == place, "a pause stops the fox");
  expect(run.first<Sprite, With<Treasure>>().frame == gleam, "a pause stops animations");

  run.play("10.1 down Return\n10.2 up Return\n10.5 down Left\n10.6 up Left");
  expect(run.first<Transform, With<Player>>().position != place, "the game goes on after a pause");
}

}  // namespace

int main() {
  try {
    play();
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
