#pragma once

#include <cstdint>

using BaseType_t = int;
using UBaseType_t = unsigned;
using TickType_t = std::uint32_t;
#define pdPASS 1
#define portMAX_DELAY 0xFFFFFFFFU
