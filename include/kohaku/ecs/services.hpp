// Objects outside the world that systems ask for by type: the canvas, the assets, the mixer, and
// a game's own visual state. They are not snapshotted or hashed.
//
//   struct Ripples { static constexpr ServiceInfo service{"Ripples"}; ... };
//   void draw_ripples(Ripples& ripples, Canvas& canvas);
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/base/arena.hpp>
#include <kohaku/base/detail/running.hpp>
#include <kohaku/base/function_ref.hpp>
#include <type_traits>

namespace kohaku {

/// A type becomes a service by having one of these as a static member named `service`.
struct ServiceInfo {
  const char* name = "";
  /// Whether step systems may use it. Only what is the same in every replay can be.
  bool in_steps = false;
};

template <class T>
concept Service = std::is_same_v<decltype(T::service), const ServiceInfo>;

namespace detail {

struct ServiceType {
  const char* name;
  void* (*make)(Arena&);  ///< Null if the service must be provided.
#if KOHAKU_DETAIL_DESKTOP
  std::size_t plain_size = 0;  ///< For verifying; 0 unless a copy of its bytes is a copy of it.
#endif
};

template <Service T>
constexpr ServiceType describe_service() {
  ServiceType type{T::service.name, nullptr};
  if constexpr (std::is_default_constructible_v<T>) {
    type.make = [](Arena& arena) -> void* { return arena.make<T>(); };
  }
#if KOHAKU_DETAIL_DESKTOP
  if (std::is_trivially_copyable_v<T>) type.plain_size = sizeof(T);
#endif
  return type;
}

template <Service T>
inline constexpr ServiceType service_type = describe_service<T>();

}  // namespace detail

class Services {
 public:
  explicit Services(Arena& arena) : arena_(arena) {}

  /// Offers an object that lives elsewhere. False if there is no memory to note it.
  template <Service T>
  bool provide(T& service) {
    return provide(detail::service_type<T>, &service);
  }

  /// Null if there is none.
  template <Service T>
  [[nodiscard]] T* find() const {
    return static_cast<T*>(find(detail::service_type<std::remove_const_t<T>>));
  }

  /// Finds the service, or makes it if it has a default constructor; else null.
  [[nodiscard]] void* obtain(const detail::ServiceType& type);
  void each(FunctionRef<void(const detail::ServiceType&, void* object)> visit) const;

 private:
  struct Entry {
    const detail::ServiceType* type;
    void* object;
    Entry* next;
  };

  bool provide(const detail::ServiceType& type, void* object);
  [[nodiscard]] void* find(const detail::ServiceType& type) const;

  Arena& arena_;
  Entry* first_ = nullptr;
};

}  // namespace kohaku
