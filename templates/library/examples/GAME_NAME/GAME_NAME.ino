// The game on an ST7789 over SPI, with buttons from pins to ground. Change the pins to yours.
// For a board that Kohaku knows, `kohaku export --for arduino --board NAME` writes all of this.
#include <GAME_NAME_game.h>

#include <kohaku/arduino/sketch.hpp>

// These pins suit a Pico or the original ESP32. On later ESP32s, some of them belong to the flash.
#if defined(ARDUINO_ARCH_ESP32) && !defined(CONFIG_IDF_TARGET_ESP32)
#error Change the pins below to those of your board, and remove this line.
#endif

using kohaku::Key;

constexpr kohaku::board::Button buttons[] = {
    {"Left", 12, Key::left}, {"Right", 13, Key::right}, {"Up", 14, Key::up},
    {"Down", 15, Key::down}, {"A", 26, Key::enter},     {"B", 27, Key::escape},
};

constexpr kohaku::board::Spec wiring{
    .panel = {.controller = kohaku::controllers::st7789,
              .sck = 18,
              .mosi = 19,
              .cs = 5,
              .dc = 16,
              .reset = 17,
              .backlight = 4},
    .buttons = buttons,
    .sound = {.kind = kohaku::board::Sound::Kind::pwm, .pin = 22},
};

kohaku::Sketch sketch(wiring, {.memory_bytes = kohaku::game_memory_bytes});

void setup() { sketch.start(); }

void loop() { sketch.frame(); }

#ifdef ARDUINO_ARCH_ESP32
SET_LOOP_TASK_STACK_SIZE(16 * 1024);  // The usual 8 KB leave a game little room.
#endif
