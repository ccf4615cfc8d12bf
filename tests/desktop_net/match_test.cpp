// Real programs that play each other on loopback.
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <csignal>
#include <fstream>
#include <future>
#include <kohaku/math/random.hpp>
#include <nlohmann/json.hpp>

#include "support/screen.hpp"

namespace kohaku::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// A program that runs beside the test, which can read its output meanwhile.
class Running {
 public:
  explicit Running(const Words& command) {
    const Words logged{"sh", "-c", R"(exec "$@" >"$0" 2>&1)", folder_.write("log", "")};
    std::promise<int> started;
    std::future<int> id = started.get_future();
    outcome_ = std::async(std::launch::async,
                          [all = logged + command, started = std::move(started)]() mutable {
                            return run(all, [&](int child) { started.set_value(child); });
                          });
    id_ = id.get();
  }
  ~Running() { signal(SIGKILL); }

  void signal(int number) const {
    if (!has_ended()) kill(id_, number);
  }
  [[nodiscard]] int status() const { return outcome_.get().status; }
  [[nodiscard]] std::string log() const { return folder_.read("log"); }
  /// Waits for a line with those words, and gives the rest of it.
  [[nodiscard]] std::string says(const std::string& words) const {
    std::string text;
    const auto is_there = [&] { return text.find('\n', text.find(words)) != std::string::npos; };
    eventually([&] {
      const bool is_all = has_ended();
      text = log();
      return is_all || is_there();
    });
    if (!is_there()) throw std::runtime_error("'" + words + "' is not in: " + text);
    text.erase(0, text.find(words) + words.size());
    return text.substr(0, text.find('\n'));
  }

 private:
  [[nodiscard]] bool has_ended() const {
    return outcome_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  Folder folder_;
  std::shared_future<Outcome> outcome_;
  int id_ = 0;
};

/// A headless Pong with a script, a report and a recording.
class Pong {
 public:
  explicit Pong(const Words& flags, const std::string& script = "")
      : running(Words{program("pong"), "--headless", "--script", files.write("script", script),
                      "--report", files / "report", "--record", files / "recording"} +
                flags) {}

  [[nodiscard]] std::string port() const { return running.says(" on 127.0.0.1:"); }
  [[nodiscard]] Words way_in() const { return {"--connect", "127.0.0.1:" + port()}; }
  /// Once it has ended, which must be with success.
  [[nodiscard]] json report() const {
    EXPECT_EQ(running.status(), 0) << running.log();
    return json::parse(files.read("report"));
  }
  void expect_recording_to_replay() const {
    const Outcome replay = run({program("pong"), "--headless", "--fps", "1", "--replay",
                                files / "recording", "--report", "/dev/stdout"});
    ASSERT_EQ(replay.status, 0) << replay.err;
    for (const char* key : {"steps", "state_hash"}) {
      EXPECT_EQ(json::parse(replay.out)[key], report()[key]) << key;
    }
  }

  Folder files;
  Running running;
};

const Words listening{"--listen", "127.0.0.1:0"};
const Words classic{"--set", "mode=classic", "--seconds", "4"};
constexpr const char* left_script = "0.2 down W\n0.6 up W\n1.504 down S\n2.3 up S\n";
constexpr const char* right_script = "0.1 down Down\n0.45 up Down\n2.013 down Up\n2.6 up Up\n";

void expect_same_end(const Pong& one, const Pong& other) {
  for (const char* key : {"steps", "state_hash", "frame_hash"}) {
    EXPECT_EQ(one.report()[key], other.report()[key]) << key;
  }
  EXPECT_EQ(one.report()["dropped_steps"], 0);
  EXPECT_EQ(other.report()["dropped_steps"], 0);
}

/// For each step of a trace, where the paddles are.
std::vector<json> paddles_in(const std::string& trace) {
  std::vector<json> steps;
  std::ifstream lines(trace);
  for (std::string line; std::getline(lines, line);) {
    const json step = json::parse(line);
    json& places = steps.emplace_back();
    for (const json& entity : step["entities"]) {
      if (entity.contains("Paddle")) places.push_back(entity["Transform"]["position"]);
    }
  }
  return steps;
}

/// A trace that nobody reads holds its program up, so the test knows that the match is under way.
class HeldTrace {
 public:
  HeldTrace() { mkfifo(path().c_str(), 0600); }

  [[nodiscard]] std::string path() const { return folder_ / "trace"; }
  void open() { pipe_.open(path()); }
  void read_steps(int count) {
    for (std::string line; count > 0 && std::getline(pipe_, line);) --count;
  }

 private:
  Folder folder_;
  std::ifstream pipe_;
};

void send_junk(const std::string& port) {
  const int out = socket(AF_INET, SOCK_DGRAM, 0);
  sockaddr_in to{};
  to.sin_family = AF_INET;
  to.sin_port = htons(std::stoi(port));
  to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  Random random = Random::seeded(5);
  for (int first = 0; first < 256; ++first) {
    std::string junk(1 + random.below(300), '\0');
    for (char& byte : junk) byte = static_cast<char>(random.below(256));
    junk[0] = static_cast<char>(first);
    EXPECT_GT(sendto(out, junk.data(), junk.size(), 0, reinterpret_cast<sockaddr*>(&to), sizeof to),
              0);
  }
  close(out);
}

TEST(DesktopMatch, OverUdpEachScriptMovesItsOwnPaddleInTheExactSteps) {
  const Folder traces;
  const Pong left(listening + classic + Words{"--trace", traces / "online", "--verify"},
                  std::string(left_script) + "0.7 down Up\n1.2 up Up\n3 down Down\n");
  const Pong right(left.way_in() + classic + Words{"--threads", "2"}, right_script);
  const Pong offline(classic + Words{"--trace", traces / "offline"},
                     std::string(left_script) + right_script);
  expect_same_end(left, right);
  EXPECT_EQ(left.report()["steps"], offline.report()["steps"]);
  const std::vector<json> paddles = paddles_in(traces / "online");
  ASSERT_EQ(paddles, paddles_in(traces / "offline"));
  EXPECT_NE(paddles.front()[0], paddles.back()[0]);
  EXPECT_NE(paddles.front()[1], paddles.back()[1]);

  EXPECT_EQ(left.report()["player"], 0);
  EXPECT_EQ(right.report()["player"], 1);
  EXPECT_GT(left.report()["bytes_sent"], 0);
  for (const char* key : {"rollbacks", "steps_run_again", "frames_waited"}) {
    EXPECT_TRUE(left.report().contains(key)) << key;
    EXPECT_FALSE(offline.report().contains(key)) << key;
  }
  left.expect_recording_to_replay();
  right.expect_recording_to_replay();
}

TEST(DesktopMatch, NoStepIsDroppedAtAnyFrameRate) {
  const Pong slow(listening + classic + Words{"--fps", "1"}, left_script);
  const Pong fast(slow.way_in() + classic + Words{"--fps", "333"}, "0.5 stall 1500\n");
  expect_same_end(slow, fast);
}

/// Both stand aside until somebody has won. Then one leaves, which ends both programs.
void play_to_eleven(const std::function<Words(const Pong*)>& way) {
  const Words common{"--set", "ball_speed=3", "--fps", "4"};
  const Folder folder;
  const Pong first(way(nullptr) + common + Words{"--trace", folder / "trace"}, "0 down W\n");
  const Pong second(way(&first) + common, "0 down Down\n40 down Escape\n");
  EXPECT_EQ(first.report()["steps"], second.report()["steps"]);
  EXPECT_EQ(first.report()["state_hash"], second.report()["state_hash"]);

  const std::string trace = folder.read("trace");
  const json last = json::parse(trace.substr(trace.rfind("{\"step\":")));
  const json& score = last["resources"]["Score"];
  EXPECT_EQ(std::max(score["left"], score["right"]), 11);
  EXPECT_NE(trace.find("\"Result\""), std::string::npos);
  second.expect_recording_to_replay();
}

TEST(DesktopMatch, TheFullGameIsPlayedToItsResultOverUdp) {
  play_to_eleven([](const Pong* first) { return first == nullptr ? listening : first->way_in(); });
}

TEST(DesktopMatch, TheFullGameIsPlayedToItsResultThroughARelay) {
  const Running relay({program("kohaku"), "relay", "--listen", "127.0.0.1:0"});
  play_to_eleven([&](const Pong* first) {
    if (first != nullptr) {
      EXPECT_THAT(first->running.says("a stranger could"), HasSubstr("room code"));
    }
    return Words{"--relay", relay.says("listening on "), "--room", "abc"};
  });
}

constexpr const char* play_online =
    "0.1 down Down\n0.2 up Down\n0.3 down Down\n0.4 up Down\n0.5 down Enter\n0.6 up Enter\n";
constexpr const char* leave_match = "1 down P\n1.2 down Down\n1.4 down Enter\n";

Words room_of(const Running& inviter, const std::string& relay) {
  const std::string place = inviter.says("waiting in the room ");
  return {"--relay", relay, "--room", place.substr(0, place.find(' '))};
}

TEST(DesktopMatch, FilesHoldTheMatchThatTheGameAskedForAndTheProgramEndsWithIt) {
  const Running relay({program("kohaku"), "relay", "--listen", "127.0.0.1:0"});
  const std::string url = relay.says("listening on ");
  const Pong inviter({"--relay", url}, play_online);
  const Pong guest(room_of(inviter.running, url), leave_match);
  EXPECT_EQ(inviter.report()["player"], 0);
  EXPECT_EQ(inviter.report()["state_hash"], guest.report()["state_hash"]);
  inviter.expect_recording_to_replay();
}

TEST(DesktopMatch, AWindowGoesBackToTheTitleWhenTheGameQuitsTheMatch) {
  const Running relay({program("kohaku"), "relay", "--listen", "127.0.0.1:0"});
  const std::string url = relay.says("listening on ");
  const Folder folder;
  const Running inviter({"env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy",
                         "XDG_DATA_HOME=" + folder / "data", program("pong"), "--fps", "20",
                         "--relay", url, "--script", folder.write("script", play_online)});
  const Pong guest(room_of(inviter, url), leave_match);
  EXPECT_EQ(guest.report()["player"], 1);
  // Each run plays the script, so one that starts at the title opens another room.
  EXPECT_TRUE(eventually([&] {
    return inviter.log().find("player 1\npong: waiting in the room") != std::string::npos;
  })) << inviter.log();
  inviter.signal(SIGINT);
  EXPECT_EQ(inviter.status(), 0);
}

TEST(DesktopMatch, ASpectatorSeesTheSameAndStopsWhenThePlayersHaveGone) {
  const Pong left(listening + classic + Words{"--spectators", "2"}, left_script);
  const Pong right(left.way_in() + classic, right_script);
  const Pong watcher(left.way_in() + classic + Words{"--watch"}, "0 down W\n0 down Up\n");
  const Pong stayer(left.way_in() + Words{"--set", "mode=classic", "--watch"});
  expect_same_end(left, right);
  expect_same_end(left, watcher);
  EXPECT_FALSE(watcher.report().contains("player"));
  EXPECT_EQ(stayer.report()["state_hash"], left.report()["state_hash"]);
}

TEST(DesktopMatch, AnotherSettingOrSeedIsRefusedAndTheHostGivesUpWithThatCause) {
  const Words hosting = listening + classic + Words{"--seed", "7"};
  const Pong seed_host(hosting);
  const Pong mode_host(hosting);
  const Pong other_seed(seed_host.way_in() + classic + Words{"--seed", "8"});
  const Pong other_mode(mode_host.way_in() + Words{"--set", "mode=full"});
  const auto expect_refusal = [](const Pong& pong, const std::string& cause) {
    EXPECT_EQ(pong.running.status(), 1);
    EXPECT_THAT(pong.running.log(), HasSubstr(cause));
    EXPECT_FALSE(std::filesystem::exists(pong.files / "report"));
  };
  expect_refusal(other_seed, "the seed: 8 here, and 7 there");
  expect_refusal(seed_host, "the seed: 7 here, and 8 there");
  expect_refusal(other_mode, "the setting mode: full here, and classic there");
  expect_refusal(mode_host, "the setting mode: classic here, and full there");
}

TEST(DesktopMatch, AGuestWithoutASeedTakesTheHosts) {
  const Pong host(listening + classic + Words{"--seed", "7"});
  const Pong guest(host.way_in() + classic);
  expect_same_end(host, guest);
  EXPECT_EQ(guest.report()["seed"], host.report()["seed"]);
}

TEST(DesktopMatch, AKilledPeerIsAWarningAndTheGameGoesOn) {
  const Words long_match{"--set", "mode=classic", "--seconds", "30", "--fps", "2"};
  HeldTrace trace;
  const Pong survivor(listening + long_match);
  const Pong victim(survivor.way_in() + long_match + Words{"--trace", trace.path()});
  trace.open();
  trace.read_steps(50);
  victim.running.signal(SIGKILL);
  EXPECT_EQ(survivor.report()["steps"], 30 * 60);
  const std::string log = survivor.running.log();
  EXPECT_THAT(log, HasSubstr("the connection to player 2 is lost"));
  EXPECT_EQ(log.find("is lost"), log.rfind("is lost"));
  survivor.expect_recording_to_replay();
}

TEST(DesktopMatch, AnInterruptedPeerSaysGoodbyeAndLeavesFilesOfItsLastConfirmedStep) {
  const Words endless{"--set", "mode=classic"};
  HeldTrace trace;
  const Pong leaver(listening + endless, left_script);
  const Pong other(leaver.way_in() + endless +
                   Words{"--seconds", "30", "--fps", "2", "--trace", trace.path()});
  trace.open();
  trace.read_steps(50);
  leaver.running.signal(SIGINT);
  EXPECT_GT(leaver.report()["steps"], 0);
  trace.read_steps(INT_MAX);
  EXPECT_GT(other.report()["steps"], leaver.report()["steps"]);
  EXPECT_THAT(other.running.log(), Not(HasSubstr("lost")));
  leaver.expect_recording_to_replay();
}

TEST(DesktopMatch, JunkAtTheListenersPortChangesNothing) {
  HeldTrace trace;
  const Pong left(listening + classic, left_script);
  send_junk(left.port());
  const Pong right(left.way_in() + classic + Words{"--trace", trace.path()}, right_script);
  trace.open();
  trace.read_steps(10);
  send_junk(left.port());
  trace.read_steps(INT_MAX);
  expect_same_end(left, right);

  const Pong calm_left(listening + classic, left_script);
  const Pong calm_right(calm_left.way_in() + classic, right_script);
  expect_same_end(left, calm_left);
}

TEST(DesktopMatch, ContradictionsAreWrongUsage) {
  const std::vector<std::pair<Words, std::string>> cases{
      {listening + Words{"--connect", "1"}, "--listen cannot be used with --connect"},
      {listening + Words{"--room", "abcdefgh"}, "--listen cannot be used with --room"},
      {listening + Words{"--cable", "none"}, "--listen cannot be used with --cable"},
      {listening + Words{"--replay", "none"}, "--listen cannot be used with --replay"},
      {listening + Words{"--follow", "none"}, "--listen cannot be used with --follow"},
      {listening + Words{"--assets", "none"}, "--listen cannot be used with --assets"},
      {listening + Words{"--watch", "--delay", "2"}, "a spectator has no input"},
      {listening + Words{"--players", "3"}, "a match takes 2 to 2 players"},
      {listening + Words{"--delay", "9"}, "--delay"},
      {listening + Words{"--set", "mode=none"}, "mode"},
      {{"--watch"}, "--watch needs --listen"},
      {{"--connect", "127.0.0.1:0"}, "port 0"},
      {{"--relay", "ftp://127.0.0.1"}, "ws://"},
      {{"--room", "a/b"}, "letters or digits"}};
  for (const auto& [flags, cause] : cases) {
    const Outcome outcome = run(Words{program("pong"), "--headless"} + flags);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST(DesktopMatch, ABadScriptIsRefusedBeforeTheWaitForOthers) {
  const Pong host(listening, "1 jump\n");
  EXPECT_EQ(host.running.status(), 1);
  EXPECT_THAT(host.running.log(), HasSubstr("jump"));
  EXPECT_THAT(host.running.log(), Not(HasSubstr("waiting")));
}

TEST(DesktopMatch, AGameWithoutNetworkSaysWhatItLacksAndLinksNoTransport) {
  const Outcome refused = run(Words{program("shapes"), "--headless"} + listening);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("`multiplayer`"));
  EXPECT_THAT(refused.err, HasSubstr("NETWORK"));
  for (const char* library : {"libwebsockets", "libuv"}) {
    EXPECT_THAT(run({"readelf", "-d", program("pong")}).out, HasSubstr(library));
    EXPECT_THAT(run({"readelf", "-d", program("shapes")}).out, Not(HasSubstr(library)));
  }
}

}  // namespace
}  // namespace kohaku::test
