#include "painters.hpp"

#include "blit.hpp"
#include "brush.hpp"

namespace kohaku::detail {

const Painters rgb565_painters{load_rgb565, nullptr};
const Painters argb8888_painters{load_argb8888, blit_argb8888};
const Painters indexed8_painters{load_indexed8, nullptr};
const Painters indexed4_painters{load_indexed4, nullptr};
const Painters runs_argb8888_painters{load_runs_argb8888, blit_runs_argb8888};
const Painters runs_indexed8_painters{load_runs_indexed8, nullptr};
const Painters masked_rgb565_painters{load_masked_rgb565, nullptr};
const Painters masked_argb8888_painters{load_argb8888, blit_argb8888};

constexpr PainterTable all_painters{&rgb565_painters,        &argb8888_painters,
                                    &indexed8_painters,      &indexed4_painters,
                                    &runs_argb8888_painters, &runs_indexed8_painters,
                                    &masked_rgb565_painters, &masked_argb8888_painters};

#ifdef KOHAKU_DETAIL_ALL_PAINTERS

void link_all_painters() {}

#else

[[gnu::weak]] extern const PainterTable painters_of_pack = all_painters;
const PainterTable* linked_painters = &painters_of_pack;

void link_all_painters() { linked_painters = &all_painters; }

#endif

}  // namespace kohaku::detail
