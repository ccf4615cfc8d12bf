// Alone in its file, so that no caller is compiled with the knowledge of what it gives.
#include <kohaku/audio/detail/tune_player.hpp>

namespace kohaku::detail {

#if KOHAKU_DETAIL_DESKTOP
const TunePlayer* linked_tune_player() { return &tune_player; }
#else
[[gnu::weak]] const TunePlayer* linked_tune_player() { return nullptr; }
#endif

}  // namespace kohaku::detail
