// Tells what is wrong with a touch screen's mapping from three presses.
#pragma once

#include <array>
#include <kohaku/math/rect.hpp>
#include <string_view>

namespace testcard {

/// The top left, the top right and the bottom left, in pixels.
using Corners = std::array<kohaku::Point, 3>;

struct TouchAdvice {
  std::string_view verdict;
  std::string_view field{};  ///< Of the board file's `touch`; empty if none is to change.
};

/// One fault at a time, since correcting the first changes what the others look like.
[[nodiscard]] TouchAdvice judge_touch(const Corners& targets, const Corners& presses);

}  // namespace testcard
