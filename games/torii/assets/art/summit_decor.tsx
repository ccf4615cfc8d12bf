<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="summit_decor" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="summit_decor.png" width="48" height="16"/>
</tileset>
