// A font file, opened through FreeType.
#pragma once

#include <cstdint>
#include <kohaku/text/font.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "import/source.hpp"

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace kohaku::bake {

struct DrawnGlyph {
  detail::Glyph place{};            ///< Without its offset.
  std::vector<std::uint8_t> ink{};  ///< Rows from the top, from 0 to 255.
};

class Typeface {
 public:
  /// `face` picks from a collection. The file must outlive this.
  explicit Typeface(const Source& file, int face = 0);

  [[nodiscard]] std::string family() const;
  [[nodiscard]] bool is_scalable() const;
  /// Of a font that is made of bitmaps.
  [[nodiscard]] std::vector<int> sizes() const;
  [[nodiscard]] std::vector<char32_t> characters() const;

  /// Pixels to the em. False if the font cannot have that size.
  [[nodiscard]] bool set_size(int size);
  [[nodiscard]] int baseline() const;
  [[nodiscard]] int line_height() const;
  /// Nothing if the font lacks the character.
  [[nodiscard]] std::optional<DrawnGlyph> draw(char32_t character, bool smooth);

 private:
  struct Closer {
    void operator()(FT_LibraryRec_* library) const;
    void operator()(FT_FaceRec_* face) const;
  };

  const Source& file_;
  std::string tidied_;  ///< What FreeType reads in place of a BDF file.
  std::unique_ptr<FT_LibraryRec_, Closer> library_;
  std::unique_ptr<FT_FaceRec_, Closer> face_;
};

/// As "U+4E2D".
[[nodiscard]] std::string character_name(char32_t character);

}  // namespace kohaku::bake
