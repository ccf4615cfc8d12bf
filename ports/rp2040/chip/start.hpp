// What the start-up code needs of the program, and offers to it.
#pragma once

#include <cstdint>

namespace kohaku::rp2040 {

/// The program. Its statics are made, and the clocks run.
[[noreturn]] void run();
/// The processor has refused the instruction at that address. Interrupts still work.
[[noreturn]] void report_fault(std::uint32_t address);

/// Whether the stack has ever reached the data below it.
[[nodiscard]] bool stack_ran_over();

}  // namespace kohaku::rp2040
