<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow_decor" tilewidth="16" tileheight="16" tilecount="16" columns="16">
 <image source="meadow_decor.png" width="256" height="16"/>
</tileset>
