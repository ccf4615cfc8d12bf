// A font file, opened through FreeType.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "import/font/charmap.hpp"
#include "import/font/drawn_font.hpp"

struct FT_LibraryRec_;

namespace kohaku::bake {

class Typeface {
 public:
  /// `face` picks from a collection. The file must outlive this.
  explicit Typeface(const Source& file, int face = 0);

  [[nodiscard]] std::string family() const;
  [[nodiscard]] bool is_scalable() const;
  /// The sizes for which it holds bitmaps.
  [[nodiscard]] std::vector<int> sizes() const;
  [[nodiscard]] std::vector<char32_t> characters() const;
  [[nodiscard]] const Charmap& charmap() const { return charmap_; }
  [[nodiscard]] FT_FaceRec_* face() { return face_.get(); }

  /// Leaves the hinting to FreeType, which may change the advances. A pixel font is then treated as
  /// any other. It must come before `set_size`.
  void allow_autohinter();

  /// Of a pixel font that is made of outlines, the size at which each of its squares is `zoom`
  /// pixels wide. Nothing for any other font.
  [[nodiscard]] std::optional<int> crisp_size(int zoom = 1) const;
  /// Pixels to the em. False if the font cannot have that size.
  [[nodiscard]] bool set_size(int size);
  /// Whether the size is one at which a pixel font is crisp.
  [[nodiscard]] bool is_crisp() const { return is_crisp_; }
  [[nodiscard]] int baseline() const;
  [[nodiscard]] int line_height() const;
  /// The character must be one of `characters`.
  [[nodiscard]] DrawnGlyph draw(char32_t character, bool smooth);

 private:
  struct Closer {
    void operator()(FT_LibraryRec_* library) const;
    void operator()(FT_FaceRec_* face) const;
  };

  const Source& file_;
  std::string tidied_;  ///< What FreeType reads in place of a BDF file.
  std::unique_ptr<FT_LibraryRec_, Closer> library_;
  std::unique_ptr<FT_FaceRec_, Closer> face_;
  Charmap charmap_;
  std::optional<double> squares_per_em_;
  bool is_crisp_ = false;
  bool may_autohint_ = false;
};

}  // namespace kohaku::bake
