// Appends the engine's own structs to an asset's data, as the core will read them in place.
#pragma once

#include <span>
#include <string>
#include <type_traits>

namespace kohaku::bake {

template <class T>
void append_raw(std::string& data, std::span<const T> values) {
  static_assert(std::has_unique_object_representations_v<T>, "Padding would make packs differ.");
  if (!values.empty())
    data.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template <class T>
void append_raw(std::string& data, const T& value) {
  append_raw(data, std::span<const T>(&value, 1));
}

[[nodiscard]] constexpr std::size_t rounded_up(std::size_t size, std::size_t multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

inline void pad_to(std::string& data, std::size_t multiple) {
  data.resize(rounded_up(data.size(), multiple));
}

}  // namespace kohaku::bake
