// Whatever FreeType reads becomes a `Font`, at one size and for a chosen set of characters.
#include <algorithm>
#include <array>

#include "bake/raw.hpp"
#include "import/font_options.hpp"
#include "import/typeface.hpp"

namespace kohaku::bake {
namespace {

constexpr int usual_size = 16;
constexpr int smallest_size = 4;
constexpr int largest_size = 200;
constexpr std::size_t most_glyphs = UINT16_MAX;
constexpr std::size_t most_ink = std::size_t{256} << 20U;  ///< Pixels, in all glyphs together.

void choose_size(Import& import, Typeface& face, const FontOptions& options) {
  const std::vector<int> offered = face.sizes();
  int size = face.is_scalable() || offered.empty() ? usual_size : offered.front();
  if (options.size != nullptr) size = options.size->integer(smallest_size, largest_size);
  if (!face.set_size(size)) {
    std::string message = "the font cannot have the size " + std::to_string(size);
    for (const int& other : offered) {
      message += (&other == offered.data() ? "; it has only " : ", ") + std::to_string(other);
    }
    if (options.size != nullptr) options.size->fail(message);
    import.source().fail(message);
  }
  if (face.line_height() > Font::farthest) {
    import.source().fail("its lines are over 512 pixels high; bake it at a smaller size");
  }
}

/// It stands on the baseline, about as large as a capital.
DrawnGlyph missing_box(const Typeface& face) {
  const int height = std::clamp(face.baseline() * 3 / 4, 3, int{UINT8_MAX});
  const int width = std::max(height * 2 / 3, 3);
  const int rim = std::max(height / 12, 1);
  DrawnGlyph box{{0, 0, static_cast<std::int16_t>(rim),
                  static_cast<std::int16_t>(face.baseline() - height),
                  static_cast<std::uint8_t>(width), static_cast<std::uint8_t>(height),
                  static_cast<std::int16_t>(width + 2 * rim)}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int inset = std::min({x, y, width - 1 - x, height - 1 - y});
      box.ink.push_back(inset < rim ? UINT8_MAX : 0);
    }
  }
  return box;
}

void warn_of_missing(Import& import, const std::vector<char32_t>& missing) {
  constexpr std::size_t most_named = 8;
  if (missing.empty()) return;
  std::string message = "these characters are not in the font, and will show as a box:";
  for (std::size_t i = 0; i < std::min(missing.size(), most_named); ++i) {
    message += ' ' + character_name(missing[i]);
  }
  if (missing.size() > most_named) {
    message += " and " + std::to_string(missing.size() - most_named) + " more";
  }
  import.warn(message);
}

std::vector<DrawnGlyph> draw_glyphs(Import& import, Typeface& face, const FontOptions& options) {
  std::set<char32_t> wanted = options.if_present;
  wanted.insert(options.needed.begin(), options.needed.end());
  if (options.everything) {
    for (const char32_t character : face.characters()) {
      if (character >= U' ') wanted.insert(character);
    }
  }
  std::vector<DrawnGlyph> glyphs{missing_box(face)};
  std::vector<char32_t> missing;
  std::size_t ink = 0;
  for (const char32_t character : wanted) {
    if (std::optional<DrawnGlyph> glyph = face.draw(character, options.smooth)) {
      ink += glyph->ink.size();
      glyphs.push_back(std::move(*glyph));
    } else if (options.needed.contains(character)) {
      missing.push_back(character);
    }
    if (glyphs.size() > most_glyphs || ink > most_ink) {
      import.source().fail("a font may have 65,535 glyphs and 256 Mi pixels; choose fewer");
    }
  }
  if (glyphs.size() == 1) import.source().fail("the font has none of the chosen characters");
  warn_of_missing(import, missing);
  return glyphs;
}

/// A font with only hard edges takes one bit to the pixel.
unsigned depth_for(const std::vector<DrawnGlyph>& glyphs) {
  const auto is_soft = [](const DrawnGlyph& glyph) {
    return std::ranges::any_of(glyph.ink, [](int ink) { return ink != 0 && ink != UINT8_MAX; });
  };
  return std::ranges::any_of(glyphs, is_soft) ? 4 : 1;
}

std::string encode(const Typeface& face, const std::vector<DrawnGlyph>& glyphs, unsigned depth) {
  std::string data;
  append_raw(data, detail::FontHeader{static_cast<std::uint16_t>(glyphs.size()),
                                      static_cast<std::uint16_t>(face.line_height()),
                                      static_cast<std::uint16_t>(face.baseline()),
                                      static_cast<std::uint8_t>(depth), 0});
  const unsigned full = (1U << depth) - 1;
  std::vector<std::uint8_t> pixels;
  for (const DrawnGlyph& glyph : glyphs) {
    detail::Glyph place = glyph.place;
    place.offset = static_cast<std::uint32_t>(pixels.size());
    append_raw(data, place);
    for (unsigned bit = 0; const unsigned ink : glyph.ink) {
      if (bit == 0) pixels.push_back(0);
      pixels.back() |= static_cast<std::uint8_t>((ink * full + UINT8_MAX / 2) / UINT8_MAX << bit);
      bit = (bit + depth) % 8;
    }
  }
  append_raw(data, std::span<const std::uint8_t>(pixels));
  return data;
}

Claim claim(const Source& file) {
  using namespace std::string_view_literals;
  constexpr std::array marks{"\0\1\0\0\0"sv, "OTTO\0"sv, "ttcf\0"sv,    "wOFF"sv,
                             "wOF2"sv,       "\1fcp"sv,  "STARTFONT "sv};
  const bool recognized =
      std::ranges::any_of(marks, [&](auto mark) { return file.bytes().starts_with(mark); });
  return claim_if(recognized, file,
                  {".ttf", ".otf", ".ttc", ".otb", ".woff", ".woff2", ".bdf", ".pcf", ".fon"});
}

void bake(Import& import) {
  for (const FontOptions& options : read_font_options(import)) {
    Typeface face(import.source(), options.face);
    choose_size(import, face, options);
    const std::vector<DrawnGlyph> glyphs = draw_glyphs(import, face, options);
    std::string data = encode(face, glyphs, options.smooth ? depth_for(glyphs) : 1);
    const AssetKind kind{Font::tag, "kohaku::Font", "kohaku/text/font.hpp"};
    import.add({options.name, kind, std::move(data)});
  }
}

Facts inspect(Import& import) {
  const Typeface face(import.source());
  return {{"kind", "font"},
          {"family", face.family()},
          {"characters", face.characters().size()},
          {"scalable", face.is_scalable()},
          {"sizes", face.sizes()}};
}

const host::Registered<Importer> registered({"font", claim, bake, inspect});

}  // namespace
}  // namespace kohaku::bake
