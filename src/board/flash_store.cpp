#include <kohaku/board/flash_store.hpp>

namespace kohaku::board {

FlashStore::FlashStore(Flash& flash, Hardware& hardware, std::string_view game)
    : flash_(flash), hardware_(hardware), game_(game) {}
Status FlashStore::read(std::optional<Bytes>& /*save*/) { return {}; }
Status FlashStore::write(Bytes /*save*/) { return {}; }
Status FlashStore::set_aside(const Status& /*damage*/) { return {}; }
void FlashStore::warn(const Status& trouble) { hardware_.log(trouble.message()); }

}  // namespace kohaku::board
