// The time by which the transports and the relay go. Tests give their own.
#pragma once

#include <chrono>

namespace kohaku::host {

using Moment = std::chrono::steady_clock::time_point;
using ReadClock = Moment (*)();

inline Moment steady_now() { return std::chrono::steady_clock::now(); }

}  // namespace kohaku::host
