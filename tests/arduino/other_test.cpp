// Linked with the sketch that was exported with no board, on a core that Kohaku does not know.
#include <TFT_eSPI.h>

#include <kohaku/arduino/library_display.hpp>

#include "play.hpp"

namespace {

using namespace bench;

void tap(int x, int y) {
  finger = {x, y};
  play_for(60);
  finger.reset();
}

void expect_pictures_and_taps() {
  expect_picture(320, 240, red);
  tap(200, 100);
  expect_picture(320, 240, red);
  tap(100, 200);
  expect_picture(320, 240, green);
}

void draws_through_lovyangfx() {
  setup();
  expect_pictures_and_taps();
  expect(dma_transfers > 0, "DMA");
}

void draw_through_tft_espi(bool has_free_dma) {
  static TFT_eSPI lcd;
  static kohaku::LibraryDisplay display(lcd);
  lcd.has_free_dma = has_free_dma;
  lcd.init();
  lcd.initDMA();
  lcd.setRotation(1);
  start_sketch({}, {}, display.devices());
  expect_pictures_and_taps();
  expect((dma_transfers > 0) == has_free_dma, "DMA where there is some");
}

void draws_through_arduinos_spi() {
  static constexpr std::array buttons{kohaku::board::Button{"A", 2, kohaku::Key::enter}};
  auto spec = st7789_on(13, 11);
  spec.buttons = buttons;
  start_sketch(spec);
  expect_picture(240, 240, red);
  press(2);
  expect_picture(240, 240, green);
}

}  // namespace

int main(int count, char** arguments) {
  return run_one({arguments, static_cast<std::size_t>(count)},
                 {{"draws_through_lovyangfx", draws_through_lovyangfx},
                  {"draws_through_tft_espi", [] { draw_through_tft_espi(true); }},
                  {"draws_through_tft_espi_without_dma", [] { draw_through_tft_espi(false); }},
                  {"draws_through_arduinos_spi", draws_through_arduinos_spi}});
}
