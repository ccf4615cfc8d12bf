// A running game's world at one moment, to which it can go back even after it has failed.
#pragma once

#include <kohaku/app/engine.hpp>
#include <vector>

namespace kohaku::bake {

class Checkpoint {
 public:
  /// Between two steps.
  explicit Checkpoint(const Engine& engine);

  /// Also forgets the engine's error, and the rest of a step that a panic has left by an exception.
  void restore(Engine& engine) const;

 private:
  std::vector<std::byte> snapshot_;
};

}  // namespace kohaku::bake
