#!/bin/sh
# The linker of a board's firmware runs this for each symbol that it lacks. Most are the C library's
# own, and mean nothing to a game's author.
[ "$1" = undefined-symbol ] || exit 0
case $2 in
  _Zn[wa]* | _Zd[la]* | _ZNS*basic_string* | _sbrk | __heap_start | __heap_end)
    lack="no heap, which new, malloc, std::vector and std::string need. Use List and Text" ;;
  _ZSt*__throw_* | __cxa_throw | __cxa_allocate_exception)
    lack="no exceptions, which containers, at() and value() throw. Use List, [] and *" ;;
  _write | write | stdout | stderr | _ZSt4cout | _ZSt4cerr)
    lack="no console, which printf and assert need. Remove them, or use kohaku::panic" ;;
  _open | open) lack="no files. Use assets and saves" ;;
  _gettimeofday | gettimeofday | _times | times | _ZNSt6chrono*) lack="no clock for a game to read. Use Time" ;;
  _exit) lack="nothing to exit to, which abort, assert and exit need. Use kohaku::panic" ;;
  sin | sinf | cos | cosf | tan | tanf | atan2 | atan2f | sqrt | sqrtf | pow | powf | floor | floorf)
    lack="no library for floating point. Use Fixed" ;;
  *) exit 0 ;;
esac
printf 'note: %s is missing because a board has %s.\n' "$2" "$lack" >&2
