// Names the keys that are held. The last ones stay in grey, since a chord may last only one step.
#include "card.hpp"

namespace testcard {
namespace {

struct KeyNames {
  static constexpr ServiceInfo service{"KeyNames"};
  Text<32> text;
  bool held = false;
};

void name_keys(const Input& input, KeyNames& names) {
  Text<32> text;
  for (const Member& key : type_of<Key>().members) {
    if (input.held(static_cast<Key>(key.value))) text.append(text.empty() ? "" : " ", key.name);
  }
  names.held = !text.empty();
  if (names.held) names.text = text;
}

void draw_keys(const KeyNames& names, Canvas& canvas) {
  const Sheet sheet(canvas);
  sheet.write(names.text.empty() ? "press a key" : std::string_view(names.text), sheet.keys_line(),
              names.held ? Color::white() : grey);
}

}  // namespace

void keys(App& app) {
  app.after_step("name_keys", name_keys);
  app.on_frame("draw_keys", draw_keys);
}

}  // namespace testcard
