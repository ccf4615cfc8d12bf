#include <type_traits>

bool PROBE() { return std::is_signed_v<char>; }
