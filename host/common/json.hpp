// Reflected values from JSON, in the forms that a trace has.
#pragma once

#include <cstdint>
#include <kohaku/ecs/entity.hpp>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace kohaku::host {

using Json = nlohmann::ordered_json;

/// Throws a `Failure` for what is not JSON, is nested too deeply or has too many fields.
[[nodiscard]] Json parse_json(std::string_view text);

/// Sets the fields that the JSON has. Throws a `Failure` that names the field that is wrong.
void from_json(const Json& json, const Type& type, void* value);
void from_json_text(std::string_view text, const Type& type, void* value);

/// One line. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string dump(const Json& json);

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

}  // namespace kohaku::host
