kohaku_add_tests(corpus LIBRARIES nlohmann_json::nlohmann_json NEEDS kohaku)
