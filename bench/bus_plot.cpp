// Plots the bus time of 1 to 1,000 moving sprites on the `mosaico` panel, as SVG.
#include <cmath>
#include <iomanip>
#include <iostream>
#include <kohaku/host/failure.hpp>
#include <sstream>

#include "common/files.hpp"
#include "common/flags.hpp"
#include "run/panel_use.hpp"
#include "sprites.hpp"

namespace kohaku::bench {
namespace {

constexpr std::array counts{1,  2,  3,   5,   7,   10,  15,  20,  30,
                            50, 70, 100, 150, 200, 300, 500, 700, 1000};
constexpr int frames = 120;
constexpr int top_ms = 25;
constexpr Rect chart{56, 40, 560, 250};

double x_of(int count) {
  return chart.x + chart.width * std::log10(count) / std::log10(counts.back());
}
double y_of(double ms) { return chart.bottom() - chart.height * ms / top_ms; }

double bus_ms(int count) {
  SpriteGame game(count, panels::mosaico);
  for (int frame = 0; frame <= frames; ++frame) game.frame();
  return host::mean_panel_use(game.engine()).bus_ms;
}

std::string plot() {
  std::ostringstream svg;
  svg << std::fixed << std::setprecision(1);
  const auto label = [&](double x, double y, const char* anchor, const std::string& text) {
    svg << "<text x='" << x << "' y='" << y << "' text-anchor='" << anchor << "'>" << text
        << "</text>\n";
  };
  const auto level = [&](double ms, const char* style) {
    svg << "<path d='M" << chart.x << ' ' << y_of(ms) << 'h' << chart.width << "' " << style
        << "/>\n";
  };
  svg << "<svg xmlns='http://www.w3.org/2000/svg' width='640' height='336' "
         "font-family='sans-serif' "
         "font-size='13' fill='#222'>\n<rect width='640' height='336' fill='#fff'/>\n";
  label(chart.x, 22, "start", "Milliseconds of bus a frame on the mosaico panel");
  label(chart.x + chart.width / 2.0, 326, "middle", "Moving sprites of 32 x 32");
  for (int ms = 0; ms <= top_ms; ms += 5) {
    level(ms, "stroke='#ddd'");
    label(chart.x - 8, y_of(ms) + 4, "end", std::to_string(ms));
  }
  for (const int count : {1, 3, 10, 30, 100, 300, 1000})
    label(x_of(count), chart.bottom() + 18, "middle", std::to_string(count));
  const Duration whole = panels::mosaico.bus_time(1, Rect::of(panels::mosaico.size).area());
  for (const auto& [time, name] :
       {std::pair(whole, "a whole frame"), std::pair(1_s / 60, "60 frames a second")}) {
    const double ms = static_cast<double>(time.ticks()) / Duration::ticks_per_millisecond;
    level(ms, "stroke='#666' stroke-dasharray='5 4'");
    label(chart.x + 6, y_of(ms) - 5, "start", name);
  }
  svg << "<polyline fill='none' stroke='#D8432E' stroke-width='2.5' points='";
  for (const int count : counts) {
    const double ms = bus_ms(count);
    std::cout << std::setw(5) << count << " sprites: " << ms << " ms\n";
    svg << x_of(count) << ',' << y_of(ms) << ' ';
  }
  svg << "'/>\n</svg>\n";
  return svg.str();
}

}  // namespace
}  // namespace kohaku::bench

int main(int count, char** arguments) {
  using namespace kohaku;
  return host::run_program("bus_plot", [&] {
    std::string file;
    host::Flags flags("bus_plot", "Plots bus time against the number of moving sprites.");
    flags.required("file", "FILE", file, "The SVG to write");
    if (flags.parse(count, arguments)) host::write_file(file, bench::plot());
  });
}
