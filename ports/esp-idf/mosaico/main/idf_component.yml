dependencies:
  idf: ">=6.2"
  # Its versions differ in their calls, so this one, of version 0.2.0, is pinned.
  esp-mosaico-bsp:
    git: https://github.com/esp-mosaico/esp-mosaico-bsp.git
    path: components/esp-mosaico-bsp
    version: 3d5c451598aaffbda6f41895a0414dba4bac3505
