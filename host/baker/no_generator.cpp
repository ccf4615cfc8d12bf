#include <kohaku/bake/pack_writer.hpp>

void kohaku::bake::generate(PackWriter& /*pack*/) {}
