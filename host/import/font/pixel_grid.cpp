#include "import/font/pixel_grid.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace kohaku::bake {
namespace {

constexpr int most_samples = 62;  ///< ASCII's letters and digits, in a font that has them.
constexpr double fewest_squares = 4;
constexpr double most_squares = 64;
// Fonts that were drawn by hand have a few stray glyphs and points.
constexpr double share_of_square_glyphs = 0.8;
constexpr double share_of_points_on_grid = 0.98;

/// How often each distance from a glyph's left or bottom edge occurs, in the font's units.
using Distances = std::map<FT_Pos, int>;

/// Whether it has only level and upright edges, give or take the rounding of their ends.
bool is_square(const FT_Outline& outline) {
  for (int contour = 0, first = 0; contour < outline.n_contours; ++contour) {
    const int last = outline.contours[contour];
    for (int i = first; i <= last; ++i) {
      const FT_Vector from = outline.points[i];
      const FT_Vector to = outline.points[i == last ? first : i + 1];
      const bool is_on_outline = (outline.tags[i] & FT_CURVE_TAG_ON) != 0;
      if (!is_on_outline || std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 2)
        return false;
    }
    first = last + 1;
  }
  return true;
}

/// Empty unless nearly all of the sampled glyphs are square.
Distances sample_distances(FT_Face face, const Charmap& charmap, bool only_letters) {
  Distances distances;
  int samples = 0;
  int square = 0;
  for (const auto& [character, glyph] : charmap.glyphs) {
    if (samples == most_samples) break;
    if (only_letters && u_isalnum(static_cast<UChar32>(character)) == 0) continue;
    const FT_Outline& outline = face->glyph->outline;
    if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) != 0 || outline.n_points == 0) continue;
    ++samples;
    if (!is_square(outline)) continue;
    ++square;
    FT_BBox box{};
    FT_Outline_Get_CBox(&outline, &box);
    for (int i = 0; i < outline.n_points; ++i) {
      ++distances[outline.points[i].x - box.xMin];
      ++distances[outline.points[i].y - box.yMin];
    }
  }
  distances.erase(0);
  return square >= share_of_square_glyphs * samples ? distances : Distances();
}

bool lie_on_grid(const Distances& distances, double side) {
  const double slack = std::min(std::max(2.0, side * 0.04), side * 0.1);
  double all = 0;
  double on_grid = 0;
  for (const auto& [distance, count] : distances) {
    all += count;
    if (std::abs(std::remainder(distance, side)) <= slack) on_grid += count;
  }
  return on_grid >= share_of_points_on_grid * all;
}

}  // namespace

std::optional<double> squares_per_em(FT_Face face, const Charmap& charmap) {
  if ((face->face_flags & FT_FACE_FLAG_SCALABLE) == 0) return std::nullopt;
  const bool has_letters = std::ranges::any_of(charmap.glyphs, [](const auto& entry) {
    return u_isalnum(static_cast<UChar32>(entry.first)) != 0;
  });
  const Distances distances = sample_distances(face, charmap, has_letters);
  if (distances.empty()) return std::nullopt;

  // A distance that is both long and common is no stray, and is a whole number of squares. The
  // grid is the coarsest division of it that suits the others.
  const auto weight = [](const auto& entry) { return entry.first * entry.second; };
  const auto ruler = static_cast<double>(std::ranges::max_element(distances, {}, weight)->first);
  for (int parts = 1; parts <= 2 * most_squares; ++parts) {
    const double squares = face->units_per_EM * parts / ruler;
    const double whole = std::round(squares);
    if (whole > most_squares) break;
    if (whole < fewest_squares) continue;
    if (lie_on_grid(distances, face->units_per_EM / whole)) return whole;
    if (lie_on_grid(distances, ruler / parts)) return squares;
  }
  return std::nullopt;
}

}  // namespace kohaku::bake
