// Lets a game change, and still replay the recordings that were made before.
//
//   void build(App& app) {
//     const std::uint32_t version = keep_rules(app, {.oldest = 1, .newest = 2});
//     if (version >= 2) app.on_step("spin_balls", spin_balls);
//     added_in_version<Ball>(app, 2, "spin");
//   }
//
//   void serve(const GameRules& rules, Ball& ball) { ball.speed = rules.version >= 2 ? 90 : 75; }
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/app.hpp>
#include <string_view>

namespace kohaku {

/// A service that `keep_rules` adds, which step systems may take.
struct GameRules {
  static constexpr ServiceInfo service{"GameRules", true};

  explicit GameRules(std::uint32_t followed) : version(followed) {}

  const std::uint32_t version;  ///< The one that this run follows.
};

/// The versions of its rules that a game can follow, both included.
struct KeptRules {
  std::uint32_t oldest = 1;
  std::uint32_t newest = 1;
};

/// In place of `app.rules_version`. Returns the version to follow: that of the recording in a
/// replay, and else the newest. A recording of any other version is refused.
std::uint32_t keep_rules(App& app, KeptRules kept);

namespace detail {
void added_in_version(App& app, std::uint32_t version, const Type& type, std::string_view field);
/// For the rest of the run, hashes and recorded inputs leave it out.
void leave_out_field(App& app, const Member* field);
}  // namespace detail

/// After `keep_rules`: says that `T` gained this field in that version. Under earlier ones the
/// field is left out of hashes and recorded inputs, as it was then.
template <class T>
void added_in_version(App& app, std::uint32_t version, std::string_view field) {
  detail::added_in_version(app, version, type_of<T>(), field);
}

}  // namespace kohaku
