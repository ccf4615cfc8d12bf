// What the Arduino IDE and PlatformIO must be told for each chip.
#pragma once

#include <kohaku/board/spec.hpp>
#include <optional>
#include <string>

namespace kohaku::tool {

struct ArduinoCore {
  std::string name;        ///< With the least version, and where to find it.
  std::string ide_board;   ///< As the IDE's menus spell it.
  std::string fqbn;        ///< The same, as arduino-cli takes it.
  std::string condition;   ///< For `#if`: true when the sketch is compiled for this chip.
  std::string platformio;  ///< Lines of platformio.ini.
};

/// Nothing for a chip that no core serves.
[[nodiscard]] std::optional<ArduinoCore> arduino_core_for(const board::Spec& spec);

}  // namespace kohaku::tool
