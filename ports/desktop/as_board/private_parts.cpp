#include "private_parts.hpp"

namespace kohaku::desktop {

template <auto Lists, auto Memory, auto FirstSystem>
struct PrivateParts {
  friend const DrawList& read_part(const Renderer& renderer) { return (renderer.*Lists)[0]; }
  friend Bytes read_part(const DrawList& list) { return list.*Memory; }
  friend const detail::SystemNode* read_part(const Schedule& schedule) {
    return schedule.*FirstSystem;
  }
};
template struct PrivateParts<&Renderer::lists_, &DrawList::memory_, &Schedule::first_>;

// NOLINTBEGIN(readability-redundant-declaration): a friend is hidden until it is declared outside
const DrawList& read_part(const Renderer& renderer);
Bytes read_part(const DrawList& list);
const detail::SystemNode* read_part(const Schedule& schedule);
// NOLINTEND(readability-redundant-declaration)

const DrawList& last_draw_list(const Renderer& renderer) { return read_part(renderer); }
Bytes memory_of(const DrawList& list) { return read_part(list); }
const detail::SystemNode* first_system(const Schedule& schedule) { return read_part(schedule); }

}  // namespace kohaku::desktop
