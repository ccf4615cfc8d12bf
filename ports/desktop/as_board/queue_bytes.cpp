#include "queue_bytes.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

namespace kohaku::desktop {
namespace {

using detail::DrawEntry;
using detail::Drawn;

constexpr std::size_t drawn_on_board = 8;
/// The engine's image shapes begin with a `Texture`, whose palette is often null and so not to be
/// seen as a pointer. They shrink by the first of these, or if they are turned by the second.
constexpr std::size_t image_excess = 4 * pointer_excess;
constexpr std::size_t turned_image_excess = 2 * pointer_excess;
/// A turned image also holds its corners, so it is larger than this.
constexpr std::size_t upright_image_size = sizeof(Texture) + sizeof(Rect) + alignof(Drawn);

/// An image at its own size is only a place, after an `Image` or a pointer into the pack.
constexpr std::size_t plain_image_size = sizeof(Image) + alignof(Drawn);
constexpr std::size_t plain_image_on_board = 24;
constexpr std::size_t sprite_size = sizeof(void*) + alignof(Drawn);
constexpr std::size_t sprite_on_board = 8;

/// Zeroed data lies after the program's code and constants.
char late_in_program = 0;

std::uintptr_t number_of(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

template <class T>
T read(Bytes bytes) {
  T value{};
  std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
  return value;
}

bool begins_with_texture(Bytes shape, const Addresses& addresses) {
  if (shape.size() < sizeof(Texture) || !addresses.begin(shape)) return false;
  const auto texture = read<Texture>(shape);
  const auto within = [](int start, int length, int side) {
    return start >= 0 && length > 0 && length <= side - start;
  };
  return within(texture.source.x, texture.source.width, texture.image.width) &&
         within(texture.source.y, texture.source.height, texture.image.height);
}

std::size_t record_on_board(Bytes record, const Addresses& addresses) {
  const Bytes shape = record.subspan(sizeof(Drawn));
  if (const auto drawn = read<Drawn>(record);
      drawn.has(Drawn::suits_swapped) && drawn.item_count() == 0) {
    if (shape.size() == plain_image_size) return drawn_on_board + plain_image_on_board;
    if (shape.size() == sprite_size) return drawn_on_board + sprite_on_board;
  }
  if (begins_with_texture(shape, addresses)) {
    const bool is_turned =
        read<Drawn>(record).item_count() == 0 && shape.size() > upright_image_size;
    return drawn_on_board + shape.size() - (is_turned ? turned_image_excess : image_excess);
  }
  const std::size_t excess = addresses.count_in(shape, sizeof(void*)) * pointer_excess;
  return drawn_on_board + shape.size() - excess / alignof(Drawn) * alignof(Drawn);
}

}  // namespace

Addresses::Addresses(Bytes engine_memory, Bytes pack) {
  const auto range_of = [](Bytes bytes) {
    return Range{number_of(bytes.data()), number_of(bytes.data()) + bytes.size()};
  };
  Dl_info program{};
  const void* start = dladdr(&late_in_program, &program) != 0 ? program.dli_fbase : &program;
  ranges_ = {
      {{number_of(start), number_of(&late_in_program)}, range_of(engine_memory), range_of(pack)}};
}

bool Addresses::begin(Bytes bytes) const {
  if (bytes.size() < sizeof(void*)) return false;
  const auto value = read<std::uintptr_t>(bytes);
  return std::ranges::any_of(
      ranges_, [&](const Range& range) { return value >= range.first && value < range.last; });
}

std::size_t Addresses::count_in(Bytes bytes, std::size_t stride) const {
  std::size_t count = 0;
  for (std::size_t at = 0; at < bytes.size(); at += stride) {
    if (begin(bytes.subspan(at))) ++count;
  }
  return count;
}

std::size_t draw_bytes_on_board(const DrawList& list, const Addresses& addresses) {
  // Each record ends where the one that was added before it starts.
  std::vector<DrawEntry> entries(list.entries().begin(), list.entries().end());
  std::ranges::sort(entries, {}, &DrawEntry::depth);
  std::size_t total = entries.size() * sizeof(DrawEntry);
  for (std::size_t depth = 0; const DrawEntry& entry : entries) {
    const auto* start = reinterpret_cast<const std::byte*>(&list.drawn(entry));
    total += record_on_board({start, entry.depth - std::exchange(depth, entry.depth)}, addresses);
  }
  return total;
}

std::size_t command_bytes_on_board(Bytes commands, const Addresses& addresses) {
  // Commands lie with no padding, and components hold no pointers.
  return commands.size() - addresses.count_in(commands, 1) * pointer_excess;
}

}  // namespace kohaku::desktop
