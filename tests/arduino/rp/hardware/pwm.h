#pragma once

#include <bench.h>

struct pwm_config {
  std::uint32_t top;
};
struct pwm_hw_t {
  struct {
    volatile std::uint32_t cc;
    std::uint32_t top;
  } slice[8];
};
namespace bench {
inline pwm_hw_t pwm;
}
#define pwm_hw (&bench::pwm)

inline unsigned pwm_gpio_to_slice_num(unsigned pin) { return pin / 2 % 8; }
inline pwm_config pwm_get_default_config() { return {0xFFFF}; }
inline void pwm_config_set_wrap(pwm_config* config, std::uint16_t top) { config->top = top; }
inline void pwm_init(unsigned slice, pwm_config* config, bool start) {
  bench::pwm.slice[slice].top = start ? config->top : 0;
}
