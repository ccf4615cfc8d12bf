// All peers of a network match must start from one world, so each keeps its save outside that.
#pragma once

#include <kohaku/ecs/services.hpp>
#include <kohaku/ecs/storage.hpp>

namespace kohaku::detail {

/// The value that is saved in place of the resource. Null outside a match, or if it is not saved.
[[nodiscard]] void* find_own_save(const Services& services, const Storage& resource);

}  // namespace kohaku::detail
