#include "bake/handles.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "bake/utf8.hpp"

namespace kohaku::bake {
namespace {

/// Keywords, and the macros in lower case that compilers and C libraries define.
constexpr std::string_view reserved_words =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue contract_assert decltype default delete do double dynamic_cast else enum"
    " explicit export extern false float for friend goto if inline int long mutable namespace new"
    " noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires return short signed sizeof static static_assert static_cast struct"
    " switch template this thread_local throw true try typedef typeid typename typeof union"
    " unsigned using virtual void volatile wchar_t while xor xor_eq"
    " errno i386 linux math_errhandling stderr stdin stdout unix ";

/// The plain letter of each character from U+00C0 on; '_' where it is no letter.
constexpr std::string_view latin_letters =
    "aaaaaaaceeeeiiiidnooooo_ouuuuytsaaaaaaaceeeeiiiidnooooo_ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// Scripts that every supported compiler takes in a name: Greek, Cyrillic, kana, Chinese, Hangul.
bool may_stay(char32_t code) {
  constexpr std::array<std::pair<char32_t, char32_t>, 8> ranges{{{0x391, 0x3A1},
                                                                 {0x3A3, 0x3CE},
                                                                 {0x401, 0x45F},
                                                                 {0x3041, 0x3093},
                                                                 {0x30A1, 0x30F6},
                                                                 {0x30FC, 0x30FC},
                                                                 {0x4E00, 0x9FA5},
                                                                 {0xAC00, 0xD7A3}}};
  return std::ranges::any_of(
      ranges, [&](const auto& range) { return code >= range.first && code <= range.second; });
}

std::string hexadecimal(std::uint32_t number) {
  std::array<char, 8> digits{};
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), number, 16).ptr};
}

std::string spelling_of(char32_t code) {
  std::string letters;
  if ((code >= 'a' && code <= 'z') || (code >= '0' && code <= '9') || may_stay(code)) {
    append_code_point(letters, code);
    return letters;
  }
  if (code < 0xC0) return "_";
  if (code - 0xC0 < latin_letters.size()) return {latin_letters[code - 0xC0]};
  if (code >= 0x300 && code <= 0x36F) return {};  // An accent of its own, as macOS stores them.
  return "_u" + hexadecimal(code) + "_";
}

std::string identifier_of(const std::string& name) {
  const std::string lower = lower_case(name);
  std::string word;
  for (std::string_view rest = lower; !rest.empty();) {
    const auto byte = static_cast<unsigned char>(rest.front());  // Taken as Latin-1 if not UTF-8.
    for (const char letter : spelling_of(take_code_point(rest).value_or(byte))) {
      if (letter != '_' || (!word.empty() && word.back() != '_')) word += letter;
    }
  }
  if (word.ends_with('_')) word.pop_back();
  if (word.empty()) return "asset";
  if (word.front() >= '0' && word.front() <= '9') return "_" + word;
  return reserved_words.find(" " + word + " ") == std::string_view::npos ? word : word + "_";
}

void append_word(std::string& identifier, const std::string& word) {
  identifier += (identifier.ends_with('_') ? "" : "_") + word;
}

/// Those that have one identifier.
struct Sharers {
  std::set<std::uint32_t> kinds;
  std::size_t count = 0;
};
using SharersByIdentifier = std::map<std::string, Sharers>;

void count_in(SharersByIdentifier& sharers, const std::vector<NamedHandle>& handles) {
  for (const auto& [identifier, asset] : handles) {
    Sharers& group = sharers[identifier];
    group.kinds.insert(asset->kind.tag);
    ++group.count;
  }
}

/// Changes `handles` until they differ from each other and from the `settled` ones.
void tell_apart(std::vector<NamedHandle>& handles, const std::vector<NamedHandle>& settled) {
  SharersByIdentifier taken;
  count_in(taken, settled);
  SharersByIdentifier sharers = taken;
  count_in(sharers, handles);
  for (auto& [identifier, asset] : handles) {
    if (sharers[identifier].kinds.size() > 1) append_word(identifier, kind_word(asset->kind));
  }
  for (bool changed = true; std::exchange(changed, false);) {
    sharers = taken;
    count_in(sharers, handles);
    for (auto& [identifier, asset] : handles) {
      // An asset that is called just what its handle is keeps that.
      const bool keeps_it = identifier == asset->name && !taken.contains(identifier);
      if (sharers[identifier].count == 1 || keeps_it) continue;
      append_word(identifier, hexadecimal(name_hash(asset->name + asset->kind.type)));
      changed = true;
    }
  }
}

}  // namespace

std::string kind_word(const AssetKind& kind) {
  std::string word;
  for (const char letter : kind.type.substr(kind.type.rfind(':') + 1)) {
    if (letter >= 'A' && letter <= 'Z') word += '_';
    word += letter;
  }
  return identifier_of(word);
}

std::vector<NamedHandle> handles_of(const PackWriter& pack, const AssetKeys& secondary) {
  std::vector<NamedHandle> handles;
  std::vector<NamedHandle> later;
  for (const Asset* asset : pack.assets()) {
    (secondary.contains({asset->name, asset->kind.tag}) ? later : handles)
        .push_back({identifier_of(asset->name), asset});
  }
  tell_apart(handles, {});
  tell_apart(later, handles);
  handles.insert(handles.end(), later.begin(), later.end());
  std::ranges::sort(handles, {}, &NamedHandle::identifier);
  return handles;
}

}  // namespace kohaku::bake
