#include "painters.hpp"

#include "blit.hpp"
#include "brush.hpp"
#include "kernels.hpp"
#include "round_sampler.hpp"

namespace kohaku::detail {

namespace {

/// A build for size does not use `paint_round`.
constexpr StrokePainter if_quick(StrokePainter painter) {
  return is_built_for_size ? nullptr : painter;
}

}  // namespace

const Painters rgb565_painters{load_rgb565, nullptr, &rgb565_samplers, nullptr};
const Painters argb8888_painters{load_argb8888, blit_argb8888, &argb8888_samplers, nullptr};
const Painters indexed8_painters{load_indexed8, nullptr, &indexed8_samplers,
                                 if_quick(paint_indexed8_strokes)};
const Painters indexed4_painters{load_indexed4, nullptr, &indexed4_samplers,
                                 if_quick(paint_indexed4_strokes)};
const Painters runs_argb8888_painters{load_runs_argb8888, blit_runs_argb8888, &runs_samplers,
                                      nullptr};
const Painters runs_indexed8_painters{load_runs_indexed8, nullptr, &runs_samplers, nullptr};
const Painters masked_rgb565_painters{load_masked_rgb565, nullptr, &masked_rgb565_samplers,
                                      if_quick(paint_masked_rgb565_strokes)};
const Painters masked_argb8888_painters{load_argb8888, blit_argb8888, &argb8888_samplers, nullptr};

constexpr PainterTable all_painters{&rgb565_painters,        &argb8888_painters,
                                    &indexed8_painters,      &indexed4_painters,
                                    &runs_argb8888_painters, &runs_indexed8_painters,
                                    &masked_rgb565_painters, &masked_argb8888_painters};

#ifdef KOHAKU_DETAIL_ALL_PAINTERS

void link_plain_painters() {}
void link_all_painters() {}

#else

[[gnu::weak]] extern const PainterTable painters_of_pack = all_painters;
const PainterTable* more_painters = nullptr;

void link_plain_painters() {
  static constexpr PainterTable plain{&rgb565_painters,
                                      &argb8888_painters,
                                      &indexed8_painters,
                                      &indexed4_painters,
                                      nullptr,
                                      nullptr,
                                      &masked_rgb565_painters,
                                      &masked_argb8888_painters};
  if (more_painters == nullptr) more_painters = &plain;
}

void link_all_painters() { more_painters = &all_painters; }

#endif

}  // namespace kohaku::detail
