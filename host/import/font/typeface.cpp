#include "import/font/typeface.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "import/font/pixel_grid.hpp"

namespace kohaku::bake {
namespace {

/// FreeType counts 64ths of a pixel.
long nearest_pixel(FT_Pos length) { return (length + 32) >> 6; }
long pixels_over(FT_Pos length) { return (length + 63) >> 6; }

int within_line(long pixels) { return static_cast<int>(std::clamp(pixels, 0L, 1L << 16)); }

/// 0 for colours.
unsigned depth_of(const FT_Bitmap& bitmap) {
  switch (bitmap.pixel_mode) {
    case FT_PIXEL_MODE_MONO: return 1;
    case FT_PIXEL_MODE_GRAY2: return 2;
    case FT_PIXEL_MODE_GRAY4: return 4;
    case FT_PIXEL_MODE_GRAY: return 8;
    default: return 0;
  }
}

std::vector<std::uint8_t> ink_of(const FT_Bitmap& bitmap) {
  const unsigned depth = depth_of(bitmap);
  const unsigned full = (1U << depth) - 1;
  std::vector<std::uint8_t> ink;
  for (unsigned y = 0; y < bitmap.rows; ++y) {
    const unsigned stored = bitmap.pitch < 0 ? bitmap.rows - 1 - y : y;
    const unsigned char* row = bitmap.buffer + std::ptrdiff_t{std::abs(bitmap.pitch)} * stored;
    for (unsigned bit = 0; bit < bitmap.width * depth; bit += depth) {
      const unsigned level = unsigned{row[bit / 8]} >> (8 - depth - bit % 8) & full;
      ink.push_back(static_cast<std::uint8_t>(level * UINT8_MAX / full));
    }
  }
  return ink;
}

/// Some pixel fonts stand a fraction of a square beside the grid, which would blur every edge.
void move_onto_grid(FT_Outline& outline) {
  // An offset of half a pixel, give or take rounding, must go the same way in every glyph.
  const auto to_whole = [](FT_Pos edge) { return nearest_pixel(edge - 4) * 64 - edge; };
  FT_BBox box{};
  FT_Outline_Get_CBox(&outline, &box);
  FT_Outline_Translate(&outline, to_whole(box.xMin), to_whole(box.yMin));
}

}  // namespace

void Typeface::Closer::operator()(FT_Library library) const { FT_Done_FreeType(library); }
void Typeface::Closer::operator()(FT_Face face) const { FT_Done_Face(face); }

Typeface::Typeface(const Source& file, int face) : file_(file) {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) file.fail("FreeType did not start");
  library_.reset(library);

  const auto open = [&](const std::string& bytes, int index) {
    FT_Face made = nullptr;
    FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                       static_cast<FT_Long>(bytes.size()), index, &made);
    face_.reset(made);
    return made != nullptr;
  };
  // BDF is text, which an editor may have saved in a form that FreeType does not know.
  const bool opened = open(file.bytes(), 0);
  if (!opened && file.extension() == ".bdf") tidied_ = file.text() + '\n';
  if (!opened && !open(tidied_, 0)) {
    file.fail("this is not a font that FreeType reads (TTF, OTF, BDF, ...), or it is damaged");
  }
  if (const FT_Long faces = face_->num_faces; face != 0 && !open(file.bytes(), face)) {
    file.fail("it has no face " + std::to_string(face) + ": its " + std::to_string(faces) +
              " are counted from 0");
  }
  charmap_ = read_charmap(face_.get());
  squares_per_em_ = squares_per_em(face_.get(), charmap_);
}

std::string Typeface::family() const {
  return face_->family_name == nullptr ? "" : face_->family_name;
}

bool Typeface::is_scalable() const { return (face_->face_flags & FT_FACE_FLAG_SCALABLE) != 0; }

std::vector<int> Typeface::sizes() const {
  std::vector<int> sizes;
  for (int i = 0; i < face_->num_fixed_sizes; ++i) {
    const FT_Bitmap_Size& size = face_->available_sizes[i];
    sizes.push_back(size.y_ppem > 0 ? within_line(nearest_pixel(size.y_ppem)) : size.height);
  }
  return sizes;
}

std::vector<char32_t> Typeface::characters() const {
  std::vector<char32_t> characters;
  for (const auto& [character, glyph] : charmap_.glyphs) characters.push_back(character);
  return characters;
}

void Typeface::allow_autohinter() {
  may_autohint_ = true;
  squares_per_em_.reset();
}

std::optional<int> Typeface::crisp_size(int zoom) const {
  if (!squares_per_em_) return std::nullopt;
  return static_cast<int>(std::lround(*squares_per_em_ * zoom));
}

bool Typeface::set_size(int size) {
  const std::vector<int> offered = sizes();
  const auto found = std::ranges::find(offered, size);
  is_crisp_ = found != offered.end();
  if (!is_scalable()) {
    return is_crisp_ &&
           FT_Select_Size(face_.get(), static_cast<FT_Int>(found - offered.begin())) == 0;
  }
  if (!is_crisp_ && squares_per_em_) {
    const auto zoom = static_cast<int>(std::lround(size / *squares_per_em_));
    is_crisp_ = crisp_size(zoom) == size;
    // The exact size has a fraction if the squares do not divide the em.
    const FT_F26Dot6 exact = std::lround(*squares_per_em_ * zoom * 64);
    if (is_crisp_) return FT_Set_Char_Size(face_.get(), 0, exact, 0, 0) == 0;
  }
  return FT_Set_Pixel_Sizes(face_.get(), 0, static_cast<FT_UInt>(size)) == 0;
}

int Typeface::baseline() const { return within_line(pixels_over(face_->size->metrics.ascender)); }

int Typeface::line_height() const {
  const FT_Size_Metrics& metrics = face_->size->metrics;
  return std::max({within_line(nearest_pixel(metrics.height)),
                   baseline() + within_line(pixels_over(-metrics.descender)), 1});
}

DrawnGlyph Typeface::draw(char32_t character, bool smooth) {
  const auto fail = [&](const std::string& cause) {
    file_.fail("the glyph of " + character_name(character) + ' ' + cause);
  };
  const bool is_on_grid = is_crisp_ && squares_per_em_;
  const bool in_shades = smooth || is_on_grid;
  // The autohinter would change advances, and any hinting would bend a pixel font's squares.
  auto hinting = static_cast<FT_Int32>(is_on_grid ? FT_LOAD_NO_HINTING : FT_LOAD_NO_AUTOHINT);
  if (may_autohint_) hinting = FT_LOAD_DEFAULT;
  const auto target =
      static_cast<FT_Int32>(in_shades ? FT_LOAD_TARGET_NORMAL : FT_LOAD_TARGET_MONO);
  if (FT_Load_Glyph(face_.get(), charmap_.glyphs.at(character), hinting | target) != 0)
    fail("is damaged");

  // Loading has worked out the bitmap's size, so a huge one is refused before it is made.
  FT_GlyphSlotRec& slot = *face_->glyph;
  const long advance = std::max(nearest_pixel(slot.advance.x), 0L);
  const auto check_size = [&] {
    const long top = long{baseline()} - slot.bitmap_top;
    if (std::max(slot.bitmap.width, slot.bitmap.rows) > UINT8_MAX ||
        std::max({std::abs(long{slot.bitmap_left}), std::abs(top), advance}) > Font::farthest) {
      fail("is over 255 pixels across; bake the font at a smaller size");
    }
  };
  check_size();
  const bool is_snapped = is_on_grid && slot.format == FT_GLYPH_FORMAT_OUTLINE;
  if (is_snapped) move_onto_grid(slot.outline);
  if (FT_Render_Glyph(&slot, in_shades ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO) != 0) {
    fail("is damaged");
  }
  check_size();
  const bool is_blank = slot.bitmap.width == 0 || slot.bitmap.rows == 0;
  if (!is_blank && depth_of(slot.bitmap) == 0) fail("is in colour, which is not supported");

  DrawnGlyph glyph{
      {character, 0, static_cast<std::int16_t>(slot.bitmap_left),
       static_cast<std::int16_t>(baseline() - slot.bitmap_top),
       static_cast<std::uint8_t>(slot.bitmap.width), static_cast<std::uint8_t>(slot.bitmap.rows),
       static_cast<std::int16_t>(advance)},
      is_blank ? std::vector<std::uint8_t>() : ink_of(slot.bitmap)};
  if (is_snapped) harden(glyph);
  return glyph;
}

}  // namespace kohaku::bake
