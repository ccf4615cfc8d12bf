# With this folder's grandparent as IDF_PATH, an exported project configures without ESP-IDF.
set(IDF_VERSION_MAJOR "$ENV{STAND_IN_MAJOR}")
set(IDF_VERSION_MINOR "$ENV{STAND_IN_MINOR}")
