// What, in machine code, shows that a function uses floating point or the heap.
#pragma once

#include <optional>
#include <string_view>

namespace kohaku::scanner {

enum class Use { floating_point, heap };

/// True for arithmetic, comparisons and conversions, on x86, Arm, RISC-V and WebAssembly. Moves,
/// shuffles and bitwise operations do not count, since compilers use those on integers too.
[[nodiscard]] bool computes_with_floats(std::string_view mnemonic);

/// What a reference to this function of a C, C++ or compiler's library shows. The name is mangled.
[[nodiscard]] std::optional<Use> use_shown_by(std::string_view symbol);

}  // namespace kohaku::scanner
