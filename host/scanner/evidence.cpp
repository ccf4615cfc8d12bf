#include "scanner/evidence.hpp"

#include <algorithm>

#include "scanner/words.hpp"

namespace kohaku::scanner {
namespace {

bool is_x86_arithmetic(std::string_view name) {
  if (name.starts_with('v')) name.remove_prefix(1);
  // Not the conversions of whole vectors: clang shifts integers by way of cvttps2dq.
  if (starts_with_any(name, "cvtsi2s cvtusi2s cvtss2 cvtsd2 cvttss2 cvttsd2")) return true;
  return ends_with_any(name, "ss sd ps pd") &&
         starts_with_any(name, "add sub mul div sqrt rsqrt rcp min max round cmp comi ucomi");
}

/// x87, x86's fused operations, 64-bit Arm and RISC-V all name theirs alike.
bool is_f_arithmetic(std::string_view name) {
  if (name.starts_with("vf")) name.remove_prefix(1);
  return starts_with_any(name,
                         "fadd fsub fmul fdiv fsqrt fmadd fmsub fnm fmla fmls fmin fmax frint "
                         "fcmp fccmp fcom fucom feq. flt. fle. fcvt scvtf ucvtf");
}

bool is_arm32_arithmetic(std::string_view name) {
  return name.starts_with('v') && contains_any(name, ".f32 .f64") &&
         !starts_with_any(name, "vmov vldr vstr");
}

bool is_wasm_arithmetic(std::string_view name) {
  if (starts_with_any(name, "i32.trunc_ i64.trunc_ i32x4.trunc_")) return true;
  return starts_with_any(name, "f32 f64") &&
         !contains_any(name, ".load .store .const .reinterpret .splat _lane .select");
}

/// What the compiler calls where the processor has no floating point.
bool is_soft_float(std::string_view symbol) {
  if (starts_with_any(symbol, "__aeabi_d __aeabi_f __aeabi_cd __aeabi_cf __float __fix"))
    return true;
  if (symbol.starts_with("__aeabi_")) return ends_with_any(symbol, "2f 2d");
  return symbol.starts_with("__") && ends_with_any(symbol, "sf2 df2 tf2 sf3 df3 tf3 sc3 dc3");
}

bool is_math_function(std::string_view symbol) {
  constexpr std::string_view names =
      "sin cos tan sincos asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp exp2 expm1 log "
      "log2 log10 log1p logb ilogb pow sqrt cbrt hypot erf erfc tgamma lgamma floor ceil trunc "
      "round lround llround rint lrint llrint nearbyint fmod remainder remquo modf frexp ldexp "
      "scalbn nextafter fabs fdim fma fmin fmax atof strtof strtod strtold";
  return is_any(symbol, names) ||
         (ends_with_any(symbol, "f l") && is_any(symbol.substr(0, symbol.size() - 1), names));
}

bool is_heap_function(std::string_view symbol) {
  // Placement new, and the delete that goes with it, only hand back the address.
  if (is_any(symbol, "_ZnwmPv _ZnwjPv _ZnamPv _ZnajPv _ZdlPvS_ _ZdaPvS_")) return false;
  if (starts_with_any(symbol, "_Znw _Zna _Zdl _Zda")) {
    // Any other arguments than a size, an alignment and nothrow are a game's own placement form.
    const std::string_view rest =
        symbol.substr(std::min(symbol.find_first_not_of("Pvmj", 4), symbol.size()));
    return rest.empty() || starts_with_any(rest, "St11align_val_t RKSt9nothrow_t");
  }
  return is_any(symbol, "malloc calloc realloc free aligned_alloc posix_memalign strdup strndup");
}

/// Strings keep their allocations in the library's own binary, and whether a std::function
/// allocates depends on the target.
bool is_heap_class_member(std::string_view symbol) {
  return starts_with_any(symbol,
                         "_ZNSs _ZNSt7__cxx1112basic_stringI _ZNSt7__cxx1118basic_stringstream "
                         "_ZNSt7__cxx1119basic_ostringstream _ZNSt7__cxx1119basic_istringstream "
                         "_ZNSt17_Function_handler _ZSt25__throw_bad_function_call "
                         "_ZNSt3__112basic_stringI _ZNSt3__212basic_stringI "
                         "_ZTVNSt3__110__function _ZNSt3__210__function");
}

}  // namespace

bool computes_with_floats(std::string_view mnemonic) {
  return is_x86_arithmetic(mnemonic) || is_f_arithmetic(mnemonic) ||
         is_arm32_arithmetic(mnemonic) || is_wasm_arithmetic(mnemonic);
}

std::optional<Use> use_shown_by(std::string_view symbol) {
  if (is_heap_function(symbol) || is_heap_class_member(symbol)) return Use::heap;
  if (is_soft_float(symbol) || is_math_function(symbol)) return Use::floating_point;
  return std::nullopt;
}

}  // namespace kohaku::scanner
