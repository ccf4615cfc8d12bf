// Bakes the pictures of font_art.hpp at compile time, so that only the result is in the program.
#include <algorithm>
#include <functional>
#include <kohaku/text/font.hpp>

#include "font_art.hpp"

namespace kohaku {
namespace {

namespace art = detail::art;
using detail::Glyph;

/// Not constexpr, so reaching it stops the compiler.
[[maybe_unused]] void font_art_is_misaligned() {}

struct Drawing {
  char32_t character = 0;
  int width = 0;
  std::array<unsigned, art::line_height> rows{};  ///< The lowest bit is the leftmost pixel.

  [[nodiscard]] constexpr int top() const {
    return static_cast<int>(std::ranges::find_if(rows, std::identity()) - rows.begin());
  }
  [[nodiscard]] constexpr int height() const {
    const auto lowest = std::find_if(rows.rbegin(), rows.rend(), std::identity());
    return std::max(static_cast<int>(rows.rend() - lowest) - top(), 0);
  }
};

consteval unsigned bits_of(const char* picture, std::size_t width) {
  unsigned bits = 0;
  for (std::size_t x = 0; x < width; ++x) {
    if (picture[x] == ' ') font_art_is_misaligned();
    if (picture[x] == '#') bits |= 1U << x;
  }
  return bits;
}

constexpr std::size_t glyph_count = [] {
  std::size_t count = 0;
  for (const art::Strip& strip : art::strips) count += strip.characters.size();
  for (const art::Accent& accent : art::accents) count += accent.characters.size();
  return count;
}();

using Drawings = std::array<Drawing, glyph_count>;

consteval Drawing* cut_apart(const art::Strip& strip, Drawing* next) {
  std::size_t start = 0;
  for (const char32_t character : strip.characters) {
    const std::size_t end = std::min(strip.rows[0].find(' ', start), strip.rows[0].size());
    *next = {character, static_cast<int>(end - start)};
    for (std::size_t y = 0; y < strip.rows.size() && !strip.rows[y].empty(); ++y) {
      if (strip.rows[y].size() != strip.rows[0].size()) font_art_is_misaligned();
      next->rows[art::capital_top + y] = bits_of(strip.rows[y].data() + start, end - start);
    }
    start = end + 1;
    ++next;
  }
  if (start != strip.rows[0].size() + 1) font_art_is_misaligned();
  return next;
}

consteval Drawing with_mark(Drawing letter, const art::Accent& accent) {
  const auto above = static_cast<std::size_t>(letter.top()) - accent.mark.size();
  const std::size_t top = accent.below ? art::baseline : above;
  const std::size_t width = accent.mark[0].size();
  const std::size_t left = (static_cast<std::size_t>(letter.width) - width) / 2;
  for (std::size_t y = 0; y < accent.mark.size() && top + y < letter.rows.size(); ++y) {
    letter.rows[top + y] |= bits_of(accent.mark[y].data(), width) << left;
  }
  return letter;
}

consteval Drawings draw_all() {
  Drawings all{};
  Drawing* next = all.data();
  for (const art::Strip& strip : art::strips) next = cut_apart(strip, next);
  for (const art::Accent& accent : art::accents) {
    for (std::size_t i = 0; i < accent.characters.size(); ++i) {
      *next = with_mark(*std::ranges::find(all, accent.letters[i], &Drawing::character), accent);
      next++->character = accent.characters[i];
    }
  }
  return all;
}

constexpr Drawings drawings = draw_all();

constexpr std::size_t bytes_for(const Drawing& drawing) {
  return static_cast<std::size_t>(drawing.width * drawing.height() + 7) / 8;
}

constexpr std::size_t pixel_bytes = [] {
  std::size_t bytes = 0;
  for (const Drawing& drawing : drawings) bytes += bytes_for(drawing);
  return bytes;
}();

struct Baked {
  std::array<Glyph, glyph_count> glyphs{};
  std::array<std::uint8_t, pixel_bytes> pixels{};
};

consteval Baked bake() {
  Baked baked;
  std::size_t offset = 0;
  for (Glyph* glyph = baked.glyphs.data(); const Drawing& drawing : drawings) {
    *glyph = {drawing.character,
              static_cast<std::uint32_t>(offset),
              0,
              static_cast<std::int16_t>(drawing.top()),
              static_cast<std::uint8_t>(drawing.width),
              static_cast<std::uint8_t>(drawing.height()),
              static_cast<std::int16_t>(drawing.width + 1)};
    std::size_t bit = offset * 8;
    for (std::size_t y = 0; y < glyph->height; ++y) {
      const unsigned row = drawing.rows[static_cast<std::size_t>(glyph->top) + y];
      for (int x = 0; x < drawing.width; ++x, ++bit) {
        if ((row >> x & 1U) != 0) baked.pixels[bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
      }
    }
    offset += bytes_for(drawing);
    ++glyph;
  }
  return baked;
}

// Each constant is a step of its own, since compilers limit the work that goes into one.
constexpr Baked unsorted = bake();
constexpr Baked baked = [] {
  Baked sorted = unsorted;
  std::sort(sorted.glyphs.begin(), sorted.glyphs.end(),
            [](const Glyph& a, const Glyph& b) { return a.character < b.character; });
  return sorted;
}();

}  // namespace

Font Font::built_in() {
  return {baked.glyphs, baked.pixels.data(), art::line_height, art::baseline, 1};
}

}  // namespace kohaku
