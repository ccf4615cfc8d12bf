// Applies a macro to each of up to 64 arguments.
#pragma once

#define KOHAKU_DETAIL_FOR_EACH(macro, ...) \
  __VA_OPT__(KOHAKU_DETAIL_RESCAN_64(KOHAKU_DETAIL_APPLY(macro, __VA_ARGS__)))

// A macro cannot name itself, so each round leaves the next call for a later scan to finish.
#define KOHAKU_DETAIL_APPLY(macro, first, ...) \
  macro(first) __VA_OPT__(KOHAKU_DETAIL_APPLY_LATER KOHAKU_DETAIL_CALL(macro, __VA_ARGS__))
#define KOHAKU_DETAIL_APPLY_LATER() KOHAKU_DETAIL_APPLY
#define KOHAKU_DETAIL_CALL ()

#define KOHAKU_DETAIL_RESCAN_64(...) \
  KOHAKU_DETAIL_RESCAN_21(KOHAKU_DETAIL_RESCAN_21(KOHAKU_DETAIL_RESCAN_21(__VA_ARGS__)))
#define KOHAKU_DETAIL_RESCAN_21(...) \
  KOHAKU_DETAIL_RESCAN_5(            \
      KOHAKU_DETAIL_RESCAN_5(KOHAKU_DETAIL_RESCAN_5(KOHAKU_DETAIL_RESCAN_5(__VA_ARGS__))))
#define KOHAKU_DETAIL_RESCAN_5(...) \
  KOHAKU_DETAIL_RESCAN(             \
      KOHAKU_DETAIL_RESCAN(KOHAKU_DETAIL_RESCAN(KOHAKU_DETAIL_RESCAN(__VA_ARGS__))))
#define KOHAKU_DETAIL_RESCAN(...) __VA_ARGS__
