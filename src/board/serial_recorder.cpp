#include <kohaku/board/serial_recorder.hpp>

namespace kohaku::board {

SerialRecorder::SerialRecorder(SerialLine& line, std::span<std::byte> queue)
    : line_(line), queue_(queue) {}
void SerialRecorder::join(Session& /*session*/) {}
void SerialRecorder::pump() {}
bool SerialRecorder::restart_asked() const { return false; }
bool SerialRecorder::drained() const { return true; }

}  // namespace kohaku::board
