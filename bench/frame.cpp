// The frame/ cases: everything from the step to the pixels.
#include <kohaku/host/thread_pool.hpp>

#include "sdl.hpp"
#include "sprites.hpp"

namespace kohaku::bench {
namespace {

constexpr int sprite_count = 10'000;
constexpr Size view{1280, 720};
/// Enough that nearly every cell of the panel changes.
constexpr int crowd_on_panel = 1000;

struct Setup {
  int sprites = sprite_count;
  PanelProfile panel = panels::window(view);
  Delivery delivery = Delivery::in_place;
  int threads = 1;
  bool full_redraw = false;
};

class Ours final : public Side {
 public:
  explicit Ours(const Setup& setup)
      : pool_(setup.threads),
        game_(setup.sprites, setup.panel, setup.delivery, setup.threads > 1 ? &pool_ : nullptr) {
    game_.engine().renderer().set_full_redraw(setup.full_redraw);
    // The first frame has none to compare with.
    game_.frame();
  }
  void work() override { game_.frame(); }
  std::vector<int> result() override { return game_.target().channels(); }

 private:
  host::ThreadPool pool_;
  SpriteGame game_;
};

class Sdl final : public Side {
 public:
  Sdl() {
    Random random;
    for (int i = 0; i < sprite_count; ++i) flights_.push_back(Flight::random(random, view));
    SDL_SetRenderDrawColor(sdl_.renderer.get(), backdrop.r, backdrop.g, backdrop.b, backdrop.a);
  }
  void work() override {
    SDL_RenderClear(sdl_.renderer.get());
    for (Flight& flight : flights_) {
      flight.step(view);
      const SDL_Rect to{pixel(flight.position.x), pixel(flight.position.y), sprite_side,
                        sprite_side};
      SDL_RenderCopy(sdl_.renderer.get(), sdl_.texture, nullptr, &to);
    }
    SDL_RenderFlush(sdl_.renderer.get());
  }
  std::vector<int> result() override { return target_.channels(); }

 private:
  /// Rounds as a canvas does.
  static int pixel(Fixed place) {
    return Subpixel::pixel_from((place * Subpixel::per_pixel).round());
  }

  std::vector<Flight> flights_;
  std::vector<std::uint32_t> argb_ = sprite_pixels(Drawing::alpha);
  Target target_{view, PixelFormat::xrgb8888};
  SdlRenderer sdl_{target_, argb_};
};

const Listed listed([] {
  describe("frame/sprites", {1, "frame", {{{"sdl"}, 3}}, {8, 0.002}});
  add_side<Ours>("frame/sprites", "kohaku", Setup{});
  add_side<Sdl>("frame/sprites", "sdl");

  describe("frame/threads",
           {.unit = "frame", .goals = {{{"one_thread"}, 1.5}}, .wall_clock = true});
  add_side<Ours>("frame/threads", "kohaku", Setup{.threads = 2});
  add_side<Ours>("frame/threads", "one_thread", Setup{});

  describe("frame/threads_sent",
           {.unit = "frame", .goals = {{{"one_thread"}}}, .wall_clock = true});
  add_side<Ours>("frame/threads_sent", "kohaku", Setup{.delivery = Delivery::sent, .threads = 2});
  add_side<Ours>("frame/threads_sent", "one_thread", Setup{.delivery = Delivery::sent});

  for (auto [name, setup] : {std::pair("frame/tracking/window", Setup{}),
                             std::pair("frame/tracking/mosaico",
                                       Setup{crowd_on_panel, panels::mosaico, Delivery::sent})}) {
    describe(name, {1, "frame", {{{"full_redraw"}, 1 / 1.1}}});
    add_side<Ours>(name, "kohaku", setup);
    setup.full_redraw = true;
    add_side<Ours>(name, "full_redraw", setup);
  }
});

}  // namespace
}  // namespace kohaku::bench
