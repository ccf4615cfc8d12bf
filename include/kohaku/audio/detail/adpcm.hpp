// The ADPCM decoder, which the baker also runs to choose its codes. It has IMA's step sizes, but
// multiplies where IMA adds, and leaves it to the encoder to stay in range.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace kohaku::detail {

inline constexpr std::array<std::uint16_t, 89> adpcm_steps{
    7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
    25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
    88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
    307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
    1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
    3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
    12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};

/// How far a code moves the sample, in eighths of a step, and how it moves the step.
struct AdpcmCode {
  std::int8_t eighths;
  std::int8_t step_change;
};

inline constexpr auto adpcm_codes = [] {
  std::array<AdpcmCode, 16> codes{};
  for (int code = 0; AdpcmCode & entry : codes) {
    const int size = code % 8;
    entry = {static_cast<std::int8_t>((code < 8 ? 1 : -1) * (2 * size + 1)),
             static_cast<std::int8_t>(size < 4 ? -1 : 2 * (size - 3))};
    ++code;
  }
  return codes;
}();

struct AdpcmState {
  std::int16_t sample = 0;
  std::uint16_t step = 0;  ///< An index into `adpcm_steps`.

  [[nodiscard]] constexpr int change(unsigned code) const {
    return adpcm_codes[code].eighths * adpcm_steps[step] >> 3;
  }

  constexpr std::int16_t decode(unsigned code) {
    constexpr int last = adpcm_steps.size() - 1;
    sample = static_cast<std::int16_t>(sample + change(code));
    step = static_cast<std::uint16_t>(std::clamp(step + adpcm_codes[code].step_change, 0, last));
    return sample;
  }
};

}  // namespace kohaku::detail
