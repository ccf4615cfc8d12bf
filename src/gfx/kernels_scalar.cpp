#include <cstdint>

#include "byte_order.hpp"
#include "kernels.hpp"
#include "stroke.hpp"

namespace kohaku::detail {
namespace {

bool is_odd(const Pixel16* pixel) { return (reinterpret_cast<std::uintptr_t>(pixel) & 2U) != 0; }

[[gnu::always_inline]] inline void fill_row(PixelPair* to, int count, std::uint32_t value) {
  for (const PixelPair* end = to + (count & ~7); to != end; to += 8) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) to[i] = value;
  }
  for (const PixelPair* end = to + (count & 7); to != end;) *to++ = value;
}

[[gnu::always_inline]] inline void fill_row(Pixel16* to, int count, Pixel16 value) {
  to[0] = to[count - 1] = value;
  const int skip = is_odd(to) ? 1 : 0;
  fill_row(reinterpret_cast<PixelPair*>(to + skip), (count - skip) >> 1, value * 0x10001U);
}

bool is_clear(Pixel16 pixel) { return pixel == Image::clear_rgb565; }
bool is_clear(Pixel32 pixel) { return pixel >> 31U == 0; }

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

}  // namespace

template <class Pixel>
void Scalar<Pixel>::fill(const Block<Pixel>& to, Pixel value) {
  const Block<Pixel> block = to;
  for (int y = 0; y < block.height; ++y)
    fill_row(block.pixels + y * block.stride, block.width, value);
}

template <class Pixel>
void Scalar<Pixel>::copy(const Block<Pixel>& to, Rows<Pixel> from) {
  const Transfer<Pixel, Pixel> block{to.pixels,   to.stride, from.pixels,
                                     from.stride, to.width,  to.height};
  if constexpr (sizeof(Pixel) == 2) {
    copy_pixels(block);
  } else {
    paint_rows<1>(block, [](Pixel* pixel, Pixel value) { *pixel = value; });
  }
}

template <class Pixel>
void Scalar<Pixel>::copy_masked(const Block<Pixel>& to, Rows<Pixel> from) {
  for (int y = 0; y < to.height; ++y) {
    Pixel* row = to.pixels + y * to.stride;
    const Pixel* over = from.pixels + y * from.stride;
    for (const Pixel* end = row + to.width; row != end; ++row, ++over) {
      if (!is_clear(*over)) *row = *over;
    }
  }
}

template <class Pixel>
void Scalar<Pixel>::blend_color(const Block<Pixel>& to, Pixel32 argb) {
  for (int y = 0; y < to.height; ++y) {
    Pixel* row = to.pixels + y * to.stride;
    for (const Pixel* end = row + to.width; row != end; ++row) detail::blend(*row, argb);
  }
}

template <class Pixel>
void Scalar<Pixel>::blend(const Block<Pixel>& to, Rows<Pixel32> from) {
  for (int y = 0; y < to.height; ++y) {
    Pixel* row = to.pixels + y * to.stride;
    const Pixel32* argb = from.pixels + y * from.stride;
    for (const Pixel* end = row + to.width; row != end; ++row) detail::blend(*row, *argb++);
  }
}

template struct Scalar<Pixel16>;
template struct Scalar<Pixel32>;

void swap_bytes_by_words(Pixel16* pixels, std::size_t count) {
  const Pixel16* const end = pixels + count;
  const auto swap_one = [&] {
    SwappedOrder::put(pixels, *pixels);
    ++pixels;
  };
  if (count > 0 && is_odd(pixels)) swap_one();
  for (const Pixel16* last = pixels + ((end - pixels) & ~15); pixels != last; pixels += 16) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) swap_pair(reinterpret_cast<PixelPair*>(pixels)[i]);
  }
  while (pixels != end) swap_one();
}

}  // namespace kohaku::detail
