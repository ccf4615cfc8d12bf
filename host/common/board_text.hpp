// Text from a board or from a network, made safe to print on a terminal.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace kohaku::host {

/// Without control characters, and without the codes with which a log colours itself.
[[nodiscard]] inline std::string printable(std::string_view text) {
  std::string kept;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view rest = text.substr(i);
    const auto byte = static_cast<unsigned char>(rest[0]);
    if (rest.starts_with("\x1B[")) {
      i += std::min(rest.find_first_not_of("0123456789;", 2), rest.size());
    } else if (rest.size() >= 2 && byte == 0xC2 && static_cast<unsigned char>(rest[1]) < 0xA0) {
      ++i;  // U+0080 to U+009F are control characters too.
    } else if (byte == '\t' || byte == '\n') {
      kept += ' ';
    } else if (byte >= ' ' && byte != 0x7F) {
      kept += rest[0];
    }
  }
  return kept;
}

}  // namespace kohaku::host
