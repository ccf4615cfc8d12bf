// The older character sets by which a font may number its glyphs.
#pragma once

#include <iconv.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

namespace kohaku::bake {

class Encoding {
 public:
  /// By iconv's name for it, such as "ISO8859-2". Nothing if there is none of that name.
  [[nodiscard]] static std::optional<Encoding> named(const std::string& name);
  /// By the two last fields of an X11 font's name, as BDF and PCF files give them.
  [[nodiscard]] static std::optional<Encoding> of_x11(const std::string& registry,
                                                      const std::string& variant);
  /// By Windows' number for a font's character set, or by BMFont's name for that number.
  [[nodiscard]] static std::optional<Encoding> of_windows(const std::string& charset);

  /// A code over 255 stands for two bytes, the high one first. Nothing if it is no character.
  [[nodiscard]] std::optional<char32_t> character_of(std::uint32_t code) const;

 private:
  std::shared_ptr<std::remove_pointer_t<iconv_t>> converter_;
  std::uint32_t added_bits_ = 0;
};

}  // namespace kohaku::bake
