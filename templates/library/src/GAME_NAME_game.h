// A sketch includes this first, since the Arduino IDE finds the library by it.
#pragma once

#include <kohaku/app/engine.hpp>
#include <kohaku/drivers/clock.hpp>
#include <kohaku/drivers/dcs_panel.hpp>
#include <kohaku/drivers/pins.hpp>

namespace kohaku {

/// The size of the block that the game wants for its engine.
inline constexpr std::size_t game_memory_bytes = GAME_MEMORY;

}  // namespace kohaku
