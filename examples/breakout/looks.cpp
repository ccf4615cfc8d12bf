// Draws the game. The sparks only show, so they are a service and stay out of the world.
#include <array>
#include <kohaku/effects/particles.hpp>
#include <kohaku/text/draw_text.hpp>

#include "game.hpp"

namespace breakout {

static Color color_of(int row) {
  constexpr std::array<std::uint32_t, rows> colors{0x9B7BFF, 0x45B5F5, 0x4FD69C,
                                                   0xFFD75E, 0xFF9A4D, 0xFF5D73};
  return Color::hex(colors[static_cast<std::size_t>(row)]);
}

struct Sparks {
  static constexpr ServiceInfo service{"Sparks"};
  Particles<32> pool{{.gravity = {0, 260}}};
};

static void scatter(Reader<Smashed> smashed, const Time& time, Sparks& sparks) {
  for (const auto& [brick] : smashed) {
    for (int i = 0; i < 8; ++i) {
      sparks.pool.emit({brick.box.center(), direction(20_deg + 45_deg * i) * (40 + i % 3 * 15),
                        time.elapsed, 600_ms, 2, static_cast<std::uint8_t>(brick.row)});
    }
  }
}

static void draw_court(View<Brick> bricks, View<Transform, With<Paddle>> paddles,
                       View<Transform, With<Ball>> balls, Canvas& canvas) {
  canvas.fill(court, Color::hex(0x141C34));
  paddles.each([&](const Transform& at) {
    canvas.fill(Box::around(at.position, paddle_size), Color::hex(0xFFB238));
  });
  balls.each([&](const Transform& at) {
    canvas.circle(at.position, ball_size.x / 2, Color::white(), {.smooth = true});
  });
  bricks.each([&](Entity entity, const Brick& brick) {
    canvas.key(entity);  // Else each brick after a smashed one would be sent again.
    canvas.fill(brick.box, lerp(color_of(brick.row), Color::black(), 0.35));
    canvas.fill({brick.box.min, brick.box.max - Vec2{0, 2}}, color_of(brick.row));
  });
}

static void draw_sparks(const Sparks& sparks, const FrameTime& frame, Canvas& canvas) {
  sparks.pool.each(frame.elapsed, [&](const Particle& spark, const ParticleState& now) {
    canvas.key(now.key);
    canvas.circle(now.position, spark.size, color_of(spark.kind).faded(1 - now.progress));
  });
}

static void draw_score(const Score& score, const Records& records, Canvas& canvas) {
  Text<40> text;
  text.append("Score ", score.points, "   Best ", records.best);
  draw_text(canvas, text, {6, 12}, {.anchor = Anchor::left});
  for (int life = 0; life < score.lives; ++life) {
    draw_text(canvas, "♥", {176 + 10 * life, 12}, {.color = color_of(5), .anchor = Anchor::left});
  }
}

void looks(App& app) {
  app.after_step("scatter", scatter);
  app.on_frame("draw_court", draw_court);
  app.on_frame("draw_sparks", draw_sparks);
  app.on_frame("draw_score", draw_score);
}

}  // namespace breakout
