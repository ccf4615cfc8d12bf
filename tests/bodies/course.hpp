// A level that is drawn in letters, with bodies in it.
#pragma once

#include <kohaku/bodies/space.hpp>
#include <kohaku/bodies/triggers.hpp>

#include "tilemap/project.hpp"

namespace kohaku::test {

constexpr Fixed gravity = 600;

/// Tiles are 8 units a side: '#' is solid, '/' and '`' slope up and down, '-' is a one-way
/// platform, 'H' a ladder, and 'r' a one-way slope.
class Course {
 public:
  explicit Course(std::vector<std::string> rows, const std::string& more = "",
                  TestOptions options = {})
      : game(bake(std::move(rows), more), std::move(options)) {}

  /// By the middle of its feet.
  Entity add(Vec2 feet, Body body = {.gravity = gravity}) {
    if (body.size == Vec2()) body.size = {6, 10};
    body.offset = {0, -body.size.y / 2};
    return game.world().spawn(Transform{feet}, body);
  }
  Entity add(const Box& box, Solid solid) {
    solid.size = box.size();
    return game.world().spawn(Transform{box.center()}, solid);
  }

  Body& body(Entity entity) { return *game.world().get<Body>(entity); }
  Vec2& place(Entity entity) { return game.world().get<Transform>(entity)->position; }
  Box box(Entity entity) {
    return Box::around(place(entity) + body(entity).offset, body(entity).size);
  }
  Space space() {
    return Space::from_parameters(game.world(),
                                  *game.engine().app().services().find<detail::LevelParts>());
  }

  /// As a game does, which sets the velocity in every step.
  void run(Entity entity, Fixed speed, int steps) {
    for (int i = 0; i < steps; ++i) {
      body(entity).velocity.x = speed;
      game.step();
    }
  }
  void steer(Entity entity, Vec2 velocity, int steps) {
    for (int i = 0; i < steps; ++i) {
      body(entity).velocity = velocity;
      game.step();
    }
  }

 private:
  Game bake(std::vector<std::string> rows, const std::string& more) {
    const auto flag = [](const std::string& name) {
      return "<properties><property name='" + name + "' type='bool' value='true'/></properties>";
    };
    const auto shape = [](const std::string& points) {
      return "<objectgroup><object x='0' y='0'><polygon points='" + points +
             "'/></object></objectgroup>";
    };
    project_.write("tiles.tsx",
                   "<tileset name='tiles' tilewidth='8' tileheight='8' spacing='2' "
                   "margin='2'><image source='tiles.png'/>"
                   "<tile id='0'>" +
                       flag("solid") + "</tile><tile id='1'>" + shape("0,8 8,0 8,8") +
                       "</tile><tile id='2'>" + shape("0,0 8,8 0,8") + "</tile><tile id='3'>" +
                       flag("one_way") + "</tile><tile id='4' type='Ladder'/><tile id='5'>" +
                       flag("one_way") + shape("0,8 8,0 8,8") + "</tile></tileset>");
    for (std::string& row : rows) {
      for (char& cell : row) {
        if (cell != '.') cell = static_cast<char>('1' + std::string_view("#/`-Hr").find(cell));
      }
    }
    project_.write("map.tmx", map_text(rows, more));
    return project_.game([](App& app) {
      app.display({.view = {64, 48}});
      app.add(tilemaps);
      app.add(triggers);
      app.insert_resource(Level{.next = Project::map});
    });
  }

  Project project_;

 public:
  TestGame game;
};

inline std::string wall_objects(const std::string& objects) {
  return "<objectgroup><properties><property name='solid' type='bool' value='true'/></properties>" +
         objects + "</objectgroup>";
}

}  // namespace kohaku::test
