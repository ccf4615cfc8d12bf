# scripts/checks/arduino.sh builds and runs these tests. Lint needs the probe's baked header.
add_subdirectory(probe EXCLUDE_FROM_ALL)
add_custom_target(probe_header ALL)
add_dependencies(probe_header probe_assets)
