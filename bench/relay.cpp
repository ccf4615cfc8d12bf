// Loads one `kohaku relay`, on one core, with rooms of two players. docs/relay.md has the method.
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sched.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <deque>
#include <fstream>
#include <kohaku/host/failure.hpp>
#include <thread>

#include "common/flags.hpp"
#include "net/clock.hpp"
#include "net/relay_url.hpp"
#include "relay/listener.hpp"

namespace {

using namespace kohaku;
using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr int datagrams_a_second = 60;
constexpr std::size_t datagram_size = 30;
constexpr std::chrono::seconds warm_up(3);

std::string read_until(int descriptor, std::string_view end) {
  std::string bytes;
  for (char byte = 0; !bytes.ends_with(end); bytes += byte) {
    if (read(descriptor, &byte, 1) != 1) throw host::Failure("the relay has gone: " + bytes);
  }
  return bytes;
}

/// Gives that process the last of its cores, and this one the others if there are any.
void share_cores(pid_t process) {
  cpu_set_t ours;
  sched_getaffinity(0, sizeof ours, &ours);
  std::size_t last = CPU_SETSIZE - 1;
  while (!CPU_ISSET(last, &ours)) --last;
  cpu_set_t theirs;
  CPU_ZERO(&theirs);
  CPU_SET(last, &theirs);
  sched_setaffinity(process, sizeof theirs, &theirs);
  if (CPU_COUNT(&ours) > 1) CPU_CLR(last, &ours);
  sched_setaffinity(0, sizeof ours, &ours);
}

class RelayProcess {
 public:
  explicit RelayProcess(const std::string& tool) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw host::Failure("cannot make a pipe");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    const std::array<const char*, 5> words{tool.c_str(), "relay", "--listen", "0", nullptr};
    const int error =
        posix_spawn(&id_, words[0], &files, nullptr, const_cast<char**>(words.data()), environ);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    output_ = ends[0];
    if (error != 0) throw host::Failure("cannot run " + tool);
    share_cores(id_);
  }
  ~RelayProcess() {
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
    close(output_);
  }
  RelayProcess(const RelayProcess&) = delete;
  RelayProcess& operator=(const RelayProcess&) = delete;

  [[nodiscard]] host::SocketAddress await_address() const {
    read_until(output_, "listening on ");
    std::string url = read_until(output_, "\n");
    url.pop_back();
    return host::resolve(host::parse_relay_url(url).address).front();
  }
  /// In the program and in the kernel.
  [[nodiscard]] double processor_seconds() const {
    clockid_t clock{};
    timespec time{};
    clock_getcpuclockid(id_, &clock);
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
  }
  [[nodiscard]] long resident_kib() const {
    long pages = 0;
    long resident = 0;
    std::ifstream("/proc/" + std::to_string(id_) + "/statm") >> pages >> resident;
    return resident * sysconf(_SC_PAGESIZE) / 1024;
  }

 private:
  pid_t id_ = 0;
  int output_ = -1;
};

/// It writes its own frames, with a mask of zeros, so that a thousand take less than a core.
class Player {
 public:
  Player(const host::SocketAddress& relay, int number)
      : frame_(client_frame('\x82', datagram_of(number))),
        expected_(std::string{'\x82', char{datagram_size}} + datagram_of(number ^ 1)) {
    const int yes = 1;
    setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    if (connect(socket_, relay.get(), relay.size()) != 0) throw host::Failure("cannot connect");
    write_all(
        "GET / HTTP/1.1\r\nHost: relay\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
  }
  ~Player() { close(socket_); }
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  void ask_to_join(int room) const {
    read_until(socket_, "\r\n\r\n");
    write_all(client_frame('\x81', "join room" + std::to_string(room)));
  }
  void await_answer() const {
    std::array<char, 2> head{};
    recv(socket_, head.data(), head.size(), MSG_WAITALL);
    read_until(socket_, head[1] == 5 ? "first" : "joined");
  }
  void send() const { write_all(frame_); }
  /// Reads what has come, which must be the other player's datagrams and nothing else.
  void receive() {
    std::array<char, 4096> bytes;
    const ssize_t count = recv(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT);
    for (ssize_t i = 0; i < count; ++i) {
      if (bytes[static_cast<std::size_t>(i)] != expected_[bytes_read_++ % expected_.size()]) {
        throw host::Failure("a player got what its partner did not send");
      }
    }
  }
  [[nodiscard]] std::size_t received() const { return bytes_read_ / expected_.size(); }

 private:
  static std::string datagram_of(int number) {
    std::string datagram = "from player " + std::to_string(number);
    datagram.resize(datagram_size, '.');
    return datagram;
  }
  static std::string client_frame(char head, const std::string& bytes) {
    return std::string{head, static_cast<char>(0x80U | bytes.size()), 0, 0, 0, 0} + bytes;
  }
  void write_all(std::string_view bytes) const {
    if (write(socket_, bytes.data(), bytes.size()) != std::ssize(bytes)) {
      throw host::Failure("the relay has dropped a player");
    }
  }

  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::string frame_;
  std::string expected_;
  std::size_t bytes_read_ = 0;
};

/// The players take turns, spread evenly over each step. It gives how many datagrams they sent.
std::size_t play(std::deque<Player>& players, std::chrono::seconds length) {
  const double rate = static_cast<double>(players.size()) * datagrams_a_second;
  const host::Moment start = host::steady_now();
  std::size_t sent = 0;
  for (Seconds past{}; past < length; past = host::steady_now() - start) {
    const auto due = static_cast<std::size_t>(past.count() * rate);
    if (sent == due) std::this_thread::sleep_for(200us);
    for (const std::size_t end = std::min(due, sent + players.size()); sent < end; ++sent) {
      Player& player = players[sent % players.size()];
      player.receive();
      player.send();
    }
  }
  return sent;
}

/// Reads on until all have come, or for a second.
std::size_t count_received(std::deque<Player>& players, std::size_t sent) {
  std::size_t received = 0;
  for (const host::Moment end = host::steady_now() + 1s;
       received < sent && host::steady_now() < end;) {
    received = 0;
    for (Player& player : players) {
      player.receive();
      received += player.received();
    }
  }
  return received;
}

void measure(const std::string& tool, int rooms, int seconds) {
  if (relay::allow_connections(2 * rooms) < 2 * rooms) {
    throw host::Failure("`ulimit -Hn` allows too few open files");
  }
  const RelayProcess relay(tool);
  const host::SocketAddress address = relay.await_address();
  const host::Moment start = host::steady_now();
  std::deque<Player> players;
  for (int number = 0; number < 2 * rooms; ++number) players.emplace_back(address, number);
  for (std::size_t i = 0; i < players.size(); ++i) players[i].ask_to_join(static_cast<int>(i / 2));
  for (const Player& player : players) player.await_answer();
  std::printf("%d players joined %d rooms in %.2f s\n", 2 * rooms, rooms,
              Seconds(host::steady_now() - start).count());

  const std::size_t sent_before = play(players, warm_up);
  const long kib_before = relay.resident_kib();
  const double busy_before = relay.processor_seconds();
  const std::size_t sent = play(players, std::chrono::seconds(seconds));
  const std::size_t received = count_received(players, sent_before + sent);
  const double busy = relay.processor_seconds() - busy_before;

  std::printf("sent       %.0f a second for %d s, of %d wanted\n",
              static_cast<double>(sent) / seconds, seconds, 2 * rooms * datagrams_a_second);
  std::printf("delivered  %.3f%%\n",
              100.0 * static_cast<double>(received) / static_cast<double>(sent_before + sent));
  std::printf("processor  %.1f%% of one core, %.2f us a message\n", 100 * busy / seconds,
              1e6 * busy / static_cast<double>(sent));
  std::printf("resident   %ld KiB after warm-up, %ld KiB at the end\n", kib_before,
              relay.resident_kib());
}

}  // namespace

int main(int count, char** arguments) {
  return host::run_program("relay_bench", [&] {
    std::string tool;
    int rooms = 500;
    int seconds = 20;
    host::Flags flags("relay_bench", "Loads a relay with rooms of two players.");
    flags.required("tool", "FILE", tool, "The kohaku program");
    flags.integer("--rooms", rooms, 1, 1000, "By default 500");
    flags.integer("--seconds", seconds, 1, 600, "By default 20, after a warm-up of 3");
    if (flags.parse(count, arguments)) measure(tool, rooms, seconds);
  });
}
