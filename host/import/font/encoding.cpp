#include "import/font/encoding.hpp"

#include <array>
#include <cctype>
#include <string_view>

#include "bake/utf8.hpp"

namespace kohaku::bake {
namespace {

struct NationalSet {
  std::string_view registry;
  const char* encoding;
  /// X11 numbers these sets' characters by row and cell, and EUC sets the top bit of each.
  std::uint32_t added_bits;
};

constexpr std::array<NationalSet, 6> national_sets{{{"jisx0201", "SHIFT_JIS", 0},
                                                    {"jisx0208", "EUC-JP", 0x8080},
                                                    {"jisx0213", "EUC-JISX0213", 0x8080},
                                                    {"gb2312", "EUC-CN", 0x8080},
                                                    {"ksc5601", "EUC-KR", 0x8080},
                                                    {"ksx1001", "EUC-KR", 0x8080}}};

struct WindowsSet {
  std::string_view number;
  std::string_view name;
  const char* encoding;
};

constexpr std::array<WindowsSet, 14> windows_sets{{{"0", "ansi", "CP1252"},
                                                   {"77", "mac", "MACINTOSH"},
                                                   {"128", "shiftjis", "CP932"},
                                                   {"129", "hangul", "CP949"},
                                                   {"130", "johab", "JOHAB"},
                                                   {"134", "gb2312", "GBK"},
                                                   {"136", "chinesebig5", "BIG5"},
                                                   {"161", "greek", "CP1253"},
                                                   {"162", "turkish", "CP1254"},
                                                   {"163", "vietnamese", "CP1258"},
                                                   {"186", "baltic", "CP1257"},
                                                   {"204", "russian", "CP1251"},
                                                   {"238", "easteurope", "CP1250"},
                                                   {"255", "oem", "CP437"}}};

}  // namespace

std::optional<Encoding> Encoding::named(const std::string& name) {
  // To iconv an empty name is the machine's own encoding, which must not change a pack.
  if (name.empty() || std::isalnum(static_cast<unsigned char>(name[0])) == 0) return std::nullopt;
  iconv_t converter = iconv_open("UTF-8", name.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  Encoding encoding;
  encoding.converter_.reset(converter, iconv_close);
  return encoding;
}

std::optional<Encoding> Encoding::of_x11(const std::string& registry, const std::string& variant) {
  const std::string without_year = lower_case(registry.substr(0, registry.find('.')));
  for (const NationalSet& set : national_sets) {
    if (set.registry != without_year) continue;
    std::optional<Encoding> encoding = named(set.encoding);
    if (encoding) encoding->added_bits_ = set.added_bits;
    return encoding;
  }
  // The set's name is in both fields ("KOI8", "R"), the first ("BIG5", "0") or the second
  // ("microsoft", "cp1251").
  for (const std::string& name : {registry + '-' + variant, without_year, variant}) {
    if (std::optional<Encoding> encoding = named(name)) return encoding;
  }
  return std::nullopt;
}

std::optional<Encoding> Encoding::of_windows(const std::string& charset) {
  for (const WindowsSet& set : windows_sets) {
    if (set.number == charset || set.name == lower_case(charset)) return named(set.encoding);
  }
  return std::nullopt;
}

std::optional<char32_t> Encoding::character_of(std::uint32_t code) const {
  if (code > UINT16_MAX) return std::nullopt;
  if (code > UINT8_MAX) code |= added_bits_;
  std::array bytes{static_cast<char>(code >> 8U), static_cast<char>(code)};
  std::size_t unread = code > UINT8_MAX ? 2 : 1;
  char* from = bytes.data() + (bytes.size() - unread);
  std::array<char, 16> utf8{};
  char* to = utf8.data();
  std::size_t room = utf8.size();
  iconv(converter_.get(), &from, &unread, &to, &room);
  iconv(converter_.get(), nullptr, nullptr, &to, &room);  // It may be waiting for an accent.

  std::string_view text(utf8.data(), to);
  if (unread != 0 || text.empty()) return std::nullopt;
  const std::optional<char32_t> character = take_code_point(text);
  return text.empty() ? character : std::nullopt;
}

}  // namespace kohaku::bake
