// Each folder of tests/cases stands for one kind of thing that maps from real games hold.
#pragma once

#include <kohaku/scene/sprite.hpp>

#include "import/render.hpp"
#include "tilemap/project.hpp"

namespace kohaku::test {

enum class Temper : std::uint8_t { calm, wary = 4, angry = 9 };
KOHAKU_REFLECT(Temper, calm, wary, angry);

struct Enemy {
  int hp = 1;
  Temper mood = Temper::calm;
  Handle<Image> face;
};
KOHAKU_REFLECT(Enemy, hp, mood, face);

/// A folder of tests/cases, whose map is `m`.
class Case : public Project {
 public:
  static constexpr auto m = Handle<Tilemap>::named("m");

  explicit Case(const std::string& name) : Project(source("tests/cases/" + name)) {
    static_cast<void>(storage_of<Enemy, Role::component>());
  }

  Tilemap baked_map() { return bake().get(m); }
  void edit(const std::string& from, const std::string& to, const std::string& file = "m.tmx") {
    write(file, replaced(read(file), from, to));
  }
  Game level() {
    return game([](App& app) {
      app.display({.view = {64, 48}, .background = Color::black()});
      app.add(sprites);
      app.add(tilemaps);
      app.insert_resource(Level{.next = m});
    });
  }
  host::Picture rendered(bool with_objects) {
    const bake::Source file(*this / "m.tmx", read("m.tmx"));
    bake::Import import(file);
    import.draws_objects = with_objects;
    return bake::render(import, 0);
  }
};

inline std::string property(const std::string& name, const std::string& type,
                            const std::string& value) {
  return "<property name='" + name + "' type='" + type + "' value='" + value + "'/>";
}

inline std::string properties(const std::string& all) {
  return "<properties>" + all + "</properties>";
}

}  // namespace kohaku::test
