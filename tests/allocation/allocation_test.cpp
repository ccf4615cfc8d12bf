#include <cstdlib>
#include <kohaku/testing.hpp>
#include <new>

#include "support/support.hpp"

namespace {
std::size_t allocations = 0;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  void* block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}

namespace kohaku {
namespace {

TEST(Pond, AllocatesNothingAfterStartUp) {
  for (const char* look : {"plain", "full"}) {
    const std::size_t before_start = allocations;
    TestGame game(this_game(), {.settings = {{"look", look}}, .panel = panels::mosaico});
    game.frame();
    const std::size_t on_heap = allocations;
    const std::size_t in_block = game.engine().memory_used();
    ASSERT_GT(on_heap, before_start) << "the counter must see the harness's own start";
    for (int tap = 0; tap < 8; ++tap) {
      game.tap({40 * tap, 200});
      game.run(1_s);
    }
    EXPECT_EQ(allocations, on_heap);
    EXPECT_EQ(game.engine().memory_used(), in_block);
  }
}

}  // namespace
}  // namespace kohaku
