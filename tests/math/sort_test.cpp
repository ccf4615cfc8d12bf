#include <algorithm>
#include <kohaku/base/list.hpp>
#include <kohaku/base/sort.hpp>
#include <kohaku/math/random.hpp>

#include "support/support.hpp"

namespace kohaku {
namespace {

TEST(Sort, TiesKeepTheirOrder) {
  Random random = Random::seeded(1);
  const auto by_key = [](const auto& a, const auto& b) { return a.first < b.first; };
  for (int size = 0; size < 200; ++size) {
    for (const int keys : {2, 7, 1000}) {
      std::vector<std::pair<int, int>> items;
      for (int i = 0; i < size; ++i) items.emplace_back(random.between(1, keys), i);
      auto expected = items;
      std::ranges::sort(expected);
      sort_stably(items, by_key);
      ASSERT_EQ(items, expected);
    }
  }
}

TEST(Sort, TakesListsArraysAndSpansAlsoAtCompileTime) {
  static_assert([] {
    List<Fixed, 4> list{{3, -1, 2}};
    int array[]{3, 2, 1, 0};
    sort_stably(list);
    sort_stably(array);
    sort_stably(std::span(array).first(2), std::greater{});
    return list[0] == -1 && list[2] == 3 && array[0] == 1 && array[1] == 0 && array[3] == 3;
  }());
}

TEST(Sort, ComparesLittle) {
  Random random = Random::seeded(2);
  std::vector<std::uint32_t> items(4096);
  for (auto& item : items) item = random.next();
  std::size_t compared = 0;
  const auto counting = [&](std::uint32_t a, std::uint32_t b) { return ++compared, a < b; };
  sort_stably(items, counting);
  EXPECT_LT(std::exchange(compared, 0), 2 * 12 * items.size());
  sort_stably(items, counting);
  EXPECT_LT(compared, items.size());
}

TEST(Sort, LosesNoItemToAnOrderThatContradictsItself) {
  Random random = Random::seeded(3);
  std::vector<std::uint32_t> items(300);
  for (auto& item : items) item = random.next();
  const auto before = items;
  sort_stably(items, [&](std::uint32_t, std::uint32_t) { return random.chance(0.7); });
  EXPECT_TRUE(std::ranges::is_permutation(items, before));
}

}  // namespace
}  // namespace kohaku
