#pragma once

#include <kohaku/save/detail/format.hpp>

namespace kohaku::detail {

/// The size and the checksum cover all from the format number on, in this format and in any later.
inline constexpr std::size_t save_checked_from = 12;

/// How a number of that type is marked, unless it is saved as a name.
constexpr SaveTag tag_of_number(const Type& type, std::int64_t number) {
  switch (type.kind) {
    case Kind::boolean: return SaveTag::boolean;
    case Kind::fixed: return SaveTag::fixed;
    case Kind::wide: return SaveTag::wide;
    case Kind::angle: return SaveTag::angle;
    case Kind::duration: return SaveTag::duration;
    case Kind::asset: return SaveTag::asset;
    default: return number < 0 && !type.is_signed ? SaveTag::huge_integer : SaveTag::integer;
  }
}

}  // namespace kohaku::detail
