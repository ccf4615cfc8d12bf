// What the two processors' files and bare_metal.cpp ask of each other.
#pragma once

#include <cstdint>

#include "../machine.hpp"

namespace kohaku::qemu {

/// Asks the emulator for a service, by Arm's semihosting protocol, which RISC-V has taken over.
std::intptr_t semihost(std::uintptr_t operation, const void* arguments);

/// Prepares the memory, and runs the firmware.
[[noreturn]] void boot();
[[noreturn]] void report_fault(std::uintptr_t address);

}  // namespace kohaku::qemu
