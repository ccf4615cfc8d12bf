#include "duel.hpp"

namespace kohaku::test::duel {
namespace {

TestOptions online_for_two() { return {.settings = {{"kohaku_players", "2"}}, .verify = true}; }

TEST(Players, AtOneMachineEachHasTheirOwnKeysAndGamepad) {
  TestGame local(game);
  local.type(fire_keys[1]);
  local.post(InputEvent::pad_button(2, PadButton::a, true));
  local.post(InputEvent::pad_axis(3, PadAxis::left_x, 0.5));
  local.step();
  EXPECT_EQ(local.resource<Tally>().shots, (std::array{0, 1, 1, 0}));
  EXPECT_EQ(local.resource<Tally>().places, (std::array<Fixed, 4>{0, 0, 0, 0.5}));
}

TEST(Players, OnlineEachHasAllKeysAndAnyGamepadOfTheirMachine) {
  TestGame match(game, online_for_two());
  match.post(PlayerInput{1, InputEvent::key(fire_keys[0], true)});
  match.post(PlayerInput{1, InputEvent::pad_axis(0, PadAxis::left_x, 0.5)});
  match.post(PlayerInput{3, InputEvent::key(fire_keys[0], true)});
  match.step();
  EXPECT_EQ(match.resource<Tally>().shots, (std::array{0, 1, 0, 0}));
  EXPECT_EQ(match.resource<Tally>().places, (std::array<Fixed, 4>{0, 0.5, 0, 0}));
  EXPECT_EQ(match.resource<Input>().gamepads[1].axis(PadAxis::left_x), 0.5_fx);
  EXPECT_FALSE(match.resource<Input>().gamepads[0].connected);
}

TEST(Players, OnesLostFocusReleasesOnlyTheirButtons) {
  TestGame match(game, online_for_two());
  for (const std::uint8_t player : {0, 1}) {
    match.post(PlayerInput{player, InputEvent::key(Key::a, true)});
    match.post(PlayerInput{player, InputEvent::pointer(InputKind::pointer_down, {9, 9})});
  }
  match.post(PlayerInput{1, InputEvent::key(Key::z, true)});
  match.step();
  match.post(PlayerInput{1, InputEvent::blur()});
  match.step();
  EXPECT_EQ(match.resource<Tally>().places, (std::array<Fixed, 4>{2, 1, 0, 0}));
  const Input& shared = match.resource<Input>();
  EXPECT_TRUE(shared.held(Key::a) && !shared.released(Key::a) && shared.released(Key::z));
  EXPECT_TRUE(shared.pointers[0].held() && shared.pointers[1].cancelled);
}

TEST(Players, AKeyThatTwoHoldIsReleasedByTheLast) {
  TestGame match(game, online_for_two());
  const auto release = [&](std::uint8_t player) {
    match.post(PlayerInput{player, InputEvent::key(Key::z, false)});
    match.step();
    return match.resource<Input>().released(Key::z);
  };
  for (const std::uint8_t player : {0, 1})
    match.post(PlayerInput{player, InputEvent::key(Key::z, true)});
  match.step();
  EXPECT_FALSE(release(0));
  EXPECT_TRUE(release(1));
}

TEST(Players, ATapSaysWhoseItIs) {
  TestGame match(game, online_for_two());
  for (const InputKind kind : {InputKind::pointer_down, InputKind::pointer_up}) {
    match.post(PlayerInput{1, InputEvent::pointer(kind, {9, 9})});
    match.step();
  }
  ASSERT_EQ(match.world().events<Tap>().size(), 1U);
  EXPECT_EQ(match.world().events<Tap>()[0].pointer, 1);
}

TEST(Players, MistakesAreNamed) {
  const auto failure = [](void (*build_game)(App&)) {
    return failure_of([&] { TestGame(build_game).step(); });
  };
  EXPECT_THAT(failure([](App& app) { multiplayer(app, {.most_players = 5}); }),
              testing::HasSubstr("2 to 4"));
  EXPECT_THAT(failure([](App& app) {
                app.add(multiplayer);
                app.on_step("third", [](Players players) { static_cast<void>(players[2]); });
              }),
              testing::HasSubstr("no player 2"));
  EXPECT_THAT(failure([](App& app) {
                app.add(multiplayer);
                bind_action(app, "jumper", {Key::a});
                app.on_step("jump",
                            [](Players players) { static_cast<void>(players[0].held("jump")); });
              }),
              testing::HasSubstr("no action is named 'jump'"));
}

}  // namespace
}  // namespace kohaku::test::duel
