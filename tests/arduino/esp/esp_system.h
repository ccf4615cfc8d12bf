#pragma once

#include <bench.h>

inline void esp_restart() { bench::expect(false, "no restart"); }
