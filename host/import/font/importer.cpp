// Whatever FreeType reads becomes a `Font`, at one size and for a chosen set of characters.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "import/font/kerning.hpp"
#include "import/font/typeface.hpp"

namespace kohaku::bake {
namespace {

constexpr int usual_size = 16;
constexpr int smallest_size = 4;
constexpr int largest_size = 200;

int default_size(const Typeface& face) {
  const std::vector<int> bitmaps = face.sizes();
  if (!face.is_scalable()) return bitmaps.empty() ? usual_size : bitmaps.front();
  if (const std::optional<int> crisp = face.crisp_size()) return *crisp;
  if (bitmaps.empty()) return usual_size;
  const int nearest =
      std::ranges::min(bitmaps, {}, [](int size) { return std::abs(size - usual_size); });
  return nearest <= 2 * usual_size ? nearest : usual_size;
}

void warn_of_blur(Import& import, const Typeface& face, const Node& size) {
  const std::optional<int> own = face.crisp_size();
  if (!own || face.is_crisp()) return;
  import.warn(size, "this pixel font is blurred or uneven at this size; it is crisp at " +
                        std::to_string(*own) + ", its own size, and at " +
                        std::to_string(face.crisp_size(2).value_or(0)) + ", " +
                        std::to_string(face.crisp_size(3).value_or(0)) + " and so on");
}

void choose_size(Import& import, Typeface& face, const FontOptions& options) {
  const int size = options.size == nullptr ? default_size(face)
                                           : options.size->integer(smallest_size, largest_size);
  if (!face.set_size(size)) {
    const std::vector<int> offered = face.sizes();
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
  if (options.size != nullptr) warn_of_blur(import, face, *options.size);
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
  for (const FontOptions& options :
       read_font_options(import, import.name(), CharacterSet::common)) {
    Typeface face(import.source(), options.face);
    if (const std::string& encoding = face.charmap().unknown_encoding; !encoding.empty()) {
      import.warn("its encoding " + in_quotes(encoding) +
                  " is not known, so it is read as Unicode");
    }
    if (options.autohint) face.allow_autohinter();
    choose_size(import, face, options);
    DrawnFont font{face.line_height(), face.baseline()};
    font.glyphs = draw_chosen(import, options, face.characters(), [&](char32_t character) {
      return face.draw(character, options.smooth);
    });
    if (options.kerning)
      font.pairs = read_kerning(import, face.face(), face.charmap(), font.glyphs);
    add_font(import, options, std::move(font));
  }
}

Facts inspect(Import& import) {
  const Typeface face(import.source());
  return {{"kind", "font"},
          {"family", face.family()},
          {"characters", face.characters().size()},
          {"scalable", face.is_scalable()},
          {"sizes", face.sizes()},
          {"default_size", default_size(face)}};
}

const host::Registered<Importer> registered({"font", claim, bake, inspect});

}  // namespace
}  // namespace kohaku::bake
