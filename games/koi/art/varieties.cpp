#include "varieties.hpp"

namespace koi::art {

std::vector<Coat> coats() {
  constexpr Paint white = hex(0xFBF3E4);
  constexpr Paint red = hex(0xEE3F17);
  constexpr Paint orange = hex(0xF26A22);
  constexpr Paint black = hex(0x1A1C24);
  constexpr Paint yellow = hex(0xF2C53D);
  return {
      {.name = "chagoi",
       .skin = hex(0xD27A34),
       .fins = hex(0xD9A56A),
       .fin_roots = hex(0xB06A30),
       .netting = -0.24,
       .sheen = 0.24},
      {.name = "asagi",
       .skin = hex(0x5C86A8),
       .fins = hex(0xF0DCC8),
       .fin_roots = orange,
       .markings = {{hex(0xC4D4DC), 0.15, {{35, 0, 9.5, 8}}},
                    {orange,
                     0.2,
                     {{8, 11.5, 30, 4.8}, {8, -11.5, 30, 4.8}, {30, 9, 6, 3}, {30, -9, 6, 3}}}},
       .netting = 0.5},
      {.name = "utsuri",
       .skin = yellow,
       .fins = hex(0xF0D684),
       .fin_roots = black,
       .markings = {{black,
                     0.6,
                     {{33, -5, 6, 4.5}, {17, 5, 6, 8}, {2, -5, 6, 7}, {-14, 3, 5, 6}}}}},
      {.name = "showa",
       .skin = white,
       .fins = white,
       .fin_roots = black,
       .markings =
           {{red, 0.5, {{33, 1, 8, 7}, {11, -2, 9, 9}, {-12, 0, 7, 6}}},
            {black,
             0.7,
             {{23, 6, 5, 8}, {37, -4, 5, 2.5}, {0, 4, 5.5, 8}, {14, -9, 7, 4}, {-21, 0, 4, 5}}}}},
      {.name = "ogon",
       .skin = hex(0xF7AE26),
       .fins = hex(0xFFDC82),
       .fin_roots = hex(0xF7B83A),
       .netting = -0.17,
       .sheen = 0.5},
      {.name = "tancho",
       .skin = white,
       .fins = white,
       .fin_roots = white,
       .markings = {{hex(0xE62E1A), 0.05, {{30.5, 0, 5.2, 4.9}}}},
       .netting = -0.1},
      {.name = "sanke",
       .skin = white,
       .fins = white,
       .fin_roots = white,
       .markings = {{orange, 0.45, {{30, -1, 7, 6}, {14, 3, 9, 7.5}, {-7, -2, 8, 6}}},
                    {black,
                     0.6,
                     {{19, -5, 3.4, 2.8}, {3, 4, 3.6, 3}, {-15, 1, 2.8, 2.2}, {7, -6, 2, 1.8}}}}},
      {.name = "kohaku",
       .skin = white,
       .fins = white,
       .fin_roots = white,
       .markings = {{red,
                     0.4,
                     {{30, 0, 7.5, 6}, {11, -1.5, 9, 9}, {4, 3, 6, 6}, {-12, 0.5, 6.5, 5}}}}},
  };
}

}  // namespace koi::art
