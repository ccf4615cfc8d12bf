#include "net/relay_protocol.hpp"

#include <unistd.h>

#include <kohaku/host/failure.hpp>

namespace kohaku::host {
namespace {

/// Without vowels, a code spells no word, and has no I or O to take for a digit.
constexpr std::string_view code_letters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr std::size_t new_code_size = 12;

}  // namespace

std::string new_room_code() {
  // The bytes from here up would make the first letters likelier than the last.
  constexpr std::size_t first_unfair = 256 / code_letters.size() * code_letters.size();
  std::string code;
  while (code.size() < new_code_size) {
    unsigned char byte = 0;
    if (getentropy(&byte, 1) != 0) throw Failure("the system has no random numbers for a code");
    if (byte < first_unfair) code += code_letters[byte % code_letters.size()];
  }
  return shown_room_code(code);
}

std::string plain_room_code(std::string_view typed) {
  std::string code;
  for (const char letter : typed) {
    if (letter >= 'a' && letter <= 'z') {
      code += static_cast<char>(letter - 'a' + 'A');
    } else if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
               letter == '_') {
      code += letter;
    } else if (letter != '-' && letter != ' ') {
      return {};
    }
  }
  return code.size() <= longest_room_code ? code : std::string();
}

std::string shown_room_code(std::string_view typed) {
  const std::string code = plain_room_code(typed);
  if (code.size() != new_code_size || code.find_first_not_of(code_letters) != std::string::npos) {
    return std::string(typed);
  }
  return code.substr(0, 4) + "-" + code.substr(4, 4) + "-" + code.substr(8);
}

}  // namespace kohaku::host
