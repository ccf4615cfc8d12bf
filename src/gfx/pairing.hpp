// Finds each shape's former self in two draw lists whose keys are out of step.
#pragma once

#include <kohaku/base/detail/processor.hpp>
#include <kohaku/gfx/draw_list.hpp>
#include <limits>
#include <type_traits>

namespace kohaku::detail {

/// An index into the old entries.
using Partner = std::conditional_t<large_processor, std::uint32_t, std::uint16_t>;
inline constexpr Partner no_partner = std::numeric_limits<Partner>::max();

/// One for each new entry, in `scratch`; null if there is no room. Those that have a partner are in
/// the same order in both lists, and overlap it once that is `moved`.
[[nodiscard]] std::span<const Partner> pair_shapes(std::span<const DrawEntry> now,
                                                   std::span<const DrawEntry> before, Point moved,
                                                   Arena& scratch);

}  // namespace kohaku::detail
