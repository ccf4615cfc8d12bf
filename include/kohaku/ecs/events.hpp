// Typed channels between systems, and from and to the port.
//
//   void bounce(Writer<Bounced> bounced) { bounced.send({.speed = 3}); }
//   void count(Reader<Bounced> bounced, Rally& rally) { rally.hits += bounced.size(); }
//
// Every system that runs sees each event exactly once: in the same step if it runs after the
// sender, else in the next. Unread events are part of the world, so a snapshot keeps them.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/ecs/detail/context.hpp>
#include <span>

namespace kohaku {

template <class T>
class Writer {
 public:
  explicit Writer(detail::Context& context)
      : context_(&context), column_(&detail::Internals::find<T, Role::event>(*context.world)) {}

  void send(const T& event) const {
    context_->require_whole("a Writer");
    detail::Internals::send(*context_->world, *column_, &event, context_->place);
  }

 private:
  detail::Context* context_;
  detail::EventColumn* column_;
};

/// The events that this system has not seen yet, oldest first.
template <class T>
class Reader {
 public:
  explicit Reader(detail::Context& context) {
    const detail::EventColumn& column = detail::Internals::find<T, Role::event>(*context.world);
    const auto unread = detail::Internals::unread_events(column, context.place);
    events_ = {column.as<T>() + unread.first, unread.count};
  }

  [[nodiscard]] auto begin() const { return events_.begin(); }
  [[nodiscard]] auto end() const { return events_.end(); }
  [[nodiscard]] std::size_t size() const { return events_.size(); }
  [[nodiscard]] bool empty() const { return events_.empty(); }

 private:
  std::span<const T> events_;
};

}  // namespace kohaku
