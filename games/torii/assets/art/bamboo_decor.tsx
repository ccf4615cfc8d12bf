<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bamboo_decor" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="bamboo_decor.png" width="128" height="16"/>
</tileset>
