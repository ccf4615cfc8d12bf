# Network play. Only a game with NETWORK links it, and with it the transports.
kohaku_sources_in(sources .)
kohaku_library(desktop_net ${sources})
target_link_libraries(kohaku_desktop_net PUBLIC kohaku::host PRIVATE kohaku::net SDL2::SDL2)
kohaku_unite(kohaku_desktop_net)
