<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave_distance" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <image source="cave_distance.png" width="48" height="16"/>
</tileset>
