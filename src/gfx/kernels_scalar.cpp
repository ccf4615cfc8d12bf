// The kernels for boards. They move a word at a time, and never at an address that is not aligned.
#include <cstdint>

#include "kernels.hpp"

namespace kohaku::detail {
namespace {

bool is_odd(const Pixel16* pixel) { return (reinterpret_cast<std::uintptr_t>(pixel) & 2U) != 0; }

void fill_row(PixelPair* to, int count, std::uint32_t value) {
  for (; count >= 4; count -= 4, to += 4) to[0] = to[1] = to[2] = to[3] = value;
  for (; count > 0; --count) *to++ = value;
}

void fill_row(Pixel16* to, int count, Pixel16 value) {
  to[0] = to[count - 1] = value;
  const int skip = is_odd(to) ? 1 : 0;
  fill_row(reinterpret_cast<PixelPair*>(to + skip), (count - skip) / 2, value * 0x10001U);
}

void copy_row(PixelPair* to, const PixelPair* from, int count) {
  for (; count >= 4; count -= 4, to += 4, from += 4) {
    to[0] = from[0];
    to[1] = from[1];
    to[2] = from[2];
    to[3] = from[3];
  }
  for (; count > 0; --count) *to++ = *from++;
}

void copy_row(Pixel16* to, const Pixel16* from, int count) {
  if (is_odd(to) != is_odd(from)) {
    for (int x = 0; x < count; ++x) to[x] = from[x];
    return;
  }
  to[0] = from[0];
  to[count - 1] = from[count - 1];
  const int skip = is_odd(to) ? 1 : 0;
  copy_row(reinterpret_cast<PixelPair*>(to + skip), reinterpret_cast<const PixelPair*>(from + skip),
           (count - skip) / 2);
}

template <class Pixel>
void fill(const Block<Pixel>& to, Pixel value) {
  for (int y = 0; y < to.height; ++y) fill_row(to.pixels + y * to.stride, to.width, value);
}

template <class Pixel>
void copy(const Block<Pixel>& to, Rows<Pixel> from) {
  for (int y = 0; y < to.height; ++y) {
    copy_row(to.pixels + y * to.stride, from.pixels + y * from.stride, to.width);
  }
}

bool is_clear(Pixel16 pixel) { return pixel == Image::clear_rgb565; }
bool is_clear(Pixel32 pixel) { return pixel >> 31U == 0; }

template <class Pixel>
void copy_masked(const Block<Pixel>& to, Rows<Pixel> from) {
  for (int y = 0; y < to.height; ++y) {
    Pixel* row = to.pixels + y * to.stride;
    const Pixel* over = from.pixels + y * from.stride;
    for (const Pixel* end = row + to.width; row != end; ++row, ++over) {
      if (!is_clear(*over)) *row = *over;
    }
  }
}

template <class Pixel>
void blend_color(const Block<Pixel>& to, Pixel32 argb) {
  for (int y = 0; y < to.height; ++y) {
    Pixel* row = to.pixels + y * to.stride;
    for (const Pixel* end = row + to.width; row != end; ++row) blend(*row, argb);
  }
}

template <class Pixel>
void blend_rows(const Block<Pixel>& to, Rows<Pixel32> from) {
  for (int y = 0; y < to.height; ++y) {
    Pixel* row = to.pixels + y * to.stride;
    const Pixel32* argb = from.pixels + y * from.stride;
    for (const Pixel* end = row + to.width; row != end; ++row) blend(*row, *argb++);
  }
}

[[gnu::always_inline]] inline void swap_pair(PixelPair& pair) {
#if defined(__arm__)
  __asm__("rev16 %0, %0" : "+l"(pair));  // GCC does not find it
#elif defined(__riscv)
  // Six instructions, where masks take seven. The shift puts both high bytes in their places.
  const std::uint32_t before = pair;
  auto* bytes = reinterpret_cast<std::uint8_t*>(&pair);
  pair = before >> 8U;
  bytes[1] = static_cast<std::uint8_t>(before);
  bytes[3] = static_cast<std::uint8_t>(before >> 16U);
#else
  pair = (pair & 0x00FF00FFU) << 8U | (pair >> 8U & 0x00FF00FFU);
#endif
}

void swap_bytes(Pixel16* pixels, std::size_t count) {
  auto* pair = reinterpret_cast<PixelPair*>(pixels);
  for (const PixelPair* end = pair + count / 16 * 8; pair != end; pair += 8) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) swap_pair(pair[i]);
  }
  for (std::size_t i = count / 16 * 16; i < count; ++i) pixels[i] = __builtin_bswap16(pixels[i]);
}

template <class Pixel>
constexpr KernelsFor<Pixel> table{fill<Pixel>, copy<Pixel>, copy_masked<Pixel>, blend_color<Pixel>,
                                  blend_rows<Pixel>};

}  // namespace

const Kernels scalar_kernels{table<Pixel16>, table<Pixel32>, swap_bytes, nullptr};

}  // namespace kohaku::detail
