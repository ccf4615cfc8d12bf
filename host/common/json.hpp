// Reflected values as JSON: Fixed is a decimal, Vec2 `[x, y]`, Angle degrees, Duration seconds, an
// enum or an asset its name, and an entity one integer or null.
#pragma once

#include <cstdint>
#include <kohaku/ecs/world.hpp>
#include <kohaku/pack/pack.hpp>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace kohaku::host {

using Json = nlohmann::ordered_json;

[[nodiscard]] Json to_json(const Type& type, const void* value, const Pack& pack);

/// Sets the fields that the JSON has. Throws a `Failure` that names the field that is wrong.
void from_json(const Json& json, const Type& type, void* value);
void from_json_text(std::string_view text, const Type& type, void* value);

/// One line. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string dump(const Json& json);

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

/// The world after a step, as one line of a trace.
[[nodiscard]] std::string trace_line(const World& world, const Pack& pack);

}  // namespace kohaku::host
