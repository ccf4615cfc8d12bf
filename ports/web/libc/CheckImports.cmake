# The last step of a page's link. The linker leaves each call of the operating system as an import
# from WASI, and a page that has one cannot load. Those in system.cpp are no longer imports.
cmake_policy(VERSION 3.25)

# The linked symbols that match. Each has a line of the map, after its address and size.
function(linked result pattern)
  file(STRINGS "${MAP}" lines REGEX "[0-9a-f]  +(${pattern})$")
  list(TRANSFORM lines REPLACE "^.* " "")
  list(TRANSFORM lines REPLACE "::__[0-9]::" "::")
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

linked(missing "__wasi_(args|clock|environ|fd|path|poll|proc|random|sched|sock)_[a-z_]+")
linked(provided "__imported_wasi_snapshot_preview1_[a-z_]+")
list(TRANSFORM provided REPLACE "^__imported_wasi_snapshot_preview1" "__wasi")
list(REMOVE_ITEM missing ${provided} "")
if(NOT missing)
  return()
endif()
file(REMOVE "${PROGRAM}")

# Takes the missing `calls`, and names them after the linked `functions` that lead to them.
set(complaints "")
macro(complain calls functions advice)
  set(found ${missing})
  list(FILTER found INCLUDE REGEX "^__wasi_(${calls})")
  if(found)
    list(REMOVE_ITEM missing ${found})
    linked(names "${functions}")
    if(NOT names)
      set(names ${found})
    endif()
    list(JOIN names ", " names)
    string(APPEND complaints "\n  ${names}: ${advice}")
  endif()
endmacro()

complain("path_|fd_" "f?open|freopen|opendir|f?stat|access|remove|rename|unlink|mkdir"
  "a page has no files. Use assets and saves")
complain("clock_|poll_" "time|clock_gettime|gettimeofday|u?sleep|nanosleep|std::[^ ]*_clock::now.."
  "a game has no clock but its own. Use Time")
complain("random_" "getentropy|arc4random|std::[^ ]*random_device::operator...."
  "a replay could not repeat it. Use Random")
complain("." "sched_yield|accept|send|recv|shutdown" "a page has no operating system")
message(FATAL_ERROR "${GAME} cannot be linked as a page, since it uses:${complaints}")
