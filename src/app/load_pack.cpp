// Apart from engine.cpp, since a program that calls it must be ready for any pack.
#include <kohaku/app/detail/any_pack.hpp>
#include <kohaku/app/engine.hpp>

namespace kohaku {

Status Engine::load_pack(Bytes pack) {
  detail::expect_any_pack();
  const Status status = app_.pack_.open(pack);
  if (!status) return status;
  game_.pack = pack;
  renderer_.forget_frame();  // It points into the old pack.
  return status;
}

}  // namespace kohaku
