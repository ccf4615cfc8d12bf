#pragma once

#include <cstdint>

inline std::uint32_t esp_random() { return 7; }
