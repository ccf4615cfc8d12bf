// Wires a game to the ESP-Mosaico's panel, touch screen, speaker and flash.
#include <kohaku/esp/runner.hpp>

#include "esp_random.h"
#include "mosaico.hpp"
#include "nvs_flash.h"

using namespace kohaku;

extern "C" void app_main() {
  static esp::mosaico::Codec codec;
  esp::Board board{.profile = panels::mosaico, .sound = &codec};
  if (esp::mosaico::open_lcd(board.lcd) != ESP_OK) return;  // The package has logged why.
  // The pond is worth watching even if these two fail.
  board.touch = esp::mosaico::open_touch();
  board.saves = nvs_flash_init() == ESP_OK;

  static esp::Runner runner(this_game(), board);
  static_cast<void>(runner.run({.seed = esp_random()}));
}
