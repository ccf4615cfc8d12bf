// Plays the game with no window. It needs no test framework.
#include <cstdlib>
#include <exception>
#include <iostream>
#include <kohaku/scene/sprite.hpp>
#include <kohaku/testing.hpp>
#include <stdexcept>
#include <string>

#include "../src/game.hpp"

using namespace game;

namespace {

void expect(bool holds, const std::string& behaviour) {
  if (!holds) throw std::runtime_error("expected that " + behaviour);
}

/// The game, past its title. Places are in tiles, as Tiled shows them.
struct Run : TestGame {
  static constexpr int tile = 16;
  static constexpr int patience = 600;  ///< In steps.

  // With the limits of a board, so that outgrowing them shows here first. Verifying finds what
  // would make a recording play otherwise, such as a static variable.
  explicit Run(const std::string& saved = {})
      : TestGame(this_game(), {.limits = this_game().board_limits, .verify = true, .save = saved}) {
    frame(100_ms);
    hit(Key::enter);
  }

  Body& body() { return first<Body, With<Hero>>(); }
  Vec2 place() { return first<Transform, With<Hero>>().position / tile; }
  void put_at(Vec2 tiles) { first<Transform, With<Hero>>().teleport(tiles * tile); }
  template <class State>
  bool is_in() {
    return resource<StateStack>().is_top<State>();
  }

  void hit(Key key) {
    type(key);
    frame(50_ms);
  }
  template <class Condition>
  void wait_until(Condition holds, const std::string& behaviour) {
    for (int steps = 0; steps < patience && !holds(); ++steps) step();
    expect(holds(), behaviour);
  }
  void run_to(Fixed x) {
    press(Key::right);
    wait_until([&] { return place().x >= x; }, "the fox gets further");
    release(Key::right);
  }
  /// Holds the jump for that many steps, and gives its height.
  Fixed jump(int steps = 30) {
    const Fixed ground = place().y;
    Fixed top = ground;
    press(Key::space);
    for (int done = 0; done <= steps || !body().floor; ++done) {
      expect(done < patience, "the fox lands");
      if (done == steps) release(Key::space);
      step();
      top = min(top, place().y);
    }
    return ground - top;
  }
  void leap_from(Fixed x) {
    run_to(x);
    press(Key::right);
    jump();
    release(Key::right);
  }
  void wait_for_curtain() {
    wait_until([&] { return !resource<Curtain>().is_open(); }, "the curtain closes");
    wait_until([&] { return resource<Curtain>().is_open(); }, "the curtain opens");
    frame(50_ms);
  }
  void enter_door_at(Fixed x) {
    run_to(x);
    hit(Key::up);
    wait_for_curtain();
  }
};

void jumps_forgive() {
  Run run;
  expect(run.jump(2) < 2 && run.jump(30) > 3, "a held jump is higher");

  run.put_at({3, 10});
  run.wait_until([&] { return run.place().y > 11; }, "the fox falls");
  run.type(Key::space);
  run.wait_until([&] { return run.body().velocity.y < 0; }, "an early press is remembered");

  run.put_at({28, 11.5});
  run.press(Key::right);
  run.wait_until([&] { return run.place().x > 29 && !run.body().floor; }, "the fox leaves a ledge");
  run.step(2);
  run.hit(Key::space);
  expect(run.body().velocity.y < 0, "a jump still works just past a ledge");
}

void beetles_hurt_unless_landed_on() {
  Run run;
  run.put_at(run.first<Transform, With<Beetle>>().position / Run::tile - Vec2{0, 2});
  run.wait_until([&] { return run.count<Beetle>() == 0; }, "landing on a beetle ends it");

  run.put_at({30.5, 13});
  run.wait_for_curtain();
  expect(run.place().x < 4 && run.count<Beetle>() == 1, "the water starts the level again");

  run.put_at({39, 11.5});
  run.wait_for_curtain();
  expect(run.place().x < 4, "so does a beetle that walks into the fox");
}

/// Gives the save.
std::string cross_the_meadow() {
  Run run;
  run.run_to(5);
  run.hit(Key::up);
  run.hit(Key::space);
  expect(run.body().floor.met, "the fox does not jump while it reads");
  run.hit(Key::space);

  run.run_to(16);
  expect(run.place().y == 9.5, "the fox runs up the slope");
  expect(run.resource<Progress>().gems == 1, "the first gem counts");
  run.run_to(24);
  run.jump();
  expect(run.place().y == 9.5, "a plank lets the fox up, and holds it");
  run.hit(Key::down);
  run.wait_until([&] { return run.place().y == 11.5; }, "Down drops through it");

  run.leap_from(28.5);
  run.world().destroy(Query<With<Beetle>>(run.world()).first());
  run.run_to(40.3);
  run.press(Key::up);
  run.wait_until([&] { return run.place().y <= 6.5; }, "the fox climbs the ladder");
  run.release(Key::up);
  run.enter_door_at(46.5);
  expect(run.count<Lift>() == 1, "the gate leads to the second level");
  return run.save();
}

void continue_to_the_shrine(const std::string& save) {
  Run run(save);
  expect(run.count<Lift>() == 1, "Continue starts at the last door");
  run.enter_door_at(0);
  expect(run.place().x == 47, "the gate leads back to the other gate");
  expect(run.count<Gem>() + run.resource<Progress>().gems == 5, "gems stay gone");
  run.enter_door_at(0);

  run.run_to(8);
  const auto lift_x = [&] { return run.first<Transform, With<Lift>>().position.x / Run::tile; };
  run.wait_until([&] { return lift_x() < 10.1; }, "the lift comes");
  run.run_to(9.5);
  run.wait_until([&] { return run.place().x > 13; }, "the lift carries the fox");

  run.hit(Key::escape);
  const Vec2 place = run.place();
  const auto gleam = run.first<Sprite, With<Gem>>().frame;
  run.step(25);
  expect(run.place() == place && run.first<Sprite, With<Gem>>().frame == gleam, "a pause pauses");
  run.hit(Key::escape);
  run.wait_until([&] { return lift_x() > 17.8; }, "the lift goes on");

  run.world().destroy(Query<With<Beetle>>(run.world()).first());
  run.run_to(26);
  run.jump();
  run.leap_from(27);
  run.leap_from(31);
  run.enter_door_at(39.5);
  expect(run.is_in<Ending>(), "the last gate ends the game");
  run.hit(Key::enter);
  expect(run.is_in<Title>(), "the ending leads to the title");
  run.hit(Key::enter);
  expect(run.resource<Progress>().gems == 0 && run.count<Gem>() == 5, "a new game has every gem");

  run.hit(Key::escape);
  run.hit(Key::down);
  run.hit(Key::enter);
  expect(run.is_in<Title>(), "the pause menu leads to the title");
}

}  // namespace

int main() {
  try {
    jumps_forgive();
    beetles_hurt_unless_landed_on();
    continue_to_the_shrine(cross_the_meadow());
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
