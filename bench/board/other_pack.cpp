// A program that takes a pack that it was not built with must bring back the code that the scenes'
// own pack leaves out; scripts/checks/targets.sh looks for it.
#include <kohaku/app/engine.hpp>

// The linker drops what nothing calls, and it keeps what runs before `main`.
kohaku::Engine* volatile loading_engine = nullptr;

[[gnu::constructor]] static void load_other_pack() {
  if (loading_engine != nullptr) static_cast<void>(loading_engine->load_pack({}));
}
