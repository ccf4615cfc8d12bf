<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow_decor" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="meadow_decor.png" width="128" height="32"/>
</tileset>
