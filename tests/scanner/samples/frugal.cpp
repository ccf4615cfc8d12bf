// Code that might be taken for floating point or the heap, and is neither.
#include <algorithm>
#include <array>
#include <kohaku/math/angle.hpp>
#include <kohaku/math/duration.hpp>
#include <kohaku/math/vec2.hpp>
#include <new>
#include <optional>
#include <string_view>

using namespace kohaku;

struct Pool {
  void* room;
};
void* operator new(std::size_t, Pool& pool) { return pool.room; }

namespace sample {

Fixed decimals(Fixed speed) {
  constexpr double drag = 0.25;
  return speed * 1.5 + Fixed(drag * 2) + 0.1_fx + sin(22.5_deg);
}
Duration pause() { return 0.5_s; }

Vec2* places(void* room) { return new (room) Vec2{1, 2}; }
Vec2* places_in(Pool& pool) { return new (pool) Vec2{1, 2}; }

// Compilers do these with instructions that are named for floats.
using Numbers = std::array<unsigned, 64>;
void shifts(Numbers& numbers) {
  for (unsigned& number : numbers) number = 1U << (number % 32);
}
Numbers shuffles(const Numbers& from) {
  Numbers to{};
  for (std::size_t i = 0; i < 32; ++i) to[i] = from[2 * i] + from[2 * i + 1];
  return to;
}

struct Shape {
  virtual ~Shape() = default;
  [[nodiscard]] virtual int sides() const { return 3; }
};
Shape shape;

int uses_library(std::array<int, 20>& numbers, std::optional<std::size_t> index,
                 std::string_view name) {
  std::ranges::sort(numbers);
  return numbers.at(index.value()) + name.substr(2).compare("a");
}

}  // namespace sample
