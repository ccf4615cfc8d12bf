#include "run/outside_state.hpp"

#include <algorithm>

namespace kohaku::host {

#ifdef __linux__
// The linker puts these around the program's own variables. Shared libraries' lie elsewhere.
extern std::byte statics_begin[] __asm__("__data_start");
extern std::byte statics_end[] __asm__("_end");
#endif

namespace {

using Word [[gnu::may_alias, gnu::aligned(1)]] = std::uint64_t;

std::uintptr_t address_of(const std::byte* at) { return reinterpret_cast<std::uintptr_t>(at); }

/// Brings the copy up to date, and notes in any list where it was not. A sanitizer would stop
/// memcmp and memcpy at the gaps that it leaves between variables.
__attribute__((no_sanitize("address", "thread", "undefined"))) void refresh(
    const std::byte* original, std::byte* copy, std::size_t size,
    std::vector<std::uintptr_t>* changed) {
  for (std::size_t at = 0; at < size;) {
    if (size - at >= sizeof(Word) &&
        *reinterpret_cast<const Word*>(original + at) == *reinterpret_cast<Word*>(copy + at)) {
      at += sizeof(Word);
      continue;
    }
    if (copy[at] != original[at]) {
      copy[at] = original[at];
      if (changed != nullptr) changed->push_back(address_of(original + at) / 8 * 8);
    }
    ++at;
  }
}

}  // namespace

void OutsideState::look(const Services& services, std::vector<std::uintptr_t>* words) {
  const auto look_at = [&](const void* original, std::size_t size) {
    std::vector<std::byte>& copy = copies_[original];
    copy.resize(std::max(size, copy.size()));
    refresh(static_cast<const std::byte*>(original), copy.data(), size, words);
  };
#ifdef __linux__
  look_at(statics_begin, address_of(statics_end) - address_of(statics_begin));
#endif
  services.each(
      [&](const detail::ServiceType& type, void* object) { look_at(object, type.plain_size); });
}

std::vector<std::uintptr_t> OutsideState::take_changes(const Services& services) {
  std::vector<std::uintptr_t> words;
  look(services, &words);
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

}  // namespace kohaku::host
