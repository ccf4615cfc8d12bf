// The parts of the card, and the sheet that they draw on.
#pragma once

#include <kohaku/kohaku.hpp>
#include <kohaku/text/draw_text.hpp>

namespace testcard {

using namespace kohaku;

/// The names of a board file's fields are written in this.
inline constexpr Color amber = Color::hex(0xFFC040);
inline constexpr Color grey = Color::hex(0xA0A0A0);

/// The canvas in the panel's own pixels, and the places of the card's parts on it.
class Sheet {
 public:
  static constexpr int checks = 5;

  /// What to look at, and beside or below it the field that corrects it.
  struct Row {
    Rect sample;
    Rect field;
  };

  explicit Sheet(Canvas& canvas);

  [[nodiscard]] Size size() const { return canvas_.projection().canvas; }
  /// Pixels to one of the font's.
  [[nodiscard]] int zoom() const { return zoom_; }
  /// Likewise for the rulers' digits.
  [[nodiscard]] int ruler_zoom() const { return zoom_ > 1 ? 2 : 1; }

  [[nodiscard]] Row check_row(int check) const;
  [[nodiscard]] Rect keys_line() const { return line(keys_index()); }
  /// The first or the second.
  [[nodiscard]] Rect touch_line(int index) const { return line(keys_index() + 1 + index); }

  [[nodiscard]] Point to_pixel(Vec2 in_view) const;
  void fill(const Rect& rect, Color color) const { canvas_.fill(to_view(rect), color); }
  void ring(Point center, int radius, Color color) const;
  /// Smaller than `zoom` if need be.
  void write(std::string_view text, const Rect& rect, Color color,
             Anchor anchor = Anchor::center) const;

 private:
  [[nodiscard]] int keys_index() const { return (stacked_ ? 2 : 1) * checks; }
  [[nodiscard]] Rect line(int index) const;
  [[nodiscard]] Fixed to_view(int pixels) const { return pixels / canvas_.projection().scale; }
  [[nodiscard]] Vec2 to_view(Point pixel) const;
  [[nodiscard]] Box to_view(const Rect& rect) const;

  Canvas& canvas_;
  int zoom_;
  Rect page_;             ///< What the rulers leave.
  bool stacked_ = false;  ///< The page is too narrow for a field beside its sample.
  int lines_ = 0;
};

// Bundles. Only the beep is game state; all these follow the input from outside the world.
void rulers(App& app);
void checks(App& app);
void keys(App& app);
void touch(App& app);

}  // namespace testcard
