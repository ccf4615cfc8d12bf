// The relay's reader and rules, beside a model of who may hear what. Each line of the input is a
// letter for what happens, a digit for the client, and the bytes.
#include <algorithm>
#include <array>
#include <kohaku/host/failure.hpp>

#include "net/relay_url.hpp"
#include "relay/rules.hpp"

using namespace kohaku;

namespace {

void require(bool holds) {
  if (!holds) __builtin_trap();
}

constexpr relay::Limits small_limits{.rooms = 2,
                                     .peers_a_room = 3,
                                     .connections = 7,
                                     .connections_an_address = 3,
                                     .messages_a_second = 2,
                                     .joins_a_second = 1,
                                     .joins_an_address_a_minute = 4};

class CheckedRelay final : private relay::Outlet {
 public:
  void play(char event, std::size_t number, std::string_view bytes) {
    Client& client = clients_[number % clients_.size()];
    switch (event) {
      case 'c':
        leave(client);
        client.id = rules_.admit(std::string(bytes), now_).value_or(0);
        break;
      case 'x':
        if (const auto origin = relay::forwarded_origin(bytes)) rules_.reassign(client.id, *origin);
        break;
      case 't':
      case 'b':
      case 'T':
      case 'B':  // A capital is a piece that does not end its message.
        take(client, bytes, event == 't' || event == 'T', event == 't' || event == 'b');
        break;
      case 'q':
        rules_.note_closing(client.id);
        client.room.clear();
        break;
      case 'l': leave(client); break;
      case 'w': rules_.sweep(now_ += std::chrono::seconds(number)); break;
      default: read_url(bytes);
    }
    require(std::ssize(clients_) - count_with_id(0) == static_cast<long>(rules_.clients()));
    require(rules_.clients() <= small_limits.connections && rules_.rooms() <= small_limits.rooms);
  }

  void finish() {
    for (Client& client : clients_) leave(client);
    rules_.sweep(now_ + std::chrono::minutes(1));
    require(rules_.clients() + rules_.rooms() + rules_.origins() == 0);
  }

 private:
  struct Client {
    relay::ClientId id = 0;
    std::string room;
    std::string message;
    bool is_in_message = false;
    bool is_closed = false;
  };

  static void read_url(std::string_view url) {
    try {
      require(host::parse_relay_url(url).path.starts_with('/'));
    } catch (const host::UsageFailure& failure) {
      require(*failure.what() != '\0');
    }
  }

  [[nodiscard]] long count_with_id(relay::ClientId id) const {
    return std::ranges::count(clients_, id, &Client::id);
  }

  Client& open_client(relay::ClientId id) {
    require(id != 0 && count_with_id(id) == 1);
    Client& client = *std::ranges::find(clients_, id, &Client::id);
    require(!client.is_closed);
    return client;
  }

  void take(Client& client, std::string_view bytes, bool is_text, bool is_last) {
    const bool is_first = !client.is_in_message;
    client.is_in_message = !is_last;
    if (is_first) client.message.clear();
    client.message += bytes;
    speaker_ = is_last ? &client : nullptr;
    speaks_text_ = is_text;
    rules_.take(client.id, {bytes_of(bytes), is_text, is_first, is_last}, now_);
    speaker_ = nullptr;
  }

  void leave(Client& client) {
    rules_.leave(client.id);
    client = {};
  }

  void send(relay::ClientId id, const host::Message& message) override {
    Client& hearer = open_client(id);
    const std::string_view bytes = text_of(message.bytes);
    require(speaker_ != nullptr && message.is_text == speaks_text_);
    if (!message.is_text) {
      require(&hearer != speaker_ && !hearer.room.empty() && hearer.room == speaker_->room);
      require(bytes == speaker_->message && !bytes.empty() && bytes.size() <= 220);
      return;
    }
    require(&hearer == speaker_ && hearer.room.empty() && hearer.message.starts_with("join "));
    hearer.room = host::plain_room_code(hearer.message.substr(5));
    const long members = std::ranges::count(clients_, hearer.room, &Client::room);
    require(!hearer.room.empty() && members <= small_limits.peers_a_room);
    require(bytes == (members == 1 ? "first" : "joined"));
  }

  void close(relay::ClientId id, host::CloseCode /*code*/, std::string_view reason) override {
    constexpr std::size_t longest_in_a_close = 123;
    require(!reason.empty() && reason.size() <= longest_in_a_close);
    Client& client = open_client(id);
    client.is_closed = true;
    client.room.clear();
  }

  relay::Rules rules_{small_limits, *this};
  host::Moment now_;
  std::array<Client, 8> clients_;
  const Client* speaker_ = nullptr;  ///< The one whose message has just ended.
  bool speaks_text_ = false;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  CheckedRelay relay;
  for (std::string_view rest(reinterpret_cast<const char*>(data), size); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.size() >= 2) relay.play(line[0], static_cast<unsigned>(line[1]) % 16, line.substr(2));
  }
  relay.finish();
  return 0;
}
