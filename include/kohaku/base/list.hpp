// A list of fixed capacity, which can live in a component.
//
//   List<Vec2, 6> waypoints;
//   if (!waypoints.push_back(point)) { /* full */ }
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace kohaku {

namespace detail {
[[noreturn]] void panic_out_of_range(std::size_t index, std::size_t size);
}

template <class T, std::size_t Capacity>
class List {
  static_assert(Capacity > 0 && Capacity <= UINT16_MAX);

 public:
  using value_type = T;

  constexpr List() = default;
  template <std::size_t Size>
  constexpr List(const T (&items)[Size]) {
    static_assert(Size <= Capacity, "Too many items: raise the N of this List<T, N>.");
    for (const T& item : items) items_[size_++] = item;
  }

  /// False, and nothing changes, when the list is full.
  [[nodiscard]] constexpr bool push_back(const T& item) {
    if (full()) return false;
    items_[size_++] = item;
    return true;
  }

  /// New items take their default value. False, and nothing changes, beyond the capacity.
  [[nodiscard]] constexpr bool resize(std::size_t size) {
    if (size > Capacity) return false;
    for (std::size_t i = size_; i < size; ++i) items_[i] = T{};
    size_ = static_cast<std::uint16_t>(size);
    return true;
  }

  /// Keeps the order of the rest.
  constexpr void erase(std::size_t index) {
    for (std::size_t i = checked(index) + 1; i < size_; ++i) items_[i - 1] = items_[i];
    --size_;
  }

  template <class Predicate>
  constexpr void erase_if(Predicate unwanted) {
    std::uint16_t kept = 0;
    for (T& item : *this) {
      if (!unwanted(item)) items_[kept++] = item;
    }
    size_ = kept;
  }

  constexpr void pop_back() { erase(size() - 1); }
  constexpr void clear() { size_ = 0; }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] static constexpr std::size_t capacity() { return Capacity; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }

  constexpr T& operator[](std::size_t index) { return items_[checked(index)]; }
  constexpr const T& operator[](std::size_t index) const { return items_[checked(index)]; }
  constexpr T& back() { return (*this)[size() - 1]; }
  [[nodiscard]] constexpr const T& back() const { return (*this)[size() - 1]; }

  constexpr T* data() { return items_.data(); }
  constexpr T* begin() { return data(); }
  constexpr T* end() { return data() + size_; }
  [[nodiscard]] constexpr const T* data() const { return items_.data(); }
  [[nodiscard]] constexpr const T* begin() const { return data(); }
  [[nodiscard]] constexpr const T* end() const { return data() + size_; }

 private:
  [[nodiscard]] constexpr std::size_t checked(std::size_t index) const {
    if (index >= size_) detail::panic_out_of_range(index, size_);
    return index;
  }

  std::array<T, Capacity> items_{};
  std::uint16_t size_ = 0;
};

}  // namespace kohaku
