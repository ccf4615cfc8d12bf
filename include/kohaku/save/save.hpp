// Resources that last from one run of a game to the next.
//
//   struct Records { int best_rally = 0; };
//   KOHAKU_REFLECT(Records, best_rally);
//
//   keep_saved<Records>(app);   // in `build`; systems then use Records& like any resource
//
// Types, fields and the values of enumerations are saved by name. A field that the save lacks, or
// has as something that no longer fits, keeps its default.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/app/app.hpp>

namespace kohaku {

namespace detail {
void keep_saved(App& app, const Storage& resource, void* value);
}

/// Inserts the resource as `defaults` with what was saved put in, and returns that value. A change
/// is saved within a second's steps, and when the game ends.
template <class T>
T keep_saved(App& app, T defaults = {}) {
  detail::keep_saved(app, storage_of<T, Role::resource>(), &defaults);
  return defaults;
}

}  // namespace kohaku
