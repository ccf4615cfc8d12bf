#include <kohaku/ecs/services.hpp>

namespace kohaku {

bool Services::provide(const detail::ServiceType& type, void* object) {
  auto* entry = arena_.make<Entry>(Entry{&type, object, first_});
  if (entry != nullptr) first_ = entry;
  return entry != nullptr;
}

void* Services::find(const detail::ServiceType& type) const {
  for (const Entry* entry = first_; entry != nullptr; entry = entry->next) {
    if (entry->type == &type) return entry->object;
  }
  return nullptr;
}

void* Services::obtain(const detail::ServiceType& type) {
  void* object = find(type);
  if (object != nullptr || type.make == nullptr) return object;
  object = type.make(arena_);
  return object != nullptr && provide(type, object) ? object : nullptr;
}

void Services::each(FunctionRef<void(const detail::ServiceType&, void*)> visit) const {
  for (const Entry* entry = first_; entry != nullptr; entry = entry->next) {
    visit(*entry->type, entry->object);
  }
}

}  // namespace kohaku
