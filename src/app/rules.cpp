#include <kohaku/app/rules.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

using detail::Internals;
using detail::Rules;

std::uint32_t keep_rules(App& app, KeptRules kept) {
  if (kept.oldest > kept.newest) {
    app.fail(Status(Error::bad_setting, "keep_rules: the oldest version, ", kept.oldest,
                    ", is past the newest, ", kept.newest));
  }
  const Rules& asked = Internals::rules(app.world());
  const bool is_kept = asked.is_replay && asked.game >= kept.oldest && asked.game <= kept.newest;
  app.rules_version(is_kept ? asked.game : kept.newest);
  app.make_service<GameRules>(app.rules_version());
  return app.rules_version();
}

void detail::added_in_version(App& app, std::uint32_t version, const Type& type,
                              std::string_view field) {
  const Member* member = type.find(field);
  if (member == nullptr) {
    return app.fail(Status(Error::unknown_name, type.name, " has no field '", field, "'"));
  }
  if (app.services().find<GameRules>() == nullptr) {
    return app.fail(Status(Error::wrong_moment, "call keep_rules before added_in_version"));
  }
  if (app.rules_version() < version) leave_out_field(app, member);
}

void detail::leave_out_field(App& app, const Member* field) {
  const Rules::LaterField*& first = Internals::rules(app.world()).later_fields;
  const auto* later = app.arena().make<Rules::LaterField>(Rules::LaterField{field, first});
  if (app.require_memory(later != nullptr, "an added field")) first = later;
}

}  // namespace kohaku
