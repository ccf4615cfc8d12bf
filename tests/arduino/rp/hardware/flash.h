// The test's link gives `_FS_start` and `__flash_binary_end` their places in `bench_flash`.
#pragma once

#include <Arduino.h>

extern "C" std::array<std::uint8_t, 0x20000> bench_flash;
#define XIP_BASE reinterpret_cast<std::uintptr_t>(bench_flash.data())

namespace bench {
inline void check_flash_change(std::size_t offset, std::size_t count, std::size_t unit) {
  expect(!interrupts_are_on && other_core_is_idle, "nothing else runs while the flash changes");
  expect(offset % unit == 0 && count % unit == 0, "whole sectors or pages");
  expect(offset >= 0x8000 && offset + count <= 0x18000, "the sketch and its files are spared");
}
}  // namespace bench

inline void flash_range_erase(std::uint32_t offset, std::size_t count) {
  bench::check_flash_change(offset, count, 4096);
  std::fill_n(&bench_flash[offset], count, 0xFF);
}
inline void flash_range_program(std::uint32_t offset, const std::uint8_t* bytes,
                                std::size_t count) {
  bench::check_flash_change(offset, count, 256);
  for (std::size_t at = 0; at < count; ++at) bench_flash[offset + at] &= bytes[at];
}
