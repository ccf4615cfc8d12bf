// A copy of where a game could keep state outside its world: its statics, globals and services.
#pragma once

#include <cstdint>
#include <kohaku/ecs/services.hpp>
#include <span>
#include <vector>

namespace kohaku::host {

class OutsideState {
 public:
  /// Services that own heap memory are left out, and so are statics on any system but Linux.
  explicit OutsideState(const Services& services);

  /// The addresses of the 8-byte words that have changed since, in ascending order.
  [[nodiscard]] std::vector<std::uintptr_t> changed_words() const;
  void put_services_back() const;

 private:
  struct Copy {
    std::span<std::byte> place;
    std::vector<std::byte> bytes;
  };

  Copy statics_;
  std::vector<Copy> services_;
};

}  // namespace kohaku::host
