#include "run/outside_state.hpp"

#include <algorithm>

namespace kohaku::host {

#ifdef __linux__
// The linker puts these around the program's own variables. Shared libraries' lie elsewhere.
extern std::byte statics_begin[] __asm__("__data_start");
extern std::byte statics_end[] __asm__("_end");
#else
constexpr std::byte* statics_begin = nullptr;
constexpr std::byte* statics_end = nullptr;
#endif

namespace {

/// Not with memcpy, which a sanitizer would stop at the gaps that it leaves between variables.
[[gnu::no_sanitize_address, gnu::no_sanitize_thread]] std::vector<std::byte> bytes_at(
    std::span<std::byte> place) {
  std::vector<std::byte> bytes(place.size());
  const volatile std::byte* from = place.data();
  std::byte* to = bytes.data();
  for (std::size_t left = place.size(); left != 0; --left) *to++ = *from++;
  return bytes;
}

}  // namespace

OutsideState::OutsideState(const Services& services) {
  const auto copy_of = [](std::span<std::byte> place) { return Copy{place, bytes_at(place)}; };
  statics_ = copy_of({+statics_begin, +statics_end});
  services.each([&](const detail::ServiceType& type, void* object) {
    services_.push_back(copy_of({static_cast<std::byte*>(object), type.plain_size}));
  });
}

std::vector<std::uintptr_t> OutsideState::changed_words() const {
  std::vector<std::uintptr_t> words;
  const auto compare = [&](const Copy& copy) {
    const std::vector<std::byte> now = bytes_at(copy.place);
    if (now == copy.bytes) return;
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (now[i] == copy.bytes[i]) continue;
      words.push_back(reinterpret_cast<std::uintptr_t>(&copy.place[i]) / 8 * 8);
    }
  };
  compare(statics_);
  std::ranges::for_each(services_, compare);
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

void OutsideState::put_services_back() const {
  for (const Copy& copy : services_) std::ranges::copy(copy.bytes, copy.place.begin());
}

}  // namespace kohaku::host
