<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="river_decor" tilewidth="16" tileheight="16" tilecount="12" columns="12">
 <image source="river_decor.png" width="192" height="16"/>
</tileset>
