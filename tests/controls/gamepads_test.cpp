// SDL's virtual controllers, through the desktop port into a game.
#include <kohaku/testing.hpp>

#include "sdl_gamepads.hpp"
#include "support/support.hpp"

namespace kohaku::test {
namespace {

class VirtualPad {
 public:
  VirtualPad()
      : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                             SDL_CONTROLLER_AXIS_MAX,
                                                             SDL_CONTROLLER_BUTTON_MAX, 0))) {}

  void press(SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(joystick_, button, 1);
  }
  void tilt(SDL_GameControllerAxis axis, Sint16 to) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, to);
  }
  void unplug() {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
      if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick_)) {
        SDL_JoystickDetachVirtual(device);
      }
    }
  }

 private:
  SDL_Joystick* joystick_;
};

class Gamepads : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(pads_.available()) << SDL_GetError();
    if (SDL_NumJoysticks() != 0) GTEST_SKIP() << "a real controller is plugged in";
  }

  const std::array<Gamepad, 4>& after_step() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (const auto input = pads_.translate(event)) game_.post(*input);
    }
    game_.step();
    return game_.resource<Input>().gamepads;
  }

 private:
  desktop::Gamepads pads_;
  TestGame game_{[](App&) {}};
};

TEST_F(Gamepads, EveryButtonArrivesUnderItsName) {
  VirtualPad pad;
  after_step();
  for (const auto& [name, button] : {std::pair{"a", PadButton::a},
                                     {"b", PadButton::b},
                                     {"x", PadButton::x},
                                     {"y", PadButton::y},
                                     {"back", PadButton::back},
                                     {"guide", PadButton::guide},
                                     {"start", PadButton::start},
                                     {"leftstick", PadButton::left_stick},
                                     {"rightstick", PadButton::right_stick},
                                     {"leftshoulder", PadButton::left_shoulder},
                                     {"rightshoulder", PadButton::right_shoulder},
                                     {"dpup", PadButton::dpad_up},
                                     {"dpdown", PadButton::dpad_down},
                                     {"dpleft", PadButton::dpad_left},
                                     {"dpright", PadButton::dpad_right}}) {
    pad.press(SDL_GameControllerGetButtonFromString(name));
    EXPECT_TRUE(after_step()[0].pressed(button)) << name;
  }
}

TEST_F(Gamepads, SticksAndTriggersReachTheirEnds) {
  VirtualPad pad;
  after_step();
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
  pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
  pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  const Gamepad seen = after_step()[0];
  EXPECT_EQ(seen.axis(PadAxis::left_y), -1);
  EXPECT_EQ(seen.axis(PadAxis::right_x), 1);
  EXPECT_EQ(seen.axis(PadAxis::right_trigger), 1);
}

TEST_F(Gamepads, UnpluggingLetsGoAndLeavesTheOthersTheirNumbers) {
  VirtualPad first;
  VirtualPad second;
  after_step();
  first.press(SDL_CONTROLLER_BUTTON_A);
  ASSERT_TRUE(after_step()[0].held(PadButton::a));

  first.unplug();
  second.press(SDL_CONTROLLER_BUTTON_B);
  const auto pads = after_step();
  EXPECT_FALSE(pads[0].connected);
  EXPECT_FALSE(pads[0].held(PadButton::a));
  EXPECT_TRUE(pads[1].held(PadButton::b));

  const VirtualPad third;
  EXPECT_TRUE(after_step()[0].connected);
}

}  // namespace
}  // namespace kohaku::test
