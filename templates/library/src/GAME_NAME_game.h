// The one header that a sketch needs.
#pragma once

// Arduino defines these words as macros, and the engine has functions of the same names.
#pragma push_macro("abs")
#pragma push_macro("bit")
#pragma push_macro("max")
#pragma push_macro("min")
#pragma push_macro("round")
#undef abs
#undef bit
#undef max
#undef min
#undef round

#include <kohaku/app/engine.hpp>
#include <kohaku/drivers/clock.hpp>
#include <kohaku/drivers/dcs_panel.hpp>
#include <kohaku/drivers/pins.hpp>

#pragma pop_macro("abs")
#pragma pop_macro("bit")
#pragma pop_macro("max")
#pragma pop_macro("min")
#pragma pop_macro("round")

namespace kohaku {

/// The size of the block that the game wants for its engine.
inline constexpr std::size_t game_memory_bytes = GAME_MEMORY;

}  // namespace kohaku
