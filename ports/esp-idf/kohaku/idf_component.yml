description: The Kohaku game engine, over esp_lcd and esp_lcd_touch
license: MIT
dependencies:
  idf: ">=5.3"
  espressif/esp_lcd_touch:
    version: "^1.2.1"
    public: true
