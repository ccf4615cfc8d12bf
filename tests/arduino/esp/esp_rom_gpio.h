#pragma once

#include <bench.h>

inline void esp_rom_gpio_connect_out_signal(std::uint32_t pin, std::uint32_t signal,
                                            bool /*inverted*/, bool /*enable_inverted*/) {
  bench::expect(signal == 163 && bench::pins.at(pin).use == bench::Pin::Use::output,
                "the first I2S unit's data goes to an output");
  bench::pins.at(pin).use = bench::Pin::Use::pwm;
}
