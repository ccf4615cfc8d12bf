kohaku_add_tests(assets LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake> ZLIB::ZLIB
                 NEEDS kohaku kohaku_stock_baker)
set_source_files_properties(tool_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "KOHAKU_CMAKE=\"${CMAKE_COMMAND}\";KOHAKU_COMPILER=\"${CMAKE_CXX_COMPILER}\";KOHAKU_BAKER=\"$<TARGET_FILE:kohaku_stock_baker>\"")
