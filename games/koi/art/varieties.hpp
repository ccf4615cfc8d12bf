// What tells one variety of koi from another.
#pragma once

#include <string>
#include <vector>

#include "paint.hpp"

namespace koi::art {

/// An oval of colour on the back, before its edge is roughened. x runs towards the head.
struct Patch {
  double x;
  double y;
  double half_length;
  double half_width;
};

struct Marking {
  Paint color;
  double roughness;
  std::vector<Patch> patches;
};

struct Coat {
  std::string name;
  Paint skin;
  Paint fins;
  Paint fin_roots;
  std::vector<Marking> markings{};  ///< Later ones lie on top.
  double netting = -0.07;           ///< How much lighter the rim of each scale is.
  double sheen = 0.16;
};

/// In the order of `Variety`.
std::vector<Coat> coats();

}  // namespace koi::art
