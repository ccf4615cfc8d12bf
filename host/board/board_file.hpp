// A board's description, read from one of Kohaku's own files in boards/ or from a user's.
//
//   const BoardFile board = find_board("picosystem");   // or "my_board.ron"
//   const Size size = board.spec().panel.controller.profile.size;
#pragma once

#include <deque>
#include <kohaku/board/spec.hpp>
#include <memory>
#include <string>
#include <vector>

namespace kohaku::bake {

/// A `Spec`, and all that it points to. Copies share that.
class BoardFile {
 public:
  struct Contents {
    board::Spec spec;
    DcsController unturned;
    Mounting mounting;
    std::string file;
    std::string name;
    std::string title;
    std::string package;
    std::deque<std::string> labels;
    std::vector<board::Button> buttons;
    std::vector<board::Chord> chords;
    std::vector<DcsCommand> start_up;
  };

  explicit BoardFile(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

  [[nodiscard]] const board::Spec& spec() const { return contents_->spec; }
  /// The spec has the panel as `mounting` has turned it. This is the one that the file describes.
  [[nodiscard]] const DcsController& unturned() const { return contents_->unturned; }
  [[nodiscard]] Mounting mounting() const { return contents_->mounting; }
  /// The path of a user's file. Empty for one of Kohaku's boards.
  [[nodiscard]] const std::string& file() const { return contents_->file; }
  /// Of the file, without its folder and extension. It may hold any character.
  [[nodiscard]] const std::string& name() const { return contents_->name; }
  /// What the board is sold as.
  [[nodiscard]] const std::string& title() const { return contents_->title; }
  /// Whose code drives the panel, if it has no pins: "mosaico". Else empty.
  [[nodiscard]] const std::string& package() const { return contents_->package; }

 private:
  std::shared_ptr<const Contents> contents_;
};

/// One of Kohaku's boards by its name, or else a user's by its file's. An unknown name is a
/// `UsageFailure`, and a fault in a file a `Failure` with its line.
[[nodiscard]] BoardFile find_board(const std::string& name_or_file);

/// The board that these bytes of a user's file describe.
[[nodiscard]] BoardFile read_board_file(const std::string& file, std::string bytes);

/// Those of Kohaku's own boards.
[[nodiscard]] std::vector<std::string> board_names();

}  // namespace kohaku::bake
