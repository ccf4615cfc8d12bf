#pragma once

#include <cstddef>
#include <kohaku/base/bytes.hpp>
#include <optional>
#include <span>

namespace kohaku::web {

/// New memory, which costs nothing until it is touched, and is never given back.
[[nodiscard]] std::span<std::byte> claim_memory(std::size_t size);

/// What the page has put in through the export `receive`, if it has since the last call.
[[nodiscard]] std::optional<Bytes> take_received();

}  // namespace kohaku::web
