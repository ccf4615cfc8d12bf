#include "board/memory.hpp"

#include <kohaku/host/failure.hpp>

#include "board/chips.hpp"

namespace kohaku::bake {
namespace {

constexpr std::size_t kibibyte = 1024;

struct Block {
  std::size_t likely;  ///< What the usual firmware leaves.
  std::size_t most;
};

/// In the order of `board::Chip`. An ESP32's RAM is in pieces, of which the largest counts.
constexpr std::array blocks{
    Block{165 * kibibyte, 232 * kibibyte}, Block{400 * kibibyte, 512 * kibibyte},
    Block{113'792, 192 * kibibyte},        Block{256 * kibibyte, 504 * kibibyte},
    Block{160 * kibibyte, 392 * kibibyte}, Block{256 * kibibyte, 504 * kibibyte}};

}  // namespace

std::string check_board_memory(const board::Spec& spec, std::size_t bytes) {
  const Block block = blocks[static_cast<std::size_t>(spec.chip)];
  if (bytes <= block.likely) return {};
  const std::string start = "BOARD_MEMORY is " + std::to_string(bytes) + " bytes, and " +
                            std::string(spec.name) + "'s " + name_of(spec.chip);
  if (bytes > block.most) {
    throw host::Failure(start + " has no block of over " + std::to_string(block.most) +
                        "; lower it in kohaku_add_game");
  }
  return start + " may have no free block of over " + std::to_string(block.likely);
}

}  // namespace kohaku::bake
