// Apart from app.cpp, since it would bring the states' tables into every program.
#include <algorithm>
#include <kohaku/app/app.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {

void App::reserve_types() {
  // Two types of one name cannot both be in a world. That takes several games in one program.
  const auto is_unique = [](const Storage& storage) {
    int count = 0;
    each_storage([&](const Storage& other) {
      if (other.role == storage.role && other.name_hash == storage.name_hash) ++count;
    });
    return count == 1;
  };
  each_storage([&](const Storage& storage) {
    if (is_unique(storage)) detail::Internals::column(world_, storage);
  });
  detail::each_state_routine([&](const detail::Routine& routine) {
    detail::Context context{&world_, &services_};
    if (std::ranges::all_of(routine.access, [&](const detail::Access& one) {
          return one.storage == nullptr || is_unique(*one.storage);
        })) {
      routine.prepare(context);
    }
  });
  reserves_queues_ = true;
}

}  // namespace kohaku
