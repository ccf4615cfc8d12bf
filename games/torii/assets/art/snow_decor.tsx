<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="snow_decor" tilewidth="16" tileheight="16" tilecount="11" columns="11">
 <image source="snow_decor.png" width="176" height="16"/>
</tileset>
