#pragma once

#include <bench.h>

using gpio_function_t = bench::Pin::Use;
#define GPIO_FUNC_SPI gpio_function_t::spi
#define GPIO_FUNC_PWM gpio_function_t::pwm
#define GPIO_FUNC_I2C gpio_function_t::i2c
enum gpio_override { GPIO_OVERRIDE_NORMAL = 0, GPIO_OVERRIDE_LOW = 2 };

inline void gpio_set_function(unsigned pin, gpio_function_t use) { bench::pins.at(pin).use = use; }
inline void gpio_pull_up(unsigned /*pin*/) {}
inline void gpio_set_outover(unsigned /*pin*/, unsigned /*value*/) {}
