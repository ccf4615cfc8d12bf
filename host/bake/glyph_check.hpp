// Finds the characters of one language that the game's fonts lack.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "bake/phrases.hpp"

namespace kohaku::bake {

class GlyphCheck {
 public:
  struct Finding {
    std::size_t line;
    bool is_certain;  ///< No font can show them. Otherwise the game may yet choose one that can.
    std::string message;
  };

  /// Each font that the catalog names must be in the pack.
  GlyphCheck(const Pack& pack, const detail::Catalog& catalog);

  /// `theme_font` is that of the theme which shows the text, if one does.
  void look_at(std::string_view text, std::optional<Handle<Font>> theme_font, std::size_t line);
  /// One for each cause, at the first line that has it.
  [[nodiscard]] std::vector<Finding> findings() const;

 private:
  struct Lack {
    std::size_t line = SIZE_MAX;
    std::set<char32_t> characters;

    void add(char32_t character, std::size_t its_line);
  };

  [[nodiscard]] std::string font_name(std::uint32_t id) const;

  const Pack& pack_;
  detail::Catalog catalog_;
  std::map<std::uint32_t, Font> fonts_;  ///< By their ids; the built-in one's is 0.
  Lack in_all_;
  std::map<std::uint32_t, Lack> in_theme_font_;
};

}  // namespace kohaku::bake
