// The two ways in which a program takes a pack that it was not built with. Either must bring back
// the code that the scenes' own pack leaves out; scripts/checks/targets.sh looks for it.
#include <kohaku/app/engine.hpp>

using namespace kohaku;

#ifdef BY_LOAD_PACK
Status use_other_pack(Engine& engine, Bytes pack) { return engine.load_pack(pack); }
#else
void use_other_pack(Game& game, Bytes pack) { game.pack = pack; }
#endif
